// How often English text uses each word or name, from wordfreq's large_en.msgpack.gz.
import { readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import { decode } from "@msgpack/msgpack";

/** Each word, in lower case, with its share of all words. */
export async function readWordFrequencies(path: string): Promise<Map<string, number>> {
  // After a header, list i holds the words whose share is i centibels below 1.
  const [, ...lists] = decode(gunzipSync(await readFile(path))) as string[][];
  return new Map(lists.flatMap((words, centibels) => words.map((word) => [word, 10 ** (-centibels / 100)] as const)));
}
