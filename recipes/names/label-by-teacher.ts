// Has a large tagger mark the names in the unlabelled text that prepare-tagger.ts wrote. Usage: label-by-teacher.ts MODEL_FOLDER
import { join } from "node:path";
import { entityRecord, readEntities } from "../../src/io/read-entities.ts";
import { tagTexts } from "../../src/train/tagger/dev-score.ts";
import { defaultThreads } from "../../src/translate/options.ts";
import { PREPARED, writePrepared } from "../data/data-files.ts";

const [teacher] = process.argv.slice(2);
const unlabelled = await readEntities(join(PREPARED, "tagger-unlabelled.jsonl"));
const labelled = await tagTexts(join(teacher, "tagger"), teacher, unlabelled, defaultThreads());
await writePrepared("tagger-taught", labelled.map(entityRecord));
