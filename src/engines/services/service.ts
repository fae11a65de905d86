// What each translation service's client gives to the engine that drives it.
import { KoyuError } from "../../errors.ts";
import type { TranslationRequest } from "../../models/source-tokenizer.ts";

export const SERVICE_NAMES = ["deepl", "libretranslate", "openai"] as const;
export type ServiceName = (typeof SERVICE_NAMES)[number];

/** A service refused, failed, or gave an answer that makes no sense. */
export class ServiceError extends KoyuError {
  override name = "ServiceError";
}

export interface ServiceSettings {
  readonly url?: string;
  readonly key?: string;
  readonly model?: string;
  /** Of one try, in milliseconds. */
  readonly timeout: number;
  readonly retries: number;
}

export interface Service {
  /** The most that one request may hold. */
  readonly batch: { readonly texts: number; readonly characters: number };
  /** Requests under way at once. */
  readonly concurrency: number;
  readonly readsTerms?: boolean;
  /** One translation for each. It retries what is worth retrying. */
  send(requests: readonly TranslationRequest[], signal?: AbortSignal): Promise<string[]>;
}
