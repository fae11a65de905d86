// Makes a clip fit to be joined to others: one size, place and frame rate, without its rests, and smoothed.
import { blend, fillGaps, isSeen } from "./frames.ts";
import { CONFIDENCE, type Component, type Frame, type Pose, STRIDE } from "./pose-file.ts";
import { framesWith, jointPair, pointNames } from "./skeleton.ts";

/** In pixels: the picture's side, and the width and the middle of the shoulders in it. */
export const CANVAS = 512;
const SHOULDER_WIDTH = 150;
const SHOULDERS_AT = [256, 230, 0];

/** By the shoulders' mean place, so that a lean or a shrug is kept. */
function normalize(frames: readonly Frame[], components: readonly Component[]): void {
  const [left, right] = jointPair(components, "shoulder");
  const seen = frames.filter((frame) => isSeen(frame, left) && isSeen(frame, right));
  const mean = (of: (frame: Frame) => number): number => seen.reduce((sum, frame) => sum + of(frame), 0) / seen.length;
  const width = mean((frame) => Math.hypot(frame[left] - frame[right], frame[left + 1] - frame[right + 1]));
  if (!(width > 0)) throw new Error("shows no shoulders, which clips are lined up by");
  for (const [axis, place] of SHOULDERS_AT.entries()) {
    const middle = mean((frame) => (frame[left + axis] + frame[right + axis]) / 2);
    for (const frame of frames)
      for (let at = axis; at < frame.length; at += STRIDE)
        frame[at] = ((frame[at] - middle) * SHOULDER_WIDTH) / width + place;
  }
}

/** From the first to the last frame with a wrist above its elbow. A clip with none, such as a nod, stays whole. */
function whileSigning(frames: readonly Frame[], components: readonly Component[]): readonly Frame[] {
  const [wrists, elbows] = [jointPair(components, "wrist"), jointPair(components, "elbow")];
  const isRaised = (frame: Frame): boolean =>
    wrists.some((wrist, side) => isSeen(frame, wrist) && frame[wrist + 1] < frame[elbows[side] + 1]);
  const [first, last] = [frames.findIndex(isRaised), frames.findLastIndex(isRaised)];
  return last > first ? frames.slice(first, last + 1) : frames;
}

function resample(frames: readonly Frame[], from: number, to: number): Frame[] {
  return Array.from({ length: Math.floor(((frames.length - 1) * to) / from) + 1 }, (_, index) => {
    const time = Math.min((index * from) / to, frames.length - 1);
    return blend(frames[Math.floor(time)], frames[Math.ceil(time)], time % 1);
  });
}

/** Evens out the tracker's jitter. The face is left alone, since its small quick movements are grammar. */
function smooth(frames: readonly Frame[], components: readonly Component[]): Frame[] {
  const isFace = pointNames(components).map((name) => /^face/i.test(name));
  return frames.map((frame, index) => {
    const [before, after] = [frames[index - 1] ?? frame, frames[index + 1] ?? frame];
    return frame.map((value, at) =>
      at % STRIDE === CONFIDENCE || isFace[Math.floor(at / STRIDE)] ? value : (before[at] + 2 * value + after[at]) / 4,
    );
  });
}

export function prepareClip(pose: Pose, components: readonly Component[], fps: number): Frame[] {
  const frames = framesWith(components, pose);
  normalize(frames, components);
  fillGaps(frames);
  return smooth(resample(whileSigning(frames, components), pose.fps, fps), components);
}
