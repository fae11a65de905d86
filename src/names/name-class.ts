// Settles a name's class from what the glossary calls it, or else from its own shape and the word after it.
import { KNOWN_NAMES, type NameClass } from "./classes.ts";

const LABELS: readonly (readonly [RegExp, NameClass])[] = [
  [/^(?:人名|人物|氏名|people|name|per)$/, "person"],
  [/^(?:姓|名字|苗字|family_name|last_name)$/, "surname"],
  [/^(?:名|given_name|first_name)$/, "given"],
  [/^(?:地名|場所|location|loc|city)$/, "place"],
  [/^(?:組織名?|会社名?|企業名?|org|organisation|company)$/, "organization"],
  [/^駅名?$/, "station"],
  [/^国名?$/, "country"],
  [/^施設名?$/, "facility"],
  [/^(?:食べ物|料理名?)$/, "food"],
  [/^(?:商品名?|製品名?|item)$/, "product"],
  [/^(?:キャラ|キャラクター)名?$/, "character"],
];

const ENDINGS: readonly (readonly [RegExp, NameClass])[] = [
  [/.駅$/, "station"],
  [/..[市町村区郡県府島]$/, "place"],
  [/.(?:城|寺|神社|神宮|大社|タワー)$|..[橋山岳湖川岬峠]$/, "landmark"],
  [/.(?:公園|温泉|高原|渓谷|滝|ランド)$/, "attraction"],
  [/ホテル|民宿|旅館|.荘$/, "lodging"],
  [/.(?:館|空港|病院|学校|ホール|センター)$/, "facility"],
  [/.(?:屋|店|堂|亭)$/, "shop"],
  [/\(株\)|.(?:会社|大学|銀行|協会|工業|新聞)$/, "organization"],
  [/.(?:祭|祭り|まつり|大会)$/, "event"],
  [/.(?:そば|うどん|丼|汁|鍋|焼き|漬け?|寿司|ラーメン)$/, "food"],
];

const HONORIFIC = /^(?:さん|さま|様|くん|君|ちゃん|氏|先生|先輩|殿)/;

export function classOf(name: string, label: string | undefined, following: string): NameClass {
  const key = label?.toLowerCase().replace(/[ -]/g, "_") ?? "";
  if (Object.hasOwn(KNOWN_NAMES, key)) return key as NameClass;
  const labelled = LABELS.find(([pattern]) => pattern.test(key))?.[1];
  return (
    labelled ??
    (HONORIFIC.test(following) ? "person" : (ENDINGS.find(([pattern]) => pattern.test(name))?.[1] ?? "other"))
  );
}
