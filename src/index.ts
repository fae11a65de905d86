export {
  type Format,
  type FragmentOptions,
  formatOf,
  type TranslateDocumentOptions,
  translateDocument,
  translateFragments,
} from "./documents/translate-document.ts";
export type { Engine } from "./engines/engine.ts";
export { QueueError } from "./engines/queue/queue-error.ts";
export { ServiceError } from "./engines/services/service.ts";
export { InputError, KoyuError, LimitError, ModelError, UsageError } from "./errors.ts";
export type { GlossaryEntry } from "./glossary/glossary.ts";
export { parseGlossary, readGlossary } from "./glossary/read-glossary.ts";
export { Checker, check, type Fault } from "./repair/check.ts";
export { type Repair, type RepairedName, repair } from "./repair/repair.ts";
export { type Lexicon, readLexicon } from "./sign/motion/lexicon.ts";
export { type Motion, type MotionOptions, motionOf } from "./sign/motion/motion.ts";
export type { SignerOptions } from "./sign/options.ts";
export type { NameInSigns, Sign, SignedLine } from "./sign/signed-line.ts";
export { createSigner, type SignDocument, type Signer } from "./sign/signer.ts";
export type { TranslateOptions, TranslationDocument } from "./translate/document.ts";
export { UnfinishedError } from "./translate/finished-lines.ts";
export type { TranslatorOptions } from "./translate/options.ts";
export type {
  FoundName,
  LineNames,
  LinePair,
  LocatedLine,
  TranslatedName,
  Translation,
} from "./translate/translation.ts";
export { createTranslator, type DocumentOptions, type Translator } from "./translate/translator.ts";
