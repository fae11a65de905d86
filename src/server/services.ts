// What the routes share.
import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import type { TranslationDocument } from "../translate/document.ts";
import type { Translator } from "../translate/translator.ts";
import type { Signing } from "./signing.ts";
import type { Documents } from "./store/documents.ts";
import type { GlossaryStore } from "./store/glossary-store.ts";
import type { Workload } from "./workload.ts";

/** Fastify, with requests and replies typed by their routes' zod schemas. */
export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export interface Services {
  readonly translator: Translator;
  readonly glossaries: GlossaryStore;
  readonly documents: Documents;
  readonly signing: Signing;
  readonly workload: Workload;
}

/** Of the stored glossaries, the first wins. All of them win over those that the server was started with. */
export function openDocument(
  { translator, glossaries }: Services,
  ...ids: readonly (string | undefined)[]
): TranslationDocument {
  const given = ids.filter((id) => id !== undefined).reverse();
  return translator.document(given.length > 0 ? { glossary: glossaries.entries(...given) } : {});
}
