// Reads the files that the flags of `koyu sign` and `koyu serve` name for a signer.
import { readGlossary } from "../glossary/read-glossary.ts";
import { readLexicon } from "../sign/motion/lexicon.ts";
import type { SigningOptions } from "../sign/options.ts";
import { readSignRules } from "../sign/sign-rules.ts";
import { readSignWritingTable } from "../sign/signwriting.ts";

export interface SignFiles {
  readonly glossary?: readonly string[];
  readonly lexicon?: readonly string[];
  readonly signwriting?: string;
  readonly rules?: string;
}

export async function readSignFiles({ glossary, lexicon, signwriting, rules }: SignFiles): Promise<SigningOptions> {
  return {
    glossary: glossary && (await Promise.all(glossary.map(readGlossary))).flat(),
    lexicon: lexicon && (await readLexicon(...lexicon)),
    signWriting: signwriting === undefined ? undefined : await readSignWritingTable(signwriting),
    rules: rules === undefined ? undefined : await readSignRules(rules),
  };
}
