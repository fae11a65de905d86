// koyu serve
import { checkExposure, type ServerOptions, startServer } from "../server/server.ts";
import type { SigningOptions } from "../sign/options.ts";
import type { Translator } from "../translate/translator.ts";
import { readSignFiles } from "./sign-files.ts";
import { stopSignal } from "./stop-signal.ts";
import { type TranslatorFlags, withTranslator } from "./translator-flags.ts";
import { VERSION } from "./version.ts";

export interface ServeFlags extends TranslatorFlags, Omit<ServerOptions, "version" | "log" | "sign"> {
  readonly quiet?: boolean;
  readonly lexicon?: readonly string[];
  readonly signwriting?: string;
  readonly signModel?: string;
  readonly signGlossary?: readonly string[];
  readonly signRules?: string;
}

async function signingOptions(flags: ServeFlags, translator: Translator): Promise<SigningOptions> {
  const { lexicon, signwriting, signModel, signGlossary, signRules, tagger, threads } = flags;
  return {
    model: signModel,
    tagger,
    threads,
    // A lent translator's English spellings would be taken for glosses, and it has no place for the signs' own glossary.
    translator: flags.glossary || signGlossary || (flags.names ?? "auto") !== "auto" ? undefined : translator,
    ...(await readSignFiles({ glossary: signGlossary, lexicon, signwriting, rules: signRules })),
  };
}

export async function serveCommand(flags: ServeFlags): Promise<void> {
  checkExposure(flags);
  await withTranslator(flags, [], async (translator) => {
    const server = await startServer(translator, {
      ...flags,
      sign: await signingOptions(flags, translator),
      version: VERSION,
      log: (record) => (!flags.quiet || record.fault) && console.error(JSON.stringify(record)),
    });
    const stopped = stopSignal();
    console.error(`koyu: listening on ${server.url}`);
    await stopped;
    await server.close();
  });
}
