// Starts the engine that the options name, and the local models that make up for what it lacks.
import type { Aligner, Engine, NameModels } from "../engines/engine.ts";
import { createLocalEngine, createNameModels } from "../engines/local/local-engine.ts";
import { shareEngine } from "../engines/shared/shared-engine.ts";
import { UsageError } from "../errors.ts";
import type { ResolvedOptions } from "./options.ts";

export interface Models extends Pick<Engine, "tagger" | "close"> {
  readonly engine: Engine;
  readonly aligner: () => Promise<Aligner>;
}

/** It has a tagger only if it is local and names are on. */
async function createEngine(options: ResolvedOptions): Promise<Engine> {
  const {
    engine,
    engineUrl: url,
    engineTimeout: timeout,
    resumeFile,
    model,
    names,
    tagger,
    beam,
    threads,
    precision,
  } = options;
  if (typeof engine === "object") return engine;
  if (!engine)
    return createLocalEngine({ model, tagger: names === "off" ? undefined : tagger, beam, threads, precision });
  const { createServiceEngine } = await import("../engines/services/service-engine.ts");
  return createServiceEngine(engine, { url, timeout, resumeFile, model: engine === "openai" ? model : undefined });
}

/** The koyu model that finds and aligns names for an engine that can't. */
export const nameModelOf = ({ engine, model }: ResolvedOptions): string | undefined =>
  engine === "openai" ? undefined : model;

async function openModels(options: ResolvedOptions): Promise<Models> {
  const { names, method, tagger, threads, precision } = options;
  const engine = await createEngine(options);
  const lacksTagger = names !== "off" && !engine.tagger;
  let starting: Promise<NameModels> | undefined;
  const local = (): Promise<NameModels> => {
    starting ??= createNameModels({
      model: nameModelOf(options),
      tagger: lacksTagger ? tagger : undefined,
      threads,
      precision,
    });
    return starting;
  };
  const close = async (): Promise<void> => {
    await Promise.all([
      engine.close(),
      starting?.then(
        (models) => models.close(),
        () => {},
      ),
    ]);
  };
  try {
    if (engine.plainText && method === "slot") throw new UsageError("this engine has no slots: choose another method");
    return {
      engine,
      tagger: lacksTagger ? (await local()).tagger : engine.tagger,
      aligner: async () => engine.aligner ?? (await local()).aligner,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Puts local models behind the batcher, and with `redis` behind the queue. It closes them if it fails. */
async function scheduleModels(models: Models, options: ResolvedOptions): Promise<Models> {
  // A service forms its own batches, and a caller's engine may not give the same result in every batch.
  if (options.engine) return models;
  let engine: Engine = { ...models.engine, tagger: models.tagger, close: models.close };
  try {
    if (options.redis !== undefined)
      engine = await (await import("../engines/queue/queue-engine.ts")).openQueueEngine(engine, options.redis, options);
  } catch (error) {
    await models.close();
    throw error;
  }
  const shared = shareEngine(engine);
  return { engine: shared, tagger: shared.tagger, aligner: models.aligner, close: shared.close };
}

export async function startModels(options: ResolvedOptions): Promise<Models> {
  return scheduleModels(await openModels(options), options);
}
