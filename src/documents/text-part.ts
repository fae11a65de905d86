// One text, which is a file or a part of an archive: its passages, and its bytes once they are translated.
import { eachInTurns, takeTurns } from "../io/map-in-turns.ts";
import { checkLineLength } from "../io/read-lines.ts";
import { type DecodedSource, placeOf } from "../io/read-text.ts";
import { spanOf } from "../japanese/span.ts";
import { plainText } from "../translate/inline/inline.ts";
import { applyEdits, type Content, type Edit, type Passage, type Reader } from "./passage.ts";

const DECLARED_ENCODING = /(?<=<(?:\?xml|meta)\s[^<>]{0,200}(?:encoding|charset)\s?=\s?["']?)(?!utf-8)\w[\w-]*/gi;

/** What is written is UTF-8, and must say so. */
const encodingEdits = (text: string): Edit[] =>
  Array.from(text.slice(0, Math.max(1024, text.search(/<\/head>/i))).matchAll(DECLARED_ENCODING), (match) => ({
    ...spanOf(match),
    markup: ["UTF-8"],
  }));

export async function readPassages(source: DecodedSource, read: Reader): Promise<Passage[]> {
  const passages: Passage[] = [];
  const turn = takeTurns();
  for await (const passage of read(source)) {
    checkLineLength(plainText(passage.content), () => placeOf(source, passage.start));
    passages.push(passage);
    await turn();
  }
  return passages;
}

/** Nothing, if no passage changes. */
export async function rewrite(
  { text, lineEnd, hasByteOrderMark }: DecodedSource,
  passages: readonly Passage[],
  translations: ReadonlyMap<Passage, Content>,
  isMarkup: boolean,
): Promise<Buffer | undefined> {
  const edits: Edit[] = [];
  await eachInTurns(passages, (passage) => {
    const translated = translations.get(passage);
    if (translated) edits.push(...passage.write(translated));
  });
  if (edits.length === 0) return undefined;
  const chunks: Buffer[] = [];
  let chunk = hasByteOrderMark ? "\ufeff" : "";
  const flush = (): void => {
    chunks.push(Buffer.from(chunk.replaceAll("\n", lineEnd)));
    chunk = "";
  };
  await eachInTurns(applyEdits(text, isMarkup ? edits.concat(encodingEdits(text)) : edits), (piece) => {
    chunk += piece;
    if (chunk.length > 2 ** 16) flush();
  });
  flush();
  return Buffer.concat(chunks);
}
