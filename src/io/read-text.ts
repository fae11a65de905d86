// Bytes to text, for files saved as UTF-8, UTF-16, CP932 or EUC-JP, with any kind of line end.
import { isAscii, isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { TextDecoder } from "node:util";
import Encoding from "encoding-japanese";
import { causeOf, InputError } from "../errors.ts";
import { mapInTurns } from "./map-in-turns.ts";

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

function unreadable(name: string, error: unknown): InputError {
  const cause = error instanceof TypeError ? "not text in UTF-8, UTF-16, CP932 or EUC-JP" : causeOf(error);
  return new InputError(`${name}: ${cause}`);
}

function decoderFor(block: Uint8Array): TextDecoder {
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
    throw unreadable(name, error);
  }
}

export async function readText(path: string): Promise<string> {
  let text = "";
  for await (const chunk of decodeText(createReadStream(path), path)) text += chunk;
  return text;
}

/** A whole text and its name, for messages that point into it. */
export interface Source {
  readonly name: string;
  /** With \n for every line end. */
  readonly text: string;
}

export interface DecodedSource extends Source {
  /** The first that the file has. */
  readonly lineEnd: string;
  readonly hasByteOrderMark: boolean;
}

const SLICE = 2 ** 18;

export async function decodeSource(bytes: Uint8Array, name: string): Promise<DecodedSource> {
  try {
    const decoder = decoderFor(bytes);
    let [lineEnd, held] = ["", ""];
    const slices = await mapInTurns(Array(Math.ceil(bytes.length / SLICE)).keys(), (index) => {
      const stream = (index + 1) * SLICE < bytes.length;
      const decoded = held + decoder.decode(bytes.subarray(index * SLICE, (index + 1) * SLICE), { stream });
      if (decoded.includes("\0")) throw new TypeError("binary");
      held = stream && decoded.endsWith("\r") ? "\r" : "";
      const text = decoded.slice(0, decoded.length - held.length);
      lineEnd ||= /\r\n?|\n/.exec(text)?.[0] ?? "";
      return text.replace(/\r\n?/g, "\n");
    });
    const hasByteOrderMark = /^(?:efbbbf|fffe|feff)/.test(Buffer.from(bytes.subarray(0, 3)).toString("hex"));
    return { name, text: slices.join(""), lineEnd: lineEnd || "\n", hasByteOrderMark };
  } catch (error) {
    throw unreadable(name, error);
  }
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

/** Such as `page.html:12`. */
export const placeOf = ({ name, text }: Source, offset: number): string => `${name}:${lineAt(text, offset)}`;
