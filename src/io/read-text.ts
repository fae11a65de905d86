// Bytes to text, for files saved as UTF-8, UTF-16, CP932 or EUC-JP, with any kind of line end.
import { isAscii, isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { TextDecoder } from "node:util";
import Encoding from "encoding-japanese";
import { causeOf, InputError } from "../errors.ts";

const LABELS: Readonly<Record<string, string>> = {
  UTF8: "utf-8",
  UTF16LE: "utf-16le",
  UTF16BE: "utf-16be",
  EUCJP: "euc-jp",
  SJIS: "shift_jis",
};

/** Longer than any line that koyu accepts. */
const LONGEST_BLOCK = 2 ** 22;

/** A chunk may end inside a character, which would mislead detection. A line never does. */
async function* wholeLines(bytes: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let held: Buffer = Buffer.alloc(0);
  for await (const chunk of bytes) {
    held = Buffer.concat([held, chunk]);
    const end =
      held.length > LONGEST_BLOCK ? held.length : Math.max(held.lastIndexOf("\n"), held.lastIndexOf("\r")) + 1;
    if (end > 0) yield held.subarray(0, end);
    held = held.subarray(end);
  }
  yield held;
}

function decoderFor(block: Buffer): TextDecoder {
  const encoding = isUtf8(block) ? "UTF8" : Encoding.detect(block, Object.keys(LABELS) as Encoding.Encoding[]);
  return new TextDecoder(LABELS[encoding || "UTF8"], { fatal: true });
}

/** The text as it arrives, with \n for every line end. `name` is for messages. */
export async function* decodeText(bytes: AsyncIterable<Buffer>, name: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let afterReturn = false;
  try {
    for await (const chunk of wholeLines(bytes)) {
      if (!isAscii(chunk)) decoder ??= decoderFor(chunk);
      const text = decoder?.decode(chunk, { stream: true }) ?? String(chunk);
      if (text.includes("\0")) throw new TypeError("binary");
      yield text.slice(afterReturn && text.startsWith("\n") ? 1 : 0).replace(/\r\n?/g, "\n");
      afterReturn = text.endsWith("\r");
    }
    decoder?.decode();
  } catch (error) {
    throw new InputError(
      `${name}: ${error instanceof TypeError ? "not text in UTF-8, UTF-16, CP932 or EUC-JP" : causeOf(error)}`,
    );
  }
}

export async function readText(path: string): Promise<string> {
  let text = "";
  for await (const chunk of decodeText(createReadStream(path), path)) text += chunk;
  return text;
}
