// Fingerspelling in Sutton SignWriting, from a table of each letter's sign in Formal SignWriting (FSW).
import { createRequire } from "node:module";
import type * as Sutton from "@sutton-signwriting/core/core.js";
import { z } from "zod";
import { causeOf, InputError } from "../errors.ts";
import { readText } from "../io/read-text.ts";
import { parseJson } from "../io/validate.ts";
import { type Letter, letterKey, lettersOf, MOVEMENTS } from "./fingerspelling.ts";
import { readTableRows } from "./table-rows.ts";

// The package has types only for its browser build.
const { convert, fsw }: typeof Sutton = createRequire(import.meta.url)("@sutton-signwriting/core");

/** From `letterKey` to FSW. */
export type SignWritingTable = ReadonlyMap<string, string>;

export interface WrittenLetter {
  readonly letter: string;
  /** The sign in ASCII and in Unicode. Both are absent if there is no table, or if it lacks the letter. */
  readonly fsw?: string;
  readonly swu?: string;
}

type Spatials = NonNullable<ReturnType<typeof fsw.parse.sign>["spatials"]>;

/** FSW centres a sign on this coordinate. */
const CENTRE = 500;
const GAP = 2;

const spatialsOf = (sign: string | undefined): Spatials => fsw.parse.sign(sign ?? "").spatials ?? [];
const cornerOf = (spatials: Spatials): number[] =>
  [0, 1].map((axis) => Math.min(...spatials.map(({ coord }) => coord[axis])));

/** The movement's arrow goes to the right of the handshape, and the whole is centred again. */
function withMovement(shape: string, movement: string): string {
  const [hand, arrow] = [shape, movement].map((sign) => fsw.parse.sign(sign) as { max: number[]; spatials: Spatials });
  const offset = hand.max[0] + GAP - cornerOf(arrow.spatials)[0];
  const right = arrow.max[0] + offset;
  const recentre = CENTRE - Math.round((cornerOf(hand.spatials)[0] + right) / 2);
  const moved = (spatials: Spatials, by: number): Spatials =>
    spatials.map(({ symbol, coord: [x, y] }) => ({ symbol, coord: [x + by, y] }));
  return fsw.compose.sign({
    box: "M",
    max: [right + recentre, Math.max(hand.max[1], arrow.max[1])],
    spatials: [...moved(hand.spatials, recentre), ...moved(arrow.spatials, offset + recentre)],
  });
}

/** Tables list small kana whole. Their movement is what one of them adds to its plain kana. */
function smallMovement(table: SignWritingTable): string | undefined {
  for (const [letter, sign] of table) {
    const [shape, movement] = lettersOf(letter)[0]?.parts ?? [];
    if (!shape || movement !== MOVEMENTS.small) continue;
    const plain = spatialsOf(table.get(shape)).map(({ symbol }) => symbol);
    const added = spatialsOf(sign).filter(({ symbol }) => !plain.includes(symbol));
    if (added.length === 1 && plain.length > 0) return `M507x508${added[0].symbol}493x493`;
  }
  return undefined;
}

export function writeLetter({ letter, parts }: Letter, table: SignWritingTable | undefined): WrittenLetter {
  const [shape, movement] = parts?.map((part) => table?.get(part)) ?? [];
  const sign = table?.get(letter) ?? (shape && movement && withMovement(shape, movement));
  return sign ? { letter, fsw: sign, swu: convert.fsw2swu(sign) } : { letter };
}

const jsonSchema = z.record(z.string(), z.union([z.string(), z.array(z.string()).min(1)]));

async function rowsOf(path: string): Promise<{ place: string; cells: readonly string[] }[]> {
  if (!/\.json$/i.test(path))
    return (await readTableRows(path)).map(({ line, cells }) => ({ place: `${path}:${line}`, cells }));
  const text = await readText(path);
  try {
    return Object.entries(parseJson(text, jsonSchema)).map(([letter, signs]) => ({
      place: path,
      cells: [letter, [signs].flat()[0]],
    }));
  } catch (error) {
    throw new InputError(`${path}: ${causeOf(error)}`);
  }
}

/** TSV or CSV of a letter and its sign in FSW or SWU, or a JSON object from letters to signs. */
export async function readSignWritingTable(path: string): Promise<SignWritingTable> {
  const table = new Map<string, string>();
  for (const { place, cells } of await rowsOf(path)) {
    const letter = cells.map(letterKey).find((cell) => [...cell].length === 1);
    // Titles, headers and empty rows have no letter.
    if (!letter) continue;
    const sign = cells.map(convert.swu2fsw).find((cell) => spatialsOf(cell).length > 0);
    if (!sign) throw new InputError(`${place}: ${letter} has no sign in Formal SignWriting`);
    table.set(letter, sign);
  }
  if (table.size === 0) throw new InputError(`${path}: holds no letters`);
  const small = table.get(MOVEMENTS.small) ?? smallMovement(table);
  return small ? table.set(MOVEMENTS.small, small) : table;
}
