// What coordinators and workers keep in Redis. docs/workers.md gives the layout.
import type { TranslationRequest } from "../../models/source-tokenizer.ts";
import type { Entity } from "../../models/tagger/tags.ts";

/** The number is the layout's version. */
export const PREFIX = "koyu:1";

/** A job holds only its id. The text is under this key, which expires unless its coordinator renews it. */
export const chunkKey = (jobId: string): string => `${PREFIX}:chunk:${jobId}`;
/** Renewed by each worker with that model. Without a model, by any worker. */
export const presenceKey = (model = "any"): string => `${PREFIX}:worker:${model}`;
/** Results are published, so Redis never stores them. */
export const replyChannel = (coordinator: string): string => `${PREFIX}:reply:${coordinator}`;

export const RENEWAL_MS = 1000;
export const PRESENCE_MS = 10_000;
export const CHUNK_MS = 30_000;

export interface Tasks {
  translate: { item: Omit<TranslationRequest, "branch">; result: string };
  tag: {
    item: { readonly text: string; readonly features: readonly number[] };
    result: { readonly entities: readonly Entity[]; readonly inName: readonly number[] };
  };
}

export type Work = { [Task in keyof Tasks]: { task: Task; items: readonly Tasks[Task]["item"][] } }[keyof Tasks];

export type Chunk = Work & { readonly coordinator: string };

export type Reply = { readonly jobId: string } & ({ readonly results: unknown[] } | { readonly error: string });
