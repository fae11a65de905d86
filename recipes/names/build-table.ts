// Builds model/names.br. Usage: build-table.ts DATA_FOLDER DICTIONARY_FOLDER, after build-speller.ts.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { BUNDLED_MODEL } from "../../src/models/model-files.ts";
import { encodeNameTable, NAME_TABLE_FILE } from "../../src/names/name-table.ts";
import { readSources } from "./sources.ts";
import { addDishes } from "./table/add-dishes.ts";
import { addEdict, preferEdictNames } from "./table/add-edict.ts";
import { addEnamdict, addShortCompanyNames } from "./table/add-enamdict.ts";
import { addMentions } from "./table/add-mentions.ts";
import { addCountries, addGazetteer, addTowns } from "./table/add-places.ts";
import { addSudachi } from "./table/add-sudachi.ts";
import { addTranslated } from "./table/add-translated.ts";
import { TableDraft } from "./table/draft.ts";
import { finish, keepKnownWordsWhole } from "./table/finish.ts";
import { KanjiModel } from "./table/kanji-model.ts";
import { Ranking } from "./table/rank.ts";

const [data, dictionaries] = process.argv.slice(2);
const sources = await readSources(data, dictionaries);

const draft = new TableDraft();
addEdict(draft, sources.edict);
addDishes(draft, sources);
addSudachi(draft, sources.sudachi, sources.edict);
addEnamdict(draft, sources.enamdict);
preferEdictNames(draft, sources.edict);
addShortCompanyNames(draft);
addGazetteer(draft, sources);
addTowns(draft, sources.towns);
addMentions(draft, sources);
addTranslated(draft, sources);
addCountries(draft, sources);
keepKnownWordsWhole(draft, sources.english);
const kanji = new KanjiModel(draft, sources.kanjidic);
kanji.addTo(draft, sources.kanjidic);

const table = finish(draft, new Ranking(draft, kanji, sources.english), sources.english);
const packed = encodeNameTable(table);
await writeFile(join(BUNDLED_MODEL, NAME_TABLE_FILE), packed);
console.log(`${table.size} surfaces in ${packed.length} bytes`);
