// Forms of kanji that people keep in their names and that dictionaries list under the usual form.

const PAIRS =
  "髙高 﨑崎 嵜崎 𠮷吉 德徳 濵浜 邉辺 邊辺 栁柳 桒桑 瀨瀬 𡈽土 靑青 淸清 黑黒 增増 橫横 緖緒 敎教 寬寛 賴頼 曻昇 槗橋 𣘺橋";
const USUAL = new Map(PAIRS.split(" ").map((pair) => [...pair] as [string, string]));
const VARIANT = new RegExp(`[${[...USUAL.keys()].join("")}]`, "gu");

export const withUsualKanji = (text: string): string =>
  text.replace(VARIANT, (variant) => USUAL.get(variant) as string);
