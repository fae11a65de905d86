// Glosses to one .pose file.
import { causeOf, InputError, LimitError } from "../../errors.ts";
import { mapInTurns } from "../../io/map-in-turns.ts";
import { DEFAULT_RULES, type SignRules } from "../sign-rules.ts";
import { type Choice, chooseClips } from "./choose-clips.ts";
import { type Clip, type Lexicon, readClip } from "./lexicon.ts";
import { encodePose, type Frame, type Pose } from "./pose-file.ts";
import { CANVAS, prepareClip } from "./prepare-clip.ts";
import { sharedComponents } from "./skeleton.ts";
import { stitch } from "./stitch.ts";

/** About half an hour of signing. */
export const MOST_CLIPS = 1500;

export interface ShownGloss {
  readonly gloss: string;
  readonly shown: Choice["shown"];
  /** The frames of each of its clips, [start, end). The frames between clips are joins. */
  readonly frames: readonly (readonly [start: number, end: number])[];
  /** Why it is missing. */
  readonly reason?: string;
}

export interface Motion {
  /** The .pose file. There is none if no gloss could be shown. */
  readonly pose?: Uint8Array;
  /** One for each gloss that was given. */
  readonly glosses: readonly ShownGloss[];
}

export interface MotionOptions {
  readonly rules?: SignRules;
  readonly signal?: AbortSignal;
}

async function joinClips(
  clips: readonly Clip[],
  signal?: AbortSignal,
): Promise<{ pose?: Uint8Array; ranges: ShownGloss["frames"] }> {
  if (clips.length === 0) return { ranges: [] };
  const poses = new Map<Clip, Pose>();
  for (const clip of new Set(clips)) {
    signal?.throwIfAborted();
    poses.set(clip, await readClip(clip));
  }
  const components = sharedComponents([...poses.values()]);
  if (components.length === 0)
    throw new InputError("the lexicon's clips have no points in common: they come from different trackers");
  const fps = Math.max(...Array.from(poses.values(), (pose) => pose.fps));
  const prepared = new Map(
    await mapInTurns([...poses], ([clip, pose]): [Clip, Frame[]] => {
      try {
        return [clip, prepareClip(pose, components, fps)];
      } catch (error) {
        throw new InputError(`${clip.path}: ${causeOf(error)}`);
      }
    }),
  );
  const { frames, ranges } = await stitch(
    clips.map((clip) => prepared.get(clip) as Frame[]),
    fps,
  );
  return { pose: encodePose({ width: CANVAS, height: CANVAS, components, fps, frames }), ranges };
}

export async function motionOf(
  glosses: readonly string[],
  lexicon: Lexicon,
  { rules = DEFAULT_RULES, signal }: MotionOptions = {},
): Promise<Motion> {
  const choices = new Map<string, Choice>();
  for (const gloss of new Set(glosses)) choices.set(gloss, await chooseClips(gloss, lexicon, rules));
  const chosen = glosses.map((gloss) => ({ gloss, clips: [], ...(choices.get(gloss) as Choice) }));
  const clips = chosen.flatMap((choice) => choice.clips);
  if (clips.length > MOST_CLIPS)
    throw new LimitError(
      `a .pose file holds at most ${MOST_CLIPS.toLocaleString("en")} signs and letters, and this text has ${clips.length.toLocaleString("en")}`,
    );
  const { pose, ranges } = await joinClips(clips, signal);
  const waiting = [...ranges];
  return {
    pose,
    glosses: chosen.map(({ clips: own, ...choice }) => ({ ...choice, frames: waiting.splice(0, own.length) })),
  };
}
