// The two kinds of translator that run on the same graphs: koyu's own, and Marian.
import type { ModelConfig } from "./config.ts";
import type { MarianConfig } from "./marian/config.ts";

export type TranslatorConfig = ModelConfig | MarianConfig;
export type EncoderShape = TranslatorConfig["encoder"];
export type DecoderShape = TranslatorConfig["decoder"];
