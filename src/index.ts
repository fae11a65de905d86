export { InputError, KoyuError, LimitError, ModelError, UsageError } from "./errors.ts";
export type { GlossaryEntry } from "./glossary/glossary.ts";
export { readGlossary } from "./glossary/read-glossary.ts";
export type { TranslateOptions, TranslationDocument } from "./translate/document.ts";
export type { TranslatorOptions } from "./translate/options.ts";
export type { FoundName, LineNames, TranslatedName, Translation } from "./translate/translation.ts";
export { createTranslator, type Translator } from "./translate/translator.ts";
