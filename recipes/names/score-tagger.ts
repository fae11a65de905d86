// Prints the bundled tagger's entity F1 on the held-out fifth of the Stockmark corpus, after prepare-tagger.ts.
import { join } from "node:path";
import { readEntities } from "../../src/io/read-entities.ts";
import { entityF1 } from "../../src/metrics/entity-f1.ts";
import { confidenceInterval, sumStatistics } from "../../src/metrics/metric.ts";
import { BUNDLED_TAGGER } from "../../src/models/model-files.ts";
import { entityStatistics } from "../../src/train/tagger/dev-score.ts";
import { PREPARED } from "../data/data-files.ts";

const sentences = await entityStatistics(
  BUNDLED_TAGGER,
  undefined,
  await readEntities(join(PREPARED, "tagger-test.jsonl")),
  1,
);
const interval = confidenceInterval(entityF1, sentences).map((bound) => bound.toFixed(1));
console.log(`F1 ${entityF1.score(sumStatistics(sentences)).toFixed(1)} [${interval.join(", ")}] ${entityF1.signature}`);
