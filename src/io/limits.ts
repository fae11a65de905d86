// The limits on a file that is read whole.
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { causeOf, InputError, KoyuError, LimitError } from "../errors.ts";

const MB = 2 ** 20;
export const LARGEST_DOCUMENT = 100 * MB;
export const LARGEST_UNZIPPED = 500 * MB;
const DEEPEST_NESTING = 500;

export function checkSize(size: number, limit: number, name: string, when = ""): void {
  if (size > limit) throw new LimitError(`${name}: too large: the limit is ${limit / MB} MB${when}`);
}

export function checkDepth(depth: number, place: () => string): void {
  if (depth > DEEPEST_NESTING) throw new LimitError(`${place()}: nested more than ${DEEPEST_NESTING} levels deep`);
}

async function* upTo(limit: number, chunks: AsyncIterable<Buffer>, name: string): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    checkSize(size, limit, name);
    yield chunk;
  }
}

/** A file, or standard input for "-". One past `limit` is refused before it is read. */
export async function readBytes(path: string, limit: number): Promise<Uint8Array> {
  if (path === "-") return buffer(upTo(limit, process.stdin, "standard input"));
  try {
    checkSize((await stat(path)).size, limit, path);
    return await buffer(upTo(limit, createReadStream(path, { highWaterMark: MB }), path));
  } catch (error) {
    throw error instanceof KoyuError ? error : new InputError(`${path}: ${causeOf(error)}`);
  }
}
