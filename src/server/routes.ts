// All routes: those that anyone may call, and those behind the key.
import type { Registry } from "prom-client";
import { z } from "zod";
import { requireKey } from "./api-key.ts";
import { documentTranslation } from "./deepl/documents.ts";
import { glossariesV2 } from "./deepl/glossaries-v2.ts";
import { glossariesV3 } from "./deepl/glossaries-v3.ts";
import { languagesAndUsage } from "./deepl/languages.ts";
import { textTranslation } from "./deepl/text.ts";
import { documentWithNames } from "./koyu/document.ts";
import { glossaryEditing } from "./koyu/glossaries.ts";
import { glossaryFiles } from "./koyu/glossary-files.ts";
import { review } from "./koyu/review.ts";
import { sign } from "./koyu/sign.ts";
import { translationWithNames } from "./koyu/translate.ts";
import { libreDownload, libreUpload } from "./libretranslate/files.ts";
import { libreInformation } from "./libretranslate/information.ts";
import { libreText } from "./libretranslate/text.ts";
import { page } from "./page.ts";
import type { App, Services } from "./services.ts";

const KEYED_ROUTES = [
  textTranslation,
  languagesAndUsage,
  documentTranslation,
  libreText,
  libreUpload,
  glossariesV2,
  glossariesV3,
  translationWithNames,
  documentWithNames,
  glossaryEditing,
  glossaryFiles,
  review,
  sign,
];

export function addRoutes(app: App, services: Services, metrics: Registry, apiKey: string | undefined): void {
  const health = z.object({ status: z.literal("ok") });
  app.get(
    "/health",
    { schema: { summary: "Whether the server is up", security: [], response: { 200: health } } },
    () => ({ status: "ok" as const }),
  );
  app.get("/openapi.json", { schema: { hide: true } }, () => app.swagger());
  libreInformation(app, Boolean(apiKey));
  libreDownload(app, services);
  app.register(page);
  app.register(async (keyed: App) => {
    if (apiKey) requireKey(keyed, apiKey);
    for (const routes of KEYED_ROUTES) routes(keyed, services);
    keyed.get("/metrics", { schema: { hide: true } }, async (_, reply) =>
      reply.type(metrics.contentType).send(await metrics.metrics()),
    );
  });
}
