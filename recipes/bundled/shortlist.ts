// Replaces a model's shortlist with one learnt from a run's corpora alone. Usage: shortlist.ts CONFIG MODEL
import { readModel, writeModel } from "../../src/models/model-folder.ts";
import { readTrainingConfig, type TranslatorTraining } from "../../src/train/config.ts";
import { shortlistFor } from "../../src/train/translator/starting-model.ts";
import { readCorpora } from "../../src/train/translator/task.ts";

const [configFile, folder] = process.argv.slice(2);
const config = (await readTrainingConfig(configFile)) as TranslatorTraining;
const model = await readModel(folder, "int8");
const shortlist = await shortlistFor({ ...model, shortlist: undefined }, await readCorpora(config), config.seed);
await writeModel(folder, { ...model, shortlist });
