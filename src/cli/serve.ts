// koyu serve
import { checkExposure, type ServerOptions, startServer } from "../server/server.ts";
import { stopSignal } from "./stop-signal.ts";
import { type TranslatorFlags, withTranslator } from "./translator-flags.ts";
import { VERSION } from "./version.ts";

export interface ServeFlags extends TranslatorFlags, Omit<ServerOptions, "version" | "log"> {
  readonly quiet?: boolean;
}

export async function serveCommand(flags: ServeFlags): Promise<void> {
  checkExposure(flags);
  await withTranslator(flags, [], async (translator) => {
    const stopped = stopSignal();
    const server = await startServer(translator, {
      ...flags,
      version: VERSION,
      log: (record) => (!flags.quiet || record.fault) && console.error(JSON.stringify(record)),
    });
    console.error(`koyu: listening on ${server.url}`);
    await stopped;
    await server.close();
  });
}
