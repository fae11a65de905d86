// What the pipeline needs of a translator, a tagger and an aligner.
import type { Aligner } from "../models/aligner.ts";
import type { TranslationRequest } from "../models/source-tokenizer.ts";
import type { TaggerText } from "../models/tagger/tagger-model.ts";
import type { Tagging } from "../models/tagger/tags.ts";

export type { Aligner };

export interface NameTagger {
  /** Whether its features must include the name table's. */
  readonly usesDictionary: boolean;
  tag(texts: readonly TaggerText[], signal?: AbortSignal): Promise<Tagging[]>;
  close(): Promise<void>;
}

export interface Engine {
  /** One sentence a request. A slot comes out as its token, such as `<slot0>`. */
  translate(requests: readonly TranslationRequest[], signal?: AbortSignal): Promise<string[]>;
  /**
   * Whether it knows only plain text, as a service does. It is then sent no slots, and the bundled models find and align
   * its names.
   */
  readonly plainText?: boolean;
  /** Whether it heeds a request's `forced` words although it knows only plain text, as a Marian model does. */
  readonly forcesWords?: boolean;
  /** Whether it heeds a request's `terms`, as a language model does. */
  readonly readsTerms?: boolean;
  /** The answer that the request has already had, if the engine remembers it. */
  readonly recall?: (request: TranslationRequest) => string | undefined;
  /** If one was asked for. It closes with the engine. */
  readonly tagger?: Omit<NameTagger, "close">;
  /** It closes with the engine. */
  readonly aligner?: Aligner;
  close(): Promise<void>;
}

/** The models that find names in a source and in its translation. */
export interface NameModels extends Pick<Engine, "tagger" | "close"> {
  readonly aligner: Aligner;
}
