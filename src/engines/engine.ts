// What the pipeline needs of a translator and of a tagger.
import type { TranslationRequest } from "../models/source-tokenizer.ts";
import type { TaggerText } from "../models/tagger/tagger-model.ts";
import type { Tagging } from "../models/tagger/tags.ts";

export interface NameTagger {
  /** Whether its features must include the name table's. */
  readonly usesDictionary: boolean;
  tag(texts: readonly TaggerText[], signal?: AbortSignal): Promise<Tagging[]>;
  close(): Promise<void>;
}

export interface Engine {
  /** One sentence a request. A slot comes out as its token, such as `<slot0>`. */
  translate(requests: readonly TranslationRequest[], signal?: AbortSignal): Promise<string[]>;
  /** If one was asked for. It closes with the engine. */
  readonly tagger?: Omit<NameTagger, "close">;
  close(): Promise<void>;
}
