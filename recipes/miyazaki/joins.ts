// Stitches clips, reads the file back with npm's pose-format, and compares each joint's speed at the joins and inside the
// clips. Usage: joins.ts GLOSSES LEXICON...
import { Pose, type PosePointModel } from "pose-format";
import { parseGlosses } from "../../src/io/gloss-notation.ts";
import { readLexicon } from "../../src/sign/motion/lexicon.ts";
import { motionOf } from "../../src/sign/motion/motion.ts";

const [text, ...folders] = process.argv.slice(2);
const { pose, glosses } = await motionOf(parseGlosses(text), await readLexicon(...folders));
const { body } = Pose.from(Buffer.from(pose ?? []));
const frames = Array.from({ length: body._frames }, (_, index) => Object.values(body.frames[index].people[0]).flat());
const ranges = glosses.flatMap((gloss) => gloss.frames);

const step = (a: PosePointModel, b: PosePointModel): number =>
  a.C && b.C ? Math.hypot(a.X - b.X, a.Y - b.Y, (a.Z ?? 0) - (b.Z ?? 0)) : 0;
const joints = frames[0].map((_, joint) => {
  const longest = { inside: 0, atJoins: 0 };
  for (let index = 1; index < frames.length; index++) {
    const where = ranges.some(([start, end]) => start < index && index < end) ? "inside" : "atJoins";
    longest[where] = Math.max(longest[where], step(frames[index - 1][joint], frames[index][joint]));
  }
  return longest;
});
const faster = joints.filter(({ inside, atJoins }) => atJoins > inside).length;
const longest = (where: "inside" | "atJoins"): string => Math.max(...joints.map((joint) => joint[where])).toFixed(1);
console.log(
  `${ranges.length} clips, ${frames.length} frames, ${joints.length} joints, of which ${faster} move faster at a join`,
);
console.log(`longest step in pixels: ${longest("atJoins")} at joins, ${longest("inside")} inside clips`);
process.exitCode = faster > 0 ? 1 : 0;
