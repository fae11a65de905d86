// Uploaded documents and their translations. They are only ever in memory, and go when they are downloaded or expire.
import { randomBytes, randomUUID } from "node:crypto";
import pLimit from "p-limit";
import { Refusal } from "../refusal.ts";

export interface TranslatedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly characters: number;
}

export type DocumentState =
  | { readonly status: "queued" | "translating" }
  | { readonly status: "done"; readonly file: TranslatedFile }
  | { readonly status: "error"; readonly error: unknown };

export interface Handle {
  readonly id: string;
  readonly key: string;
}

interface Held {
  state: DocumentState;
  bytes: number;
  /** When it was finished. */
  since?: number;
  expiry?: NodeJS.Timeout;
}

const MOST_DOCUMENTS = 256;
const MOST_BYTES = 512 * 2 ** 20;
const AT_ONCE = 4;
/** DeepL's clients ask every five seconds whether a document is done. */
const COLLECTION_MS = 7000;
/** No download frees the place of a document that failed. */
const FAILURE_MS = 60_000;

/** A longer one would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

const nameOf = ({ id, key }: Handle): string => `${id} ${key}`;

export class Documents {
  readonly #held = new Map<string, Held>();
  readonly #limit = pLimit(AT_ONCE);
  readonly #lifetime: number;

  constructor(lifetimeSeconds: number) {
    this.#lifetime = Math.min(lifetimeSeconds * 1000, LONGEST_TIMER_MS);
  }

  /** Queues the translation of an upload of `bytes`. */
  add(bytes: number, translate: () => Promise<TranslatedFile>): Handle {
    const [handle, held] = this.#hold(bytes);
    const start = (): Promise<TranslatedFile> => {
      held.state = { status: "translating" };
      return translate();
    };
    this.#limit(start).then(
      (file) => this.#finish(handle, held, { status: "done", file }),
      (error: unknown) => this.#finish(handle, held, { status: "error", error }),
    );
    return handle;
  }

  /** Holds a finished file for its download. */
  keep(file: TranslatedFile): Handle {
    const [handle, held] = this.#hold(file.bytes.length);
    this.#finish(handle, held, { status: "done", file });
    return handle;
  }

  state(handle: Handle): DocumentState {
    const held = this.#held.get(nameOf(handle));
    if (!held) throw new Refusal(404, "document not found: it was downloaded, or has expired, or the key is wrong");
    return held.state;
  }

  delete(handle: Handle): void {
    clearTimeout(this.#held.get(nameOf(handle))?.expiry);
    this.#held.delete(nameOf(handle));
  }

  /** Whether any is unfinished, or was finished too lately for its client to have come for it. */
  areAwaited(): boolean {
    return [...this.#held.values()].some(({ since = Infinity }) => performance.now() - since < COLLECTION_MS);
  }

  #hold(bytes: number): [Handle, Held] {
    const total = [...this.#held.values()].reduce((sum, held) => sum + held.bytes, bytes);
    if (this.#held.size >= MOST_DOCUMENTS || total > MOST_BYTES)
      throw new Refusal(429, "too many documents are waiting to be translated or downloaded");
    const handle = {
      id: randomUUID().replaceAll("-", "").toUpperCase(),
      key: randomBytes(32).toString("hex").toUpperCase(),
    };
    const held: Held = { state: { status: "queued" }, bytes };
    this.#held.set(nameOf(handle), held);
    return [handle, held];
  }

  #finish(handle: Handle, held: Held, state: DocumentState): void {
    held.state = state;
    held.bytes = state.status === "done" ? state.file.bytes.length : 0;
    held.since = performance.now();
    const lifetime = state.status === "error" ? Math.min(this.#lifetime, FAILURE_MS) : this.#lifetime;
    held.expiry = setTimeout(() => this.delete(handle), lifetime).unref();
  }
}
