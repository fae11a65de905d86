// Puts the HTTP server together.
import Fastify from "fastify";
import { causeOf, KoyuError, UsageError } from "../errors.ts";
import type { SigningOptions } from "../sign/options.ts";
import type { Translator } from "../translate/translator.ts";
import { parseBodies, TEXT_BYTES } from "./body-parsers.ts";
import { drainer } from "./drain.ts";
import { type LogRecord, monitor } from "./monitoring.ts";
import { useSchemas } from "./openapi.ts";
import { guardOrigin, isLoopback, type Reach } from "./origin-guard.ts";
import { Refusal, replyWithError } from "./refusal.ts";
import { addRoutes } from "./routes.ts";
import type { App, Services } from "./services.ts";
import { Signing } from "./signing.ts";
import { Documents } from "./store/documents.ts";
import { GlossaryStore } from "./store/glossary-store.ts";
import { Workload } from "./workload.ts";

export interface ServerOptions extends Reach {
  /** 0 takes any that is free. */
  readonly port: number;
  readonly apiKey?: string;
  readonly dataDir: string;
  /** Characters that may be in hand before a request is answered with 429. */
  readonly queue: number;
  /** Seconds that a translated document waits for its download. */
  readonly keepDocuments: number;
  /** The default is Signed Japanese, with the names that the translator finds. */
  readonly sign?: SigningOptions;
  readonly version: string;
  readonly log?: (record: LogRecord) => void;
}

export interface Server {
  readonly url: string;
  /** Takes no more work, and waits for what it has taken. The translator stays open. */
  close(): Promise<void>;
}

export function checkExposure({ host, apiKey }: Pick<ServerOptions, "host" | "apiKey">): void {
  if (!apiKey && !isLoopback(host))
    throw new UsageError(`other machines can reach ${host}, so it needs a key: give --api-key or set KOYU_API_KEY`);
}

export async function startServer(translator: Translator, options: ServerOptions): Promise<Server> {
  checkExposure(options);
  const { host, port, apiKey, version } = options;
  const services: Services = {
    translator,
    glossaries: new GlossaryStore(options.dataDir),
    documents: new Documents(options.keepDocuments),
    signing: new Signing(options.sign ?? { translator }),
    workload: new Workload(options.queue),
  };
  const app: App = Fastify({
    bodyLimit: TEXT_BYTES,
    // By then the server has drained, and what is left is idle.
    forceCloseConnections: true,
    requestTimeout: 300_000,
    routerOptions: { ignoreTrailingSlash: true, ignoreDuplicateSlashes: true, maxParamLength: 200 },
    frameworkErrors: replyWithError,
  }).withTypeProvider();
  app.setErrorHandler(replyWithError);
  app.setNotFoundHandler(() => Promise.reject(new Refusal(404, "no such route: /openapi.json lists them")));
  const metrics = monitor(app, services.workload, options.log);
  guardOrigin(app, options);
  const drain = drainer(app, services.documents);
  parseBodies(app);
  await useSchemas(app, version);
  addRoutes(app, services, metrics, apiKey);

  async function close(): Promise<void> {
    await drain();
    await app.close();
    services.glossaries.close();
    await services.signing.close();
  }
  try {
    // A model that can't be read is a fault to hear of now.
    if (options.sign?.model) await services.signing.signer();
    return { url: await app.listen({ host, port }), close };
  } catch (error) {
    await close();
    if (error instanceof KoyuError) throw error;
    throw new KoyuError(`can't listen on ${host}, port ${port}: ${causeOf(error).replace(/^listen \w+: /, "")}`);
  }
}
