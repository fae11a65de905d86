// Turns Japanese into the encoder's pieces, and finds the pieces that a slot's span covers.
import { Tokenizer } from "tokenizers";
import type { Span } from "../japanese/span.ts";

/** A span that the decoder is to emit as slot number `slot`. */
export interface SlotSpan extends Span {
  readonly slot: number;
}

export interface SourceText {
  readonly text: string;
  readonly slots: readonly SlotSpan[];
}

export interface TranslationRequest extends SourceText {
  /** If given, even empty, the translation is forced to hold these words and every slot. */
  readonly forced?: readonly string[];
  /** From tagging the same text. The engine takes it over, so it serves one request. */
  readonly branch?: Float32Array;
  /** Words of the text with their settled translations, for an engine that can be told them. */
  readonly terms?: readonly (readonly [source: string, target: string])[];
}

export interface MarkedSource {
  readonly ids: readonly number[];
  /** The slots, as spans of `ids`. */
  readonly marks: readonly SlotSpan[];
}

export class SourceTokenizer {
  readonly #tokenizer: Tokenizer;

  constructor(json: string) {
    this.#tokenizer = Tokenizer.fromString(json);
    // Hub tokenizers may be saved with both on, and truncation would lose text.
    this.#tokenizer.disableTruncation();
    this.#tokenizer.disablePadding();
  }

  /** The ids, and for each UTF-16 unit the token that holds it. A space belongs to the token before it. */
  async encodeAligned(texts: string[]): Promise<{ ids: number[]; tokenOfUnit: Int32Array }[]> {
    const encodings = await this.#tokenizer.encodeBatch(texts);
    return encodings.map((encoding, index) => {
      const characters = [...texts[index]];
      const tokenOf = new Int32Array(characters.length);
      for (const [token, [start, end]] of encoding.getOffsets().entries()) if (end > start) tokenOf.fill(token, start);
      const units =
        characters.length === texts[index].length
          ? tokenOf
          : Int32Array.from(characters.flatMap((character, at) => Array(character.length).fill(tokenOf[at])));
      return { ids: encoding.getIds(), tokenOfUnit: units };
    });
  }

  async encode(sources: readonly SourceText[]): Promise<MarkedSource[]> {
    const encodings = await this.#tokenizer.encodeBatch(sources.map(({ text }) => text));
    return encodings.map((encoding, index) => {
      const { text, slots } = sources[index];
      const offsets = slots.length > 0 ? encoding.getOffsets() : [];
      const marks = slots.map(({ slot, ...span }) => {
        // The library counts code points.
        const [from, to] = [span.start, span.end].map((offset) => [...text.slice(0, offset)].length);
        const overlaps = ([start, end]: number[]): boolean => start < to && end > from;
        return { slot, start: offsets.findIndex(overlaps), end: offsets.findLastIndex(overlaps) + 1 };
      });
      return { ids: encoding.getIds(), marks: marks.filter(({ start }) => start >= 0) };
    });
  }
}
