// Draws a frame of a pose as a stick figure.
import { CONFIDENCE, type Component, type Frame, type Pose, STRIDE } from "../../sign/motion/pose-file.ts";

/** A file's own colours are for debugging. Each hand has one here, so that crossed hands can be told apart. */
const STROKES: readonly { part: RegExp; colour: string; width: number }[] = [
  { part: /left.*hand|hand.*left/i, colour: "#7cc4ff", width: 4 },
  { part: /hand/i, colour: "#ff9d7e", width: 4 },
  { part: /face/i, colour: "#e8e2d8", width: 1.2 },
];
const BODY = { colour: "#8d939e", width: 7 };

/** A body tracker's rough face and fingers, which would lie over the finer ones. */
const ROUGH = /EYE|EAR|NOSE|MOUTH|PINKY|INDEX|THUMB/i;

function drawPart(context: CanvasRenderingContext2D, { name, points, limbs }: Component, values: Frame): void {
  const stroke = STROKES.find(({ part }) => part.test(name));
  const isShown = (point: number): boolean =>
    values[point * STRIDE + CONFIDENCE] > 0 && (stroke !== undefined || !ROUGH.test(points[point]));
  context.beginPath();
  for (const [from, to] of limbs.filter((limb) => limb.every(isShown))) {
    context.moveTo(values[from * STRIDE], values[from * STRIDE + 1]);
    context.lineTo(values[to * STRIDE], values[to * STRIDE + 1]);
  }
  const { colour, width } = stroke ?? BODY;
  Object.assign(context, { strokeStyle: colour, lineWidth: width, lineCap: "round" }).stroke();
}

export function drawPose(canvas: HTMLCanvasElement, { width, components, frames }: Pose, index: number): void {
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.reset();
  context.scale(canvas.width / width, canvas.width / width);
  let values = frames[Math.min(Math.floor(index), frames.length - 1)];
  for (const component of components) {
    drawPart(context, component, values);
    values = values.subarray(component.points.length * STRIDE);
  }
}
