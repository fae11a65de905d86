// Japanese to sign gloss, and gloss to motion.
import { z } from "zod";
import { type Motion, motionOf } from "../../sign/motion/motion.ts";
import { glossaryId, optional, texts } from "../fields.ts";
import { Refusal } from "../refusal.ts";
import type { App, Services } from "../services.ts";
import { lengthOf } from "../workload.ts";
import { LINES_BYTES, lineSchema, lines, nameSchema } from "./lines.ts";

const tags = ["koyu"];

const letter = z.object({ letter: z.string(), fsw: z.string().optional(), swu: z.string().optional() });
const signedLine = lineSchema.extend({
  language: z.enum(["signed-japanese", "model"]),
  signs: z.array(z.object({ gloss: z.string(), fingerspelling: z.array(letter).readonly().optional() })).readonly(),
  names: z.array(nameSchema).readonly(),
});
const text = z.object({
  text: lines,
  glossary_id: optional(glossaryId).describe("A glossary whose targets are glosses"),
});
const signed = z.object({
  lines: z.array(signedLine),
  motion: z.boolean().describe("Whether /koyu/sign/pose has a lexicon"),
});

const shownGloss = z.object({
  gloss: z.string(),
  shown: z.string(),
  frames: z.array(z.tuple([z.int(), z.int()]).readonly()).readonly(),
  reason: z.string().optional(),
});
const motion = z.object({
  pose: z.string().nullable().describe("A .pose file in base64, or null if no gloss can be shown"),
  glosses: z.array(shownGloss).readonly(),
});

/** A gloss takes this much room in the queue, since its frames are large. */
const GLOSS_WEIGHT = 50;

export function sign(app: App, { signing, glossaries, workload }: Services): void {
  const { lexicon, rules } = signing.options;
  app.post(
    "/koyu/sign",
    {
      bodyLimit: LINES_BYTES,
      schema: { tags, summary: "Translate to sign gloss", body: text, response: { 200: signed } },
    },
    ({ body }, reply) =>
      workload.run(reply, lengthOf(body.text), async (signal) => {
        const glossary = body.glossary_id === undefined ? undefined : glossaries.entries(body.glossary_id);
        const document = (await signing.signer()).document({ glossary });
        return { lines: await document.sign(body.text, { signal }), motion: lexicon !== undefined };
      }),
  );
  app.post(
    "/koyu/sign/pose",
    {
      schema: {
        tags,
        summary: "Stitch glosses into motion",
        body: z.object({ glosses: texts }),
        response: { 200: motion },
      },
    },
    async ({ body }, reply) => {
      if (!lexicon) throw new Refusal(404, "motion needs a lexicon of clips: start koyu serve with --lexicon");
      const stitch = (signal: AbortSignal): Promise<Motion> => motionOf(body.glosses, lexicon, { rules, signal });
      const { pose, glosses } = await workload.run(reply, GLOSS_WEIGHT * body.glosses.length, stitch, () => 0);
      return { pose: pose ? Buffer.from(pose).toString("base64") : null, glosses };
    },
  );
}
