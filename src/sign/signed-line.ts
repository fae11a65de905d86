// What signing a line gives, and what `koyu sign --json` prints.
import type { GlossNotation } from "../io/gloss-notation.ts";
import type { Offsets, SourceName } from "../translate/translation.ts";
import { lettersOf } from "./fingerspelling.ts";
import type { PlainSign, SignedName } from "./name-signs.ts";
import type { SignMethod } from "./place-names.ts";
import { type SignWritingTable, type WrittenLetter, writeLetter } from "./signwriting.ts";

export interface Sign {
  readonly gloss: string;
  /** The letters of a fingerspelled name. */
  readonly fingerspelling?: readonly WrittenLetter[];
}

export interface NameInSigns extends SourceName {
  /** Null if the model's translation has no place for the name. */
  readonly targetSpan: Offsets | null;
  /** `order` is Signed Japanese's: the name stays where the sentence has it. */
  readonly method: SignMethod | "order";
}

export interface SignedLine {
  readonly source: string;
  readonly text: string;
  /** Signed Japanese follows Japanese word order, and is not Japanese Sign Language. A model writes its corpus's language. */
  readonly language: "signed-japanese" | "model";
  readonly signs: readonly Sign[];
  readonly names: readonly NameInSigns[];
}

export type LineName = SourceName & SignedName;

export interface LineStyle {
  readonly method: NameInSigns["method"];
  readonly notation: GlossNotation;
  readonly signWriting?: SignWritingTable;
}

/** `items` are the line's glosses, and those of its `names` that have a place among them. */
export function assembleSigns(
  source: string,
  names: readonly LineName[],
  items: readonly (string | LineName)[],
  { method, notation, signWriting }: LineStyle,
): SignedLine {
  const separator = notation === "commas" ? ", " : " ";
  const written = (signs: readonly PlainSign[]): string => signs.map(({ gloss }) => gloss).join(separator);
  const places = new Map<SourceName["sourceSpan"], Offsets>();
  const signs: Sign[] = [];
  let text = "";
  for (const item of items) {
    const own: readonly PlainSign[] = typeof item === "string" ? [{ gloss: item }] : item.signs;
    if (text && own.length > 0) text += separator;
    if (typeof item !== "string") places.set(item.sourceSpan, [text.length, text.length + written(own).length]);
    text += written(own);
    for (const { gloss, fingerspelled } of own)
      signs.push(
        fingerspelled
          ? { gloss, fingerspelling: lettersOf(gloss).map((letter) => writeLetter(letter, signWriting)) }
          : { gloss },
      );
  }
  return {
    source,
    text,
    language: method === "order" ? "signed-japanese" : "model",
    signs,
    names: names.map((name) => ({
      source: name.source,
      sourceSpan: name.sourceSpan,
      target: written(name.signs),
      targetSpan: places.get(name.sourceSpan) ?? null,
      class: name.class,
      origin: name.origin,
      method,
    })),
  };
}
