import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { require as requireThroughTsx } from "tsx/cjs/api";
import { encodePose } from "../../src/sign/motion/pose-file.ts";
import { Random } from "../../src/tensor/random.ts";

/** npm's reader. Its imports have no extensions, so Node alone can't load it. */
export const readWithPoseFormat = (bytes) =>
  requireThroughTsx("pose-format", import.meta.url).Pose.from(Buffer.from(bytes));

const BODY = ["SHOULDER", "ELBOW", "WRIST"].flatMap((joint) => [`LEFT_${joint}`, `RIGHT_${joint}`]);

/** A figure that rests, raises its right hand, circles it and rests again. These are no signs of any language. */
export function figure(seed: number, { fps = 25, scale = 1, shift = 0, rest = 6, face = ["0", "1"] } = {}) {
  const random = new Random(seed);
  const [x, y, radius] = [-1.5 + 3 * random.uniform(), -random.uniform(), 0.1 + 0.2 * random.uniform()];
  const frames = Array.from({ length: 2 * rest + fps }, (_, index) => {
    const angle = (2 * Math.PI * (index - rest)) / fps;
    const raised = index >= rest && index < rest + fps;
    const wrist = raised ? [x + radius * Math.cos(angle), y + radius * Math.sin(angle)] : [-0.6, 1.6];
    const points = [
      [0.5, 0],
      [-0.5, 0],
      [0.6, 0.8],
      [-0.6, 0.8],
      [0.6, 1.6],
      wrist,
      ...face.map((name) => [Number(name) / 10, -0.6]),
    ];
    const seen = points.flatMap((point) => [...point.map((value) => 200 + shift + 100 * scale * value), 0, 1]);
    return Float32Array.from([...seen, ...(raised ? seen.slice(20, 24) : [0, 0, 0, 0])]);
  });
  const component = (name, points, limbs = []) => ({ name, points, limbs, colours: [[255, 0, 0]] });
  const components = [
    component("POSE_LANDMARKS", BODY, [
      [0, 1],
      [1, 3],
      [3, 5],
    ]),
    component("FACE_LANDMARKS", face, [[0, 1]]),
    component("RIGHT_HAND_LANDMARKS", ["WRIST"]),
  ];
  return { width: 640, height: 480, components, fps, frames };
}

export function writeLexicon(folder: string, glosses: readonly string[], options = {}) {
  mkdirSync(folder, { recursive: true });
  const rows = glosses.map((gloss, index) => {
    writeFileSync(join(folder, `${index}.pose`), encodePose(figure(gloss.codePointAt(0), options)));
    return `${index}.pose,ja,jsl,0,0,${gloss},${gloss},0\n`;
  });
  writeFileSync(
    join(folder, "index.csv"),
    ["path,spoken_language,signed_language,start,end,words,glosses,priority\n", ...rows].join(""),
  );
  return folder;
}
