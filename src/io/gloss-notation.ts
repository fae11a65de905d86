// Sign gloss as people write it: separated by commas, as NHK does, or by spaces.
export type GlossNotation = "commas" | "spaces";

/** Stands for every gloss that is too rare for a model's vocabulary. */
export const OUT_OF_VOCABULARY = "OOV";

/** A non-manual marker, such as [頭を下げる], is one gloss whatever it holds. */
const GLOSS = { commas: /(?:\[[^[\]]*\]|[^,、])+/g, spaces: /(?:\[[^[\]]*\]|\S)+/g };

/** Commas, if most of the texts that hold more than one word have them. */
export function notationOf(texts: readonly string[]): GlossNotation {
  const phrases = texts.map((text) => text.normalize("NFKC").trim()).filter((text) => /[\s,、]/.test(text));
  const withCommas = phrases.filter((text) => /[,、]/.test(text.replace(/\[[^[\]]*\]/g, "")));
  return 2 * withCommas.length > phrases.length ? "commas" : "spaces";
}

/** One spelling with no space in it: `p t 3` is pt3, `落ち着く 1` is 落ち着く1, and `THANK YOU` is THANK-YOU. */
export function normalizeGloss(gloss: string): string {
  const trimmed = gloss.normalize("NFKC").trim();
  return trimmed.replace(/(?<=\p{sc=Latin}{2})\s+(?=\p{sc=Latin})/gu, "-").replace(/\s/g, "");
}

export function parseGlosses(text: string, notation: GlossNotation = notationOf([text])): string[] {
  return (text.normalize("NFKC").match(GLOSS[notation]) ?? []).map(normalizeGloss).filter(Boolean);
}
