// The configs that the GPU recipe follows, and where it keeps its work. They give the models and their corpora. The
// schedule is train.py's own, so their steps and epochs are there only because a config needs them.
import { fileURLToPath } from "node:url";
import { readTrainingConfig, type TaggerTraining, type TranslatorTraining } from "../../src/train/config.ts";

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

export const translatorTraining = (await readTrainingConfig(pathOf("translator.json"))) as TranslatorTraining;
export const taggerTraining = (await readTrainingConfig(pathOf("tagger.json"))) as TaggerTraining;
export const WORK = translatorTraining.output;
export const TAGGER_CLASSES = ["event", "facility", "food", "organization", "person", "place", "product"];
