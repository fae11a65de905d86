// What a service has answered so far, so that no sentence is paid for twice. With a file, it outlasts a failed run.
import { createHash } from "node:crypto";
import { appendFile, readFile } from "node:fs/promises";
import { LRUCache } from "lru-cache";
import { causeOf, InputError } from "../../errors.ts";
import type { TranslationRequest } from "../../models/source-tokenizer.ts";

const HEADER = "koyu answers 1\n";
const MOST_RECENT = 50_000;
/** A line that a crash cut short lacks the closing mark. */
const ENTRY = /^([\w-]{43})\t(.*)\t\.$/gm;

async function readAnswers(file: string): Promise<Map<string, string>> {
  const text = await readFile(file, "utf8").catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw new InputError(`${file}: ${causeOf(error)}`);
    return "";
  });
  if (text !== "" && !text.startsWith(HEADER))
    throw new InputError(`${file}: is not a file of answers that this koyu reads`);
  return new Map(Array.from(text.matchAll(ENTRY), ([, key, answer]) => [key, answer]));
}

export interface Answers {
  /** Equal for requests that would get the same answer. */
  keyOf(request: TranslationRequest): string;
  get(key: string): string | undefined;
  /** An answer is one line. */
  add(entries: readonly (readonly [key: string, answer: string])[]): Promise<void>;
}

/** `asked` is all that an answer depends on. */
export async function openAnswers(asked: (request: TranslationRequest) => unknown, file?: string): Promise<Answers> {
  const earlier = file === undefined ? undefined : await readAnswers(file);
  const recent = new LRUCache<string, string>({ max: MOST_RECENT });
  let written = Promise.resolve();
  return {
    keyOf: (request) =>
      createHash("sha256")
        .update(JSON.stringify(asked(request)))
        .digest("base64url"),
    get: (key) => recent.get(key) ?? earlier?.get(key),
    async add(entries) {
      const isFirst = recent.size === 0;
      for (const [key, answer] of entries) recent.set(key, answer);
      if (file === undefined) return;
      const opening = isFirst ? (earlier?.size ? "\n" : HEADER) : "";
      const lines = opening + entries.map(([key, answer]) => `${key}\t${answer}\t.\n`).join("");
      written = written.then(() => appendFile(file, lines, { mode: 0o600 }));
      await written.catch((error: unknown) => {
        throw new InputError(`${file}: ${causeOf(error)}`);
      });
    },
  };
}
