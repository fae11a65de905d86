// Joins prepared clips into one motion, in which no joint moves faster between clips than it does inside them.
import { mapInTurns } from "../../io/map-in-turns.ts";
import { blend, fillGaps, isSeen, stepOf } from "./frames.ts";
import { type Frame, STRIDE } from "./pose-file.ts";

/** In seconds: how much of each clip's end may be cut for a closer join, and how long a join lasts. */
const SEARCH = 0.3;
const SHORTEST_JOIN = 0.2;
const LONGEST_JOIN = 2;
/** A short clip loses no more than this share at each end. */
const MOST_CUT = 0.2;

export interface Stitched {
  readonly frames: readonly Frame[];
  /** Each clip's frames, [start, end). */
  readonly ranges: readonly (readonly [start: number, end: number])[];
}

/** The mean over the points that both frames show. */
function distance(a: Frame, b: Frame): number {
  let [sum, count] = [0, 0];
  for (let at = 0; at < a.length; at += STRIDE) {
    sum += stepOf(a, b, at);
    count += Number(isSeen(a, at) && isSeen(b, at));
  }
  return sum / count;
}

/** How many frames to cut from the end of `first` and from the start of `second`, so that they meet at their closest. */
function closestCuts(first: readonly Frame[], second: readonly Frame[], fps: number): [tail: number, head: number] {
  const [tails, heads] = [first, second].map(({ length }) => Math.floor(Math.min(SEARCH * fps, MOST_CUT * length)));
  let best = { tail: 0, head: 0, apart: Infinity };
  for (let tail = 0; tail <= tails; tail++) {
    for (let head = 0; head <= heads; head++) {
      const apart = distance(first[first.length - 1 - tail], second[head]);
      if (apart < best.apart) best = { tail, head, apart };
    }
  }
  return [best.tail, best.head];
}

/** Each point's longest step from one frame to the next, in any of the clips. */
function topSpeeds(clips: readonly (readonly Frame[])[]): Float32Array {
  const speeds = new Float32Array(clips[0][0].length / STRIDE);
  for (const frames of clips) {
    for (let index = 1; index < frames.length; index++) {
      for (let point = 0; point < speeds.length; point++)
        speeds[point] = Math.max(speeds[point], stepOf(frames[index - 1], frames[index], point * STRIDE));
    }
  }
  return speeds;
}

/** The frames between two others: as many as the slowest point needs. */
function between(from: Frame, to: Frame, speeds: Float32Array, fps: number): Frame[] {
  const needed = speeds.reduce(
    (most, speed, point) => (speed > 0 ? Math.max(most, stepOf(from, to, point * STRIDE) / speed) : most),
    0,
  );
  const count = Math.round(Math.min(Math.max(SHORTEST_JOIN * fps, Math.floor(needed)), LONGEST_JOIN * fps));
  return Array.from({ length: count }, (_, index) => blend(from, to, (index + 1) / (count + 1)));
}

export async function stitch(clips: readonly (readonly Frame[])[], fps: number): Promise<Stitched> {
  const cuts = await mapInTurns([...clips.slice(1).entries()], ([index, clip]) => closestCuts(clips[index], clip, fps));
  const kept = clips.map((clip, index) => clip.slice(cuts[index - 1]?.[1] ?? 0, clip.length - (cuts[index]?.[0] ?? 0)));
  const speeds = topSpeeds(kept);
  const frames: Frame[] = [];
  const ranges = await mapInTurns(kept, (clip): [number, number] => {
    if (frames.length > 0) frames.push(...between(frames[frames.length - 1], clip[0], speeds, fps));
    for (const frame of clip) frames.push(frame.slice());
    return [frames.length - clip.length, frames.length];
  });
  fillGaps(frames);
  return { frames, ranges };
}
