// Ruby never enters the text. It says how a name is read, wherever in the document the name stands.
import { toHiragana } from "wanakana";

interface Reading {
  readonly written: string;
  kana: string;
}

/** Ruby may be set over each kanji, or over a surname and a given name apart. */
const MOST_JOINED = 6;

/** Gathers a passage's readings as its reader meets them. */
export class Ruby {
  /** Each holds readings with nothing between them. */
  readonly #runs: Reading[][] = [];
  #sinceReading = "";

  /** All of the passage's text comes through here, before any reading of it. */
  text(text: string): string {
    this.#sinceReading += text;
    return text;
  }

  /** Ruby over the text that follows. */
  begin(): void {
    if (this.#runs.length === 0 || this.#sinceReading.trim()) this.#runs.push([]);
    this.#sinceReading = "";
  }

  /** Reads the text since `begin` or the last reading. */
  reading(kana: string): void {
    const [run = [], written] = [this.#runs.at(-1), this.#sinceReading.replace(/\s/g, "")];
    if (written) run.push({ written, kana: kana.trim() });
    else if (run.length > 0) run[run.length - 1].kana += kana.trim();
    this.#sinceReading = "";
  }

  /** As plain text gives them: 東雲(しののめ). */
  readings(): string[] {
    const joined = this.#runs.flatMap((run) =>
      run
        .flatMap((_, first) =>
          run.slice(first, first + MOST_JOINED).map((_, more) => run.slice(first, first + more + 1)),
        )
        // One kanji out of a word is no guide to that kanji as a name.
        .filter((part) => part.length > 1 || part[0].written.length > 1 || run.length === 1),
    );
    return joined.map((part) => {
      const kana = part.map((reading) => reading.kana).join("");
      const hiragana = toHiragana(kana, { passRomaji: true, convertLongVowelMark: false });
      return `${part.map(({ written }) => written).join("")}(${hiragana})`;
    });
  }
}

/** For formats whose tags are not parsed as a tree. Gives the text of a `<ruby>` element without its readings. */
export function readRubyElement(element: string, ruby: Ruby): string {
  ruby.begin();
  const pieces = element.replace(/<rp>[^<]*/gi, "").matchAll(/(<[^<>]*>)([^<]*)/g);
  return Array.from(pieces, ([, opening, text]) => {
    if (!/^<rt\b/i.test(opening)) return ruby.text(text);
    ruby.reading(text);
    return "";
  }).join("");
}
