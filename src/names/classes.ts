// The classes of names: the 14 of Takai et al., and six more. Each has well-known names that a translator gets right
// unaided, for the swap method to put in a rare name's place.
import { InputError } from "../errors.ts";
import { fold } from "../japanese/fold.ts";

export type KnownName = readonly [ja: string, en: string];

// biome-ignore format: a table
export const KNOWN_NAMES = {
  attraction: [["ディズニーランド", "Disneyland"], ["上野動物園", "Ueno Zoo"], ["奈良公園", "Nara Park"]],
  character: [["ドラえもん", "Doraemon"], ["ピカチュウ", "Pikachu"], ["スヌーピー", "Snoopy"]],
  country: [["カナダ", "Canada"], ["ブラジル", "Brazil"], ["ポルトガル", "Portugal"]],
  event: [["祇園祭", "Gion Festival"], ["ハロウィン", "Halloween"], ["ワールドカップ", "World Cup"]],
  facility: [["東京ドーム", "Tokyo Dome"], ["成田空港", "Narita Airport"], ["京都大学", "Kyoto University"]],
  food: [["寿司", "sushi"], ["天ぷら", "tempura"], ["ラーメン", "ramen"]],
  foreign_given: [["トム", "Tom"], ["メアリー", "Mary"], ["ジョン", "John"]],
  foreign_surname: [["スミス", "Smith"], ["ジョンソン", "Johnson"], ["ウィルソン", "Wilson"]],
  given: [["太郎", "Taro"], ["花子", "Hanako"], ["ケン", "Ken"]],
  landmark: [["東京タワー", "Tokyo Tower"], ["大阪城", "Osaka Castle"], ["姫路城", "Himeji Castle"]],
  lodging: [["ヒルトン", "Hilton"], ["シェラトン", "Sheraton"], ["帝国ホテル", "Imperial Hotel"]],
  organization: [["トヨタ", "Toyota"], ["ソニー", "Sony"], ["グーグル", "Google"], ["ホンダ", "Honda"], ["パナソニック", "Panasonic"]],
  other: [["京都", "Kyoto"], ["シカゴ", "Chicago"], ["横浜", "Yokohama"]],
  person: [["田中", "Tanaka"], ["スミス", "Smith"], ["山田", "Yamada"], ["鈴木", "Suzuki"], ["ジョンソン", "Johnson"], ["中村", "Nakamura"], ["ウィルソン", "Wilson"]],
  place: [["大阪", "Osaka"], ["ボストン", "Boston"], ["名古屋", "Nagoya"], ["ロンドン", "London"], ["広島", "Hiroshima"], ["シドニー", "Sydney"], ["長崎", "Nagasaki"]],
  product: [["プリウス", "Prius"], ["ウォークマン", "Walkman"], ["プレイステーション", "PlayStation"]],
  shop: [["スターバックス", "Starbucks"], ["ユニクロ", "Uniqlo"], ["ローソン", "Lawson"]],
  souvenir: [["チョコレート", "chocolate"], ["クッキー", "cookies"], ["ワイン", "wine"]],
  station: [["東京駅", "Tokyo Station"], ["京都駅", "Kyoto Station"], ["大阪駅", "Osaka Station"]],
  surname: [["田中", "Tanaka"], ["鈴木", "Suzuki"], ["山田", "Yamada"]],
} as const satisfies Record<string, readonly KnownName[]>;

export type NameClasses = ReadonlyMap<string, readonly KnownName[]>;

export const DEFAULT_CLASSES: NameClasses = new Map(Object.entries<readonly KnownName[]>(KNOWN_NAMES));

const NOT_IN_PAPER = ["event", "other", "person", "place", "product", "station"];
export const PAPER_CLASSES: NameClasses = new Map(
  [...DEFAULT_CLASSES].filter(([name]) => !NOT_IN_PAPER.includes(name)),
);

export const classKey = (label: string): string => label.toLowerCase().replace(/[ -]/g, "_");

/** A user's classes, from entries that each give a well-known name and its class. */
export function classesFrom(entries: readonly { source: string; target: string; class?: string }[]): NameClasses {
  const classes = new Map<string, KnownName[]>();
  for (const { source, target, class: label } of entries) {
    if (!source || !target || !label)
      throw new InputError(`the well-known name ${source} needs a translation and a class`);
    classes.set(classKey(label), [...(classes.get(classKey(label)) ?? []), [fold(source), target]]);
  }
  return classes;
}
