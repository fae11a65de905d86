// The routes that translate into signs and motion. npm's Buffer lets a browser use koyu's own .pose reader.
import { Buffer } from "buffer";
import type { ShownGloss } from "../../sign/motion/motion.ts";
import { decodePose, type Pose } from "../../sign/motion/pose-file.ts";
import type { SignedLine } from "../../sign/signed-line.ts";
import { requestJson } from "./request.ts";

export interface Signed {
  readonly lines: readonly SignedLine[];
  /** Whether the server has a lexicon. */
  readonly motion: boolean;
}

export interface Motion {
  /** One for each sign that was sent. */
  readonly glosses: readonly ShownGloss[];
  /** Absent if no sign can be shown. */
  readonly clip?: { readonly pose: Pose; readonly file: Blob };
}

export const signText = (text: string, glossary_id: string, signal: AbortSignal): Promise<Signed> =>
  requestJson("POST koyu/sign", { body: { text, glossary_id }, signal });

export async function stitchMotion(signs: readonly string[], signal: AbortSignal): Promise<Motion> {
  const { pose, glosses } = await requestJson<{ pose: string | null; glosses: ShownGloss[] }>("POST koyu/sign/pose", {
    body: { glosses: signs },
    signal,
  });
  if (pose === null) return { glosses };
  const bytes = Buffer.from(pose, "base64");
  return { glosses, clip: { pose: decodePose(bytes), file: new Blob([bytes]) } };
}
