// Plays a pose, at a choice of speeds.
import type { Signal } from "@preact/signals";
import type { TargetedEvent, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Pose } from "../../sign/motion/pose-file.ts";
import { messages } from "../language/language.ts";
import { IconButton } from "../parts/icon.tsx";
import { drawPose } from "./draw-pose.ts";

const SPEEDS = [0.25, 0.5, 1];
/** Canvas pixels for one of the pose's, so that fingers stay sharp on a dense screen. */
const DENSITY = 2;

/** `frame` has a fraction, which carries time over from one paint to the next. */
export function PosePlayer({ pose, frame }: { pose: Pose; frame: Signal<number> }): VNode {
  const t = messages.value.sign;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const last = pose.frames.length - 1;

  useEffect(() => {
    frame.value = 0;
    setPlaying(!matchMedia("(prefers-reduced-motion)").matches);
    return frame.subscribe((index) => canvas.current && drawPose(canvas.current, pose, index));
  }, [pose]);

  useEffect(() => {
    if (!isPlaying) return;
    let before: number | undefined;
    let waiting = requestAnimationFrame(function advance(now) {
      frame.value = Math.min(frame.value + ((now - (before ?? now)) / 1000) * pose.fps * speed, last);
      before = now;
      if (frame.value < last) waiting = requestAnimationFrame(advance);
      else setPlaying(false);
    });
    return () => cancelAnimationFrame(waiting);
  }, [pose, isPlaying, speed]);

  function toggle(): void {
    if (frame.value >= last) frame.value = 0;
    setPlaying(!isPlaying);
  }
  function scrub({ currentTarget }: TargetedEvent<HTMLInputElement>): void {
    setPlaying(false);
    frame.value = currentTarget.valueAsNumber;
  }

  return (
    <>
      <canvas
        ref={canvas}
        role="img"
        aria-label={t.figure}
        width={DENSITY * pose.width}
        height={DENSITY * pose.height}
      />
      <footer>
        <IconButton icon={isPlaying ? "pause" : "play"} label={isPlaying ? t.pause : t.play} onClick={toggle} />
        <input type="range" aria-label={t.position} max={last} value={Math.floor(frame.value)} onInput={scrub} />
        <select aria-label={t.speed} value={speed} onChange={(event) => setSpeed(Number(event.currentTarget.value))}>
          {SPEEDS.map((choice) => (
            <option key={choice} value={choice}>
              {choice}×
            </option>
          ))}
        </select>
      </footer>
    </>
  );
}
