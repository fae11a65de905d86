// Arithmetic on frames.
import { CONFIDENCE, type Frame, STRIDE } from "./pose-file.ts";

/** `at` is where a point begins in the frame. */
export const isSeen = (frame: Frame, at: number): boolean => frame[at + CONFIDENCE] > 0;

/** How far a point moves between two frames, or 0 if either does not show it. */
export function stepOf(a: Frame, b: Frame, at: number): number {
  if (!isSeen(a, at) || !isSeen(b, at)) return 0;
  return Math.sqrt((a[at] - b[at]) ** 2 + (a[at + 1] - b[at + 1]) ** 2 + (a[at + 2] - b[at + 2]) ** 2);
}

/** `share` of the way from `a` to `b`. Between them, a point is seen only if both show it. */
export function blend(a: Frame, b: Frame, share: number): Frame {
  if (share === 0) return a.slice();
  return a.map((value, at) => (at % STRIDE === CONFIDENCE ? Math.min(value, b[at]) : value + share * (b[at] - value)));
}

/** Puts unseen points on the line between where they were last and are next seen. They stay unseen. */
export function fillGaps(frames: readonly Frame[]): void {
  for (let at = 0; at < frames[0].length; at += STRIDE) {
    let last = -1;
    for (let next = 0; next <= frames.length; next++) {
      if (next < frames.length && !isSeen(frames[next], at)) continue;
      const [from, to] = [frames[last] ?? frames[next], frames[next] ?? frames[last]];
      for (let index = last + 1; from && index < next; index++) {
        const share = (index - last) / (next - last);
        for (let axis = at; axis < at + 3; axis++) frames[index][axis] = from[axis] + share * (to[axis] - from[axis]);
      }
      last = next;
    }
  }
}
