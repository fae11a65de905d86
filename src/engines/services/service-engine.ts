// Translates through a service: in batches within its limits, a few at a time, and never the same sentence twice.
import pLimit from "p-limit";
import type { TranslationRequest } from "../../models/source-tokenizer.ts";
import type { Engine } from "../engine.ts";
import { openAnswers } from "./answers.ts";
import { connectService, type ServiceOptions } from "./connect-service.ts";
import type { Service, ServiceName } from "./service.ts";

export interface ServiceEngineOptions extends ServiceOptions {
  /** Answers are added to this file as they come, and those that it already holds are not asked for again. */
  readonly resumeFile?: string;
}

type Keyed = readonly [key: string, request: TranslationRequest];

/** The limits are read anew for each batch, since a service may learn them from a refusal. */
function* batchesOf(waiting: readonly Keyed[], { batch }: Service): Generator<Keyed[]> {
  for (let start = 0, end = 1; start < waiting.length; start = end++) {
    let size = waiting[start][1].text.length;
    for (; end < waiting.length && end - start < batch.texts; end++) {
      size += waiting[end][1].text.length;
      if (size > batch.characters) break;
    }
    yield waiting.slice(start, end);
  }
}

export async function createServiceEngine(name: ServiceName, options: ServiceEngineOptions = {}): Promise<Engine> {
  const service = await connectService(name, options);
  const answers = await openAnswers(
    ({ text, terms }) => [name, options.url, options.model, text, service.readsTerms && terms],
    options.resumeFile,
  );
  // It holds across callers.
  const limit = pLimit(service.concurrency);

  async function translate(requests: readonly TranslationRequest[], signal?: AbortSignal): Promise<string[]> {
    const keyed = requests.map((request): Keyed => [answers.keyOf(request), request]);
    const known = new Map(keyed.map(([key]) => [key, answers.get(key)]));
    const batches = batchesOf(
      [...new Map(keyed)].filter(([key]) => known.get(key) === undefined),
      service,
    );
    // A lane that throws ends the generator, and so the other lanes too.
    const lane = async (): Promise<void> => {
      for (const batch of batches) {
        const texts = await limit(() => {
          signal?.throwIfAborted();
          return service.send(
            batch.map(([, request]) => request),
            signal,
          );
        });
        // One line in gives one line out, and a sentence with no answer stays as it is rather than being lost.
        const entries = batch.map(
          ([key, { text }], at) => [key, (texts[at].trim() || text).replace(/\s+/g, " ")] as const,
        );
        for (const [key, answer] of entries) known.set(key, answer);
        await answers.add(entries);
      }
    };
    // Requests under way are awaited even after a failure, so that their answers are kept.
    const lanes = await Promise.allSettled(Array.from({ length: service.concurrency }, lane));
    for (const result of lanes) if (result.status === "rejected") throw result.reason;
    return keyed.map(([key]) => known.get(key) as string);
  }

  return {
    translate,
    recall: (request) => answers.get(answers.keyOf(request)),
    plainText: true,
    readsTerms: service.readsTerms,
    close: async () => {},
  };
}
