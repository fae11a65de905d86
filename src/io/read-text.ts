// Bytes to text, for files saved as UTF-8, UTF-16, CP932 or EUC-JP, with any kind of line end.
import { isAscii } from "node:buffer";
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

function decoderFor(chunk: Buffer): TextDecoder {
  // A chunk may end inside a character, but not a line.
  const sample = chunk.subarray(0, chunk.lastIndexOf("\n") + 1 || undefined);
  return new TextDecoder(LABELS[Encoding.detect(sample, Object.keys(LABELS) as Encoding.Encoding[]) || "UTF8"], {
    fatal: true,
  });
}

/** The text as it arrives, with \n for every line end. `name` is for messages. */
export async function* decodeText(bytes: AsyncIterable<Buffer>, name: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let afterReturn = false;
  try {
    for await (const chunk of bytes) {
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
