// Fills the sentences of slots/ with names made from dictionary entries.
import { fileURLToPath } from "node:url";
import { type Pair, readPairs } from "../../src/io/read-pairs.ts";
import { KNOWN_NAMES, type KnownName } from "../../src/names/classes.ts";
import type { Random } from "../../src/tensor/random.ts";
import type { Entry } from "./dictionaries.ts";

type TemplateClass = Exclude<keyof typeof KNOWN_NAMES, "other" | "person">;
type Stem = "place" | "surname" | "given" | "foreign" | "station" | "company" | "product" | "dish" | "kana";

/** How the names of a class are made: `stem:Japanese=English`, with * for the stem. */
const SHAPES: Record<TemplateClass, string> = {
  attraction:
    "place:*公園=* Park|place:*温泉=* Onsen|place:*高原=* Highlands|place:*渓谷=* Gorge|place:*の滝=* Falls|place:*牧場=* Farm|foreign:*ランド=* Land|place:*洞=* Cave|place:*海岸=* Coast|place:*=*|kana:*の湯=* no Yu|kana:*の里=* no Sato|kana:*公園=* Park|place:*峡=* Gorge|place:*ヶ浜=*gahama|place:*湿原=* Marsh",
  character:
    "foreign:*=*|given:*=*|given:*ちゃん=*-chan|given:*くん=*-kun|surname:*丸=*maru|foreign:*マン=*man|kana:*=*|kana:*ちゃん=*-chan|kana:*君=*-kun",
  country: "foreign:*=*",
  event:
    "place:*祭=* Festival|place:*まつり=* Festival|place:*花火大会=* Fireworks Festival|place:*マラソン=* Marathon|foreign:*フェス=* Fest|place:*踊り=* Odori|kana:*祭り=* Festival|kana:*おどり=* Odori|place:*火祭り=* Fire Festival|kana:*=*",
  facility:
    "place:*美術館=* Art Museum|surname:*記念館=* Memorial Museum|place:*病院=* Hospital|place:*空港=* Airport|foreign:*ホール=* Hall|place:*会館=* Hall|place:*小学校=* Elementary School|place:*港=* Port|place:道の駅*=Roadside Station *|kana:道の駅*=Roadside Station *|kana:*市場=* Market",
  food: "dish:*=*|dish:*=*|place:*そば=* soba|place:*焼き=*-yaki|place:*汁=*-jiru|place:*鍋=* nabe|place:*牛=* beef|given:*丼=*-don|foreign:*=*|kana:*=*|kana:*=*|kana:*汁=*-jiru|kana:*飯=*-meshi|kana:*煮=*-ni|kana:*寿司=* sushi|kana:*うどん=* udon|place:*漬=*-zuke|place:*ラーメン=* ramen",
  foreign_given: "foreign:*=*",
  foreign_surname: "foreign:*=*",
  given: "given:*=*",
  landmark:
    "place:*城=* Castle|surname:*寺=*ji Temple|place:*神社=* Shrine|place:*橋=* Bridge|place:*岳=Mount *|place:*湖=Lake *|place:*岬=Cape *|place:*川=* River|place:*峠=* Pass|place:*=*|place:*池=* Pond|place:*城跡=* Castle Ruins",
  lodging:
    "place:*荘=*so|surname:*旅館=* Ryokan|foreign:ホテル*=Hotel *|place:*ホテル=* Hotel|given:民宿*=Minshuku *|surname:*館=*kan|surname:*屋=*ya|kana:旅館*=Ryokan *|kana:民宿*=Minshuku *|kana:*旅館=* Ryokan|kana:お宿*=Oyado *|kana:*荘=*so|given:*楼=*ro|given:ゲストハウス*=Guesthouse *",
  organization:
    "company:*=*|company:*=*|place:*大学=* University|surname:*工業=* Industries|place:*銀行=* Bank|place:*交通=* Kotsu|place:*観光協会=* Tourism Association|foreign:*=*|place:*バス=* Bus|place:*鉄道=* Railway|kana:*タクシー=* Taxi",
  place:
    "place:*=*|place:*=*|place:*=*|place:*市=* City|place:*町=* Town|place:*村=* Village|place:*島=* Island|foreign:*=*",
  product: "product:*=*|foreign:*=*|given:*=*|kana:*=*",
  shop: "surname:*屋=*ya|surname:*商店=* Shoten|given:*食堂=* Shokudo|surname:*堂=*do|foreign:カフェ*=Cafe *|given:*亭=*tei|surname:*酒造=* Brewery|foreign:*=*|given:*=*|kana:喫茶*=Kissa *|kana:*食堂=* Shokudo|kana:そば処*=Sobadokoro *|kana:割烹*=Kappo *|kana:居酒屋*=Izakaya *|kana:*屋=*ya|kana:*=*|surname:*本舗=* Honpo",
  souvenir:
    "place:*饅頭=* manju|place:*焼=* ware|place:*塗=* lacquerware|place:*せんべい=* senbei|given:*餅=* mochi|place:*人形=* doll|dish:*=*|given:*=*|kana:*=*|kana:*団子=* dango|kana:*餅=* mochi|place:*織=*-ori|place:*こけし=* kokeshi",
  station: "station:*=*",
  surname: "surname:*=*",
};

const CODE_SHAPES = ["{#}", "{{name#}}", "%#$s", "[item#]"];
const SLOT = /\{surname(\d?)\}\{given\1\}|\{foreign_given(\d?)\}・\{foreign_surname\2\}|\{([a-z_]+)\d?\}/g;

