// The points that a set of clips has in common. Lexicons are recorded with more or fewer points of the face and the legs.
import { type Component, type Frame, type Pose, pointCount, STRIDE } from "./pose-file.ts";

/** MediaPipe's world landmarks are in metres around the hips, and can't be placed with the rest. */
const isDrawn = ({ name }: Component): boolean => !/WORLD/i.test(name);

export function sharedComponents([first, ...others]: readonly Pose[]): Component[] {
  return first.components.filter(isDrawn).flatMap((component) => {
    const theirs = others.map(
      ({ components }) => new Set(components.find(({ name }) => name === component.name)?.points),
    );
    const points = component.points.filter((point) => theirs.every((known) => known.has(point)));
    const limbs = component.limbs.map((limb) => limb.map((end) => points.indexOf(component.points[end])));
    return points.length > 0 ? [{ ...component, points, limbs: limbs.filter((limb) => !limb.includes(-1)) }] : [];
  });
}

/** For each point of the components in turn, its component's name and its own. */
export const pointNames = (components: readonly Component[]): string[] =>
  components.flatMap(({ name, points }) => points.map((point) => `${name} ${point}`));

/** New frames with only the points of `components`. */
export function framesWith(components: readonly Component[], pose: Pose): Frame[] {
  const own = new Map(pointNames(pose.components).map((name, point) => [name, point * STRIDE]));
  const starts = pointNames(components).map((name) => own.get(name) as number);
  return pose.frames.map((frame) => {
    const kept = new Float32Array(pointCount(components) * STRIDE);
    for (const [point, start] of starts.entries()) kept.set(frame.subarray(start, start + STRIDE), point * STRIDE);
    return kept;
  });
}

/** Where the left and the right joint begin in a frame, by MediaPipe's names or OpenPose's. None if either is missing. */
export function jointPair(components: readonly Component[], joint: "shoulder" | "elbow" | "wrist"): number[] {
  const names = pointNames(components);
  const points = ["left_|l", "right_|r"].map((side) =>
    names.findIndex((name) => new RegExp(` (?:${side})${joint}$`, "i").test(name)),
  );
  return points.includes(-1) ? [] : points.map((point) => point * STRIDE);
}
