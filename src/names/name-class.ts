// Settles a name's class from what the glossary calls it, or else from its own shape and the word after it.
import { classKey, type NameClasses } from "./classes.ts";
import { endingsOf } from "./generic-endings.ts";

const LABELS: readonly (readonly [RegExp, string])[] = [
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

export const HONORIFIC = /^(?:さん|さま|様|くん|君|ちゃん|氏|先生|先輩|殿)/;

export const TITLE =
  /^[前元副]?(?:首相|総理|大臣|官房|長官|幹事長|知事|[市町村区社会部課店校議学院]長|監督|選手|[投捕]手|容疑者|被告|議員|教授|弁護士|医師|記者|代表|委員長|大統領)/;

/** Hiragana that is not one of these continues the word, as in 素晴らしい. */
export const INFLECTION =
  /^(?![はがをにのともへやでか]|まで|より|って|だ|な[どらん]|さ[んま]|くん|ちゃん|たち|ら[はがのにをと、]|じゃ|こそ|しか|ほ[かど]|およ|とい|ね|よ|ぜ|ぞ)[ぁ-ゖ]/;

export const isPersonal = (nameClass: string): boolean =>
  /^(?:person|character|(?:foreign_)?(?:surname|given))$/.test(nameClass);

/** The class that a glossary's label means, if it means one. */
export function labelledClass(label: string | undefined, classes: NameClasses): string | undefined {
  const key = classKey(label ?? "");
  return classes.has(key) ? key : LABELS.find(([pattern]) => pattern.test(key))?.[1];
}

export function guessedClass(name: string, following: string): string | undefined {
  if (HONORIFIC.test(following)) return "person";
  return endingsOf(name).find(({ ja }) => name.length - ja.length > 1)?.class;
}
