// Builds model/speller.br. Usage: build-speller.ts DATA_FOLDER DICTIONARY_FOLDER, after recipes/bundled/prepare.ts.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { BUNDLED_MODEL } from "../../src/models/model-files.ts";
import { encodeSpeller, SPELLER_FILE } from "../../src/names/speller/speller.ts";
import { readSources } from "./sources.ts";
import { trainSpeller } from "./speller/train-speller.ts";

const [data, dictionaries] = process.argv.slice(2);
const speller = trainSpeller(await readSources(data, dictionaries));
const packed = encodeSpeller(speller);
await writeFile(join(BUNDLED_MODEL, SPELLER_FILE), packed);
console.log(
  `${speller.sounds.costs.length} n-grams and ${speller.words.bonuses.length} words in ${packed.length} bytes`,
);