type Group = "templates" | "reports" | "screens" | "fragments" | "talk" | "articles" | "vocabulary";

/** slots/README.md says what each file holds. */
export async function readTemplates(): Promise<Record<Group, Pair[]>> {
  const read = async (...names: string[]): Promise<Pair[]> =>
    (
      await Promise.all(names.map((name) => readPairs(fileURLToPath(new URL(`slots/${name}.tsv`, import.meta.url)))))
    ).flat();
  return {
    templates: await read("dialogue", "hospitality", "news", "sightseeing", "transport", "work"),
    reports: await read("incidents", "affairs"),
    screens: await read("screens"),
    fragments: await read("fragments"),
    talk: await read(
      "drama",
      "errands",
      "games",
      "grammar",
      "guidebooks",
      "journeys",
      "meals",
      "stays",
      "tours",
      "visits",
    ),
    articles: await read("advice", "articles", "business", "pastimes", "politics", "science", "society", "world"),
    vocabulary: await read("vocabulary-1", "vocabulary-2", "vocabulary-3", "vocabulary-4"),
  };
}

/** With `word`, a quarter of the names that have a generic ending get an ordinary word as their stem. */
export type Stems = Record<Stem, readonly Entry[]> & { readonly word?: readonly Entry[] };

export function collectStems(names: readonly Entry[], words: readonly Entry[]): Stems {
  const isKatakana = ({ ja }: Entry): boolean => /^[ァ-ヺー]+$/.test(ja);
  const tagged = (...tags: string[]): Entry[] =>
    names.filter((entry) => entry.tags.some((tag) => tags.includes(tag)) && /^[\w' -]+$/.test(entry.en));
  const native = (...tags: string[]): Entry[] =>
    tagged(...tags).filter((entry) => !isKatakana(entry) && entry.ja.length <= 4);
  const wordReadings = new Set(words.map(({ reading }) => reading));
  return {
    place: native("p"),
    // Inns, shops and local dishes often write their names in hiragana.
    kana: native("p", "s", "g")
      .filter(({ reading }) => /^[ぁ-ゖ]{3,5}$/.test(reading) && !wordReadings.has(reading))
      .map((entry) => ({ ...entry, ja: entry.reading })),
    surname: native("s"),
    given: native("g", "f", "m"),
    foreign: tagged("s", "g", "f", "m", "p", "u").filter(isKatakana),
    station: tagged("st"),
    company: tagged("c", "o"),
    product: tagged("pr", "wk"),
    dish: words.filter(({ tags, en }) => tags.includes("food") && /^[a-z]+(?: [a-z]+)?$/.test(en)),
  };
}

function makeName(nameClass: TemplateClass, stems: Stems, random: Random): KnownName {
  const [stem, ja, en] = random.pick(SHAPES[nameClass].split("|")).split(/[:=]/);
  const isNamedAfterWord =
    stems.word && /landmark|lodging|shop|food|souvenir|attraction/.test(nameClass) && ja !== "*" && random.chance(0.25);
  const entry = random.pick((isNamedAfterWord && stems.word) || stems[stem as Stem]);
  return [ja.replace("*", entry.ja), en.replace("*", entry.en)];
}

/** Most fillings get labelled rare names. Some get the swap method's known names, unlabelled, and some get variables. */
export function fillTemplate(template: Pair, stems: Stems, random: Random, knownShare = 0.15): Pair {
  const known = random.chance(knownShare);
  const names: Pair["names"] = [];
  const used = new Set<string>();
  let { en } = template;
  const fill = (slot: string, nameClass: string): string => {
    let name: KnownName;
    if (nameClass === "url" || random.chance(0.04)) {
      const code = random.pick(CODE_SHAPES).replace("#", String(used.size + 1));
      name = [code, code];
    } else if (known) {
      const all: readonly KnownName[] = KNOWN_NAMES[nameClass as TemplateClass];
      name = random.shuffled(all).find(([ja]) => !used.has(ja)) ?? all[0];
    } else {
      name = makeName(nameClass as TemplateClass, stems, random);
      names.push({ ja: name[0], en: name[1], class: nameClass });
    }
    used.add(name[0]);
    en = en.replaceAll(slot, () => name[1]);
    return name[0];
  };
  const filled = new Map<string, string>();
  const fillOnce = (slot: string, nameClass: string): string => {
    if (!filled.has(slot)) filled.set(slot, fill(slot, nameClass));
    return filled.get(slot) as string;
  };
  const ja = template.ja.replace(SLOT, (slots) => {
    const before = names.length;
    const text = slots.replace(/\{([a-z_]+)\d?\}/g, fillOnce);
    // A full name is usually one glossary entry.
    if (names.length === before + 2 && random.chance(0.7)) {
      const parts = names.slice(before).map((name) => name.en);
      const whole = [parts.join(" "), parts.toReversed().join(" ")].find((order) => en.includes(order));
      if (whole) names.splice(before, 2, { ja: text, en: whole, class: "person" });
    }
    return text;
  });
  // Variables stand for amounts as well as for names.
  const amount = /(?<![\d.,:{%a-z])\d+(?=[個人円枚回本件点分日])/.exec(ja)?.[0];
  const inEnglish = new RegExp(`(?<![\\d.,:{%a-z])${amount}(?= )`);
  return amount && inEnglish.test(en) && random.chance(0.15)
    ? {
        ja: ja.replace(new RegExp(`(?<!\\d)${amount}(?=[個人円枚回本件点分日])`), "{count}"),
        en: en.replace(inEnglish, "{count}"),
        names,
      }
    : { ja, en, names };
}
