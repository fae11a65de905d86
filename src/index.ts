export { InputError, KoyuError, LimitError, ModelError, UsageError } from "./errors.ts";
export type { GlossaryEntry } from "./glossary/glossary.ts";
export { readGlossary } from "./glossary/read-glossary.ts";
export type { NameClass } from "./names/classes.ts";
export type { TranslatorOptions } from "./translate/options.ts";
export type { TranslatedName, Translation } from "./translate/translation.ts";
export { createTranslator, type TranslateOptions, type Translator } from "./translate/translator.ts";
