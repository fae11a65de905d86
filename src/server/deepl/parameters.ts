// The parameters that DeepL's text and document routes share.
import { z } from "zod";
import type { TranslationDocument } from "../../translate/document.ts";
import { commaList, english, glossaryId, japaneseOrAuto, optional } from "../fields.ts";
import { openDocument, type Services } from "../services.ts";

export const translationParameters = z.object({
  target_lang: english,
  source_lang: optional(japaneseOrAuto),
  glossary_id: optional(glossaryId),
  glossary_ids: optional(commaList.pipe(z.array(glossaryId).max(5))),
  formality: optional(z.enum(["default", "prefer_more", "prefer_less"], "not supported for the target_lang English")),
});

export const documentFor = (
  services: Services,
  { glossary_id, glossary_ids = [] }: z.output<typeof translationParameters>,
): TranslationDocument => openDocument(services, glossary_id, ...glossary_ids);
