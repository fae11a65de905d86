// Reads the words of a SudachiDict system.dic, in the binary layout of its releases up to 2025.
import { readFile } from "node:fs/promises";

export interface SudachiWord {
  readonly surface: string;
  /** In katakana. */
  readonly reading: string;
  /** Such as 名詞,固有名詞,人名,姓,*,* */
  readonly partOfSpeech: string;
  /** The lower, the more frequent. */
  readonly cost: number;
}

const HEADER_BYTES = 272;
const LEVELS = 6;

export async function readSudachi(path: string): Promise<SudachiWord[]> {
  const file = await readFile(path);
  if (file.toString("latin1", 0, 7) === "Sudachi")
    throw new Error(`${path}: this layout is newer than SudachiDict 20250825`);
  let at = HEADER_BYTES;
  const advance = (bytes: number): number => {
    at += bytes;
    return at - bytes;
  };
  const short = (): number => file.readInt16LE(advance(2));
  const int = (): number => file.readInt32LE(advance(4));
  const length = (): number => (file[at] < 0x80 ? file[advance(1)] : file.readUInt16BE(advance(2)) & 0x7fff);
  const string = (): string => {
    const start = advance(2 * length());
    return file.toString("utf16le", start, at);
  };

  const partsOfSpeech = Array.from({ length: short() }, () => Array.from({ length: LEVELS }, string).join());
  advance(2 * short() * short()); // the connection matrix
  advance(4 * int()); // the trie
  advance(int()); // the trie's word ids
  const count = int();
  const parameters = advance(6 * count); // left id, right id and cost
  const offsets = advance(4 * count);

  const words: SudachiWord[] = [];
  for (let id = 0; id < count; id++) {
    // A word with no left id exists only as a part of others.
    if (file.readInt16LE(parameters + 6 * id) < 0) continue;
    at = file.readInt32LE(offsets + 4 * id);
    const surface = string();
    length();
    const partOfSpeech = partsOfSpeech[short()];
    string(); // the normalised form
    int(); // the dictionary form
    words.push({
      surface,
      reading: string() || surface,
      partOfSpeech,
      cost: file.readInt16LE(parameters + 6 * id + 4),
    });
  }
  return words;
}
