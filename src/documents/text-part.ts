// One text, which is a file or a part of an archive: its passages, and its bytes once they are translated.
import { eachInTurns, takeTurns } from "../io/map-in-turns.ts";
import { checkLineLength } from "../io/read-lines.ts";
import { type DecodedSource, placeOf } from "../io/read-text.ts";
import { spanOf } from "../japanese/span.ts";
import { plainText } from "../translate/inline/inline.ts";
import { applyEdits, type Edit, type Passage, type Reader } from "./passage.ts";

export interface TextPart {
  readonly source: DecodedSource;
  readonly read: Reader;
  /** Whether it may name its encoding, as XML and HTML do. */
  readonly declaresEncoding?: boolean;
}

export interface PartPassage {
  readonly part: TextPart;
  readonly passage: Passage;
  /** Without its tags. */
  readonly text: string;
}

/** In characters. */
const BATCH_SIZE = 24_000;

/** Passages take many times the memory of their text, so each pass over a document reads them afresh. */
export async function* batchesOf(parts: readonly TextPart[]): AsyncGenerator<PartPassage[]> {
  const turn = takeTurns();
  let [batch, size]: [PartPassage[], number] = [[], 0];
  for (const part of parts) {
    for await (const passage of part.read(part.source)) {
      const text = plainText(passage.content);
      checkLineLength(text, () => placeOf(part.source, passage.start));
      batch.push({ part, passage, text });
      size += text.length;
      await turn();
      if (size < BATCH_SIZE) continue;
      yield batch;
      [batch, size] = [[], 0];
    }
  }
  if (batch.length > 0) yield batch;
}

const DECLARED_ENCODING = /(?<=<(?:\?xml|meta)\s[^<>]{0,200}(?:encoding|charset)\s?=\s?["']?)(?!utf-8)\w[\w-]*/gi;

/** What is written is UTF-8, and must say so. */
function encodingEdits(text: string): Edit[] {
  const head = text.slice(0, Math.max(1024, text.slice(0, 2 ** 18).search(/<\/head>/i)));
  return Array.from(head.matchAll(DECLARED_ENCODING), (match) => ({ ...spanOf(match), markup: ["UTF-8"] }));
}

export async function rewrite({ source, declaresEncoding }: TextPart, edits: readonly Edit[]): Promise<Buffer> {
  const { text, lineEnd, hasByteOrderMark } = source;
  const chunks: Buffer[] = [];
  let chunk = hasByteOrderMark ? "\ufeff" : "";
  const flush = (): void => {
    chunks.push(Buffer.from(chunk.replaceAll("\n", lineEnd)));
    chunk = "";
  };
  await eachInTurns(applyEdits(text, declaresEncoding ? edits.concat(encodingEdits(text)) : edits), (piece) => {
    chunk += piece;
    if (chunk.length > 2 ** 16) flush();
  });
  flush();
  return Buffer.concat(chunks);
}
