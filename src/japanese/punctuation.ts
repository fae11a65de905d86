// biome-ignore format: a table
const WESTERN: Readonly<Record<string, string>> = {
  "。": ".", "、": ", ", "・": "·", "「": '"', "」": '"', "『": '"', "』": '"', "【": "[", "】": "]",
  "〈": "<", "〉": ">", "《": "<<", "》": ">>", "…": "...", "‥": "..", "〜": "~", "ー": "-",
};

/** For folded text that has nothing to translate. */
export function westernPunctuation(text: string): string {
  return text.replace(/・{2,}/g, "…").replace(/、 ?|…+|[^ -~]/g, (mark) => WESTERN[mark[0]] ?? mark);
}
