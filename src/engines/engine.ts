// What the pipeline needs of a translator.
import type { SourceText } from "../models/source-tokenizer.ts";

export interface EngineRequest extends SourceText {
  /** If given, even empty, the translation is forced to hold these words and every slot. */
  readonly forced?: readonly string[];
}

export interface Engine {
  /** One sentence a request. A slot comes out as its token, such as `<slot0>`. */
  translate(requests: readonly EngineRequest[], signal?: AbortSignal): Promise<string[]>;
  close(): Promise<void>;
}
