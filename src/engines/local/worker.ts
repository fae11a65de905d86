// A search thread, with its own copy of the model.
import { workerData } from "piscina";
import { causeOf, ModelError } from "../../errors.ts";
import type { ModelConfig } from "../../models/config.ts";
import { readShortlist, readTensors } from "../../models/model-files.ts";
import { inPrecision, type Precision } from "../../models/quantization.ts";
import type { Batch } from "./batch.ts";
import { createBatchSearcher } from "./batch-searcher.ts";

export interface SearchWorkerData {
  readonly folder: string;
  readonly config: ModelConfig;
  readonly precision: Precision;
}

const { folder, config, precision } = workerData as SearchWorkerData;
let searcher: Awaited<ReturnType<typeof createBatchSearcher>> | undefined;

/** The first task loads the model, so that a fault in it reaches the caller as that task's error. */
export default async function search(batch: Batch): Promise<(readonly number[])[]> {
  try {
    searcher ??= await createBatchSearcher(
      config,
      inPrecision(await readTensors(folder), precision),
      await readShortlist(folder),
    );
    return batch.sentences.length > 0 ? await searcher(batch) : [];
  } catch (error) {
    throw error instanceof ModelError ? error : new ModelError(`${folder}: the model does not run: ${causeOf(error)}`);
  }
}
