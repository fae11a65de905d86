// Repairs and checks someone else's translation.
import { z } from "zod";
import { check } from "../../repair/check.ts";
import { repair } from "../../repair/repair.ts";
import type { LinePair } from "../../translate/translation.ts";
import { glossaryId, optional } from "../fields.ts";
import { Refusal } from "../refusal.ts";
import { type App, openDocument, type Services } from "../services.ts";
import { lengthOf } from "../workload.ts";
import { LINES_BYTES as bodyLimit, lineSchema, lines, nameSchema } from "./lines.ts";

const body = z.object({ source: lines, translation: lines, glossary_id: optional(glossaryId) });

const repairedName = nameSchema.extend({
  status: z.enum(["right", "replaced", "unsure", "missing", "omitted"]),
  found: z.string().optional(),
});
const repairs = z.object({ lines: z.array(lineSchema.extend({ names: z.array(repairedName).readonly() })) });
const faults = z.object({ faults: z.array(z.object({ line: z.int(), kind: z.string(), message: z.string() })) });

function pairsOf({ source, translation }: z.output<typeof body>): LinePair[] {
  // Either may end in more blank lines than the other.
  if ([...source.slice(translation.length), ...translation.slice(source.length)].some((line) => line.trim()))
    throw new Refusal(400, `the source has ${source.length} lines, but the translation has ${translation.length}`);
  return translation.map((line, index) => ({ source: source[index] ?? "", translation: line }));
}

export function review(app: App, services: Services): void {
  const schema = { tags: ["koyu"], body };
  app.post(
    "/koyu/repair",
    { bodyLimit, schema: { ...schema, summary: "Correct the names in a translation", response: { 200: repairs } } },
    ({ body }, reply) =>
      services.workload.run(reply, lengthOf(body.source), async (signal) => ({
        lines: await repair(openDocument(services, body.glossary_id), pairsOf(body), { signal }),
      })),
  );
  app.post(
    "/koyu/check",
    { bodyLimit, schema: { ...schema, summary: "Report a translation's faults", response: { 200: faults } } },
    ({ body }, reply) =>
      services.workload.run(reply, lengthOf(body.source), async (signal) => ({
        faults: await check(openDocument(services, body.glossary_id), pairsOf(body), { signal }),
      })),
  );
}
