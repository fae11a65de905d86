// DeepL's text translation.
import type { FastifyReply } from "fastify";
import { z } from "zod";
import { translateFragments } from "../../documents/translate-document.ts";
import { hasJapanese } from "../../japanese/script.ts";
import type { TranslationDocument } from "../../translate/document.ts";
import { commaList, flag, optional, texts } from "../fields.ts";
import type { App, Services } from "../services.ts";
import { translatePlain } from "../translate-texts.ts";
import { lengthOf } from "../workload.ts";
import { documentFor, translationParameters } from "./parameters.ts";

const parameters = translationParameters.extend({
  text: texts,
  context: optional(z.string()).describe(
    "Not translated. Its full names and readings say how the texts' names are read",
  ),
  split_sentences: optional(z.union([z.literal("nonewlines"), flag], "expected 0, 1 or nonewlines")),
  tag_handling: optional(z.enum(["html", "xml"])),
  outline_detection: optional(flag),
  ignore_tags: optional(commaList),
  splitting_tags: optional(commaList),
  non_splitting_tags: optional(commaList),
  model_type: optional(z.enum(["latency_optimized", "quality_optimized", "prefer_quality_optimized"])),
});

const translation = z.object({
  detected_source_language: z.string(),
  text: z.string(),
  billed_characters: z.int(),
  model_type_used: z.string().optional(),
});
const result = z.object({ translations: z.array(translation) });

/** A break between Japanese letters or after a comma, where no sentence has ended. */
const BREAK_IN_SENTENCE = /(?<=[\p{sc=Han}ぁ-ヺー、，])(?:\r\n?|\n)(?=[^\s-])/gu;

function translateTexts(
  request: z.output<typeof parameters>,
  document: TranslationDocument,
  signal: AbortSignal,
): Promise<string[]> {
  const { text: sources, tag_handling, split_sentences: splits = true } = request;
  if (tag_handling)
    return translateFragments(sources, tag_handling, document, {
      signal,
      ignoreTags: request.ignore_tags,
      splittingTags: request.splitting_tags,
      nonSplittingTags: request.non_splitting_tags,
      outlineDetection: request.outline_detection,
    });
  const joined = splits === true ? sources : sources.map((text) => text.replace(BREAK_IN_SENTENCE, ""));
  return translatePlain(document, joined, signal);
}

export function textTranslation(app: App, services: Services): void {
  function translate(request: z.output<typeof parameters>, reply: FastifyReply): Promise<z.output<typeof result>> {
    const { text: sources, context, source_lang = "", model_type } = request;
    return services.workload.run(reply, lengthOf(sources), async (signal) => {
      const document = documentFor(services, request);
      if (context) await document.findNames(context.split(/\r\n?|\n/), { signal });
      const translated = await translateTexts(request, document, signal);
      return {
        translations: sources.map((source, index) => ({
          detected_source_language:
            /^ja/i.test(source_lang) || hasJapanese(source) || !/[a-z]/i.test(source) ? "JA" : "EN",
          text: translated[index],
          billed_characters: [...source].length,
          model_type_used: model_type?.replace("prefer_", ""),
        })),
      };
    });
  }

  const schema = { tags: ["DeepL"], summary: "Translate texts", response: { 200: result } };
  app.post("/v2/translate", { schema: { ...schema, body: parameters } }, ({ body }, reply) => translate(body, reply));
  // DeepL's API takes a GET too.
  app.get("/v2/translate", { schema: { ...schema, hide: true, querystring: parameters } }, ({ query }, reply) =>
    translate(query, reply),
  );
}
