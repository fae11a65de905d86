// What LibreTranslate tells anyone about itself, with no key.
import { z } from "zod";
import { FORMATS } from "../../documents/formats.ts";
import { TEXT_BYTES } from "../body-parsers.ts";
import type { App } from "../services.ts";

const JAPANESE = { code: "ja", name: "Japanese" };
const ENGLISH = { code: "en", name: "English" };

const language = z.object({ code: z.string(), name: z.string() });
const languages = z.array(language.extend({ targets: z.array(z.string()) }));
const settings = z.object({
  apiKeys: z.boolean(),
  keyRequired: z.boolean(),
  charLimit: z.int(),
  frontendTimeout: z.int(),
  suggestions: z.boolean(),
  filesTranslation: z.boolean(),
  supportedFilesFormat: z.array(z.string()),
  language: z.object({ source: language, target: language }),
});

export function libreInformation(app: App, keyRequired: boolean): void {
  const schema = { tags: ["LibreTranslate"], security: [] };
  app.get("/languages", { schema: { ...schema, summary: "The languages", response: { 200: languages } } }, () => [
    { ...JAPANESE, targets: ["en"] },
    // Clients look a target's name up in this list.
    { ...ENGLISH, targets: [] },
  ]);
  app.get(
    "/frontend/settings",
    { schema: { ...schema, summary: "What a client may offer", response: { 200: settings } } },
    () => ({
      apiKeys: keyRequired,
      keyRequired,
      // A form spends nine bytes on a Japanese character.
      charLimit: Math.floor(TEXT_BYTES / 10),
      frontendTimeout: 500,
      suggestions: false,
      filesTranslation: true,
      supportedFilesFormat: FORMATS.map((format) => `.${format}`),
      language: { source: JAPANESE, target: ENGLISH },
    }),
  );
}
