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
