// The .pose format of pose-format: reads versions 0.1 and 0.2, and writes 0.2. All numbers are little-endian.

export interface Component {
  readonly name: string;
  readonly points: readonly string[];
  /** Pairs of indices into `points`. */
  readonly limbs: readonly (readonly number[])[];
  readonly colours: readonly (readonly number[])[];
}

/** x, y, z and a confidence for each point of each component in turn. A point with no confidence was not seen. */
export type Frame = Float32Array;
export const STRIDE = 4;
export const CONFIDENCE = 3;

/** One person's motion. */
export interface Pose {
  readonly width: number;
  readonly height: number;
  readonly components: readonly Component[];
  readonly fps: number;
  readonly frames: readonly Frame[];
}

const WRITTEN_VERSION = 0.2;

export const pointCount = (components: readonly Component[]): number =>
  components.reduce((sum, { points }) => sum + points.length, 0);

function reader(file: Buffer) {
  let at = 0;
  const take = (length: number): number => {
    if (at + length > file.length) throw new Error("the .pose file is cut short");
    at += length;
    return at - length;
  };
  const u16 = (): number => file.readUInt16LE(take(2));
  return {
    u16,
    u32: (): number => file.readUInt32LE(take(4)),
    f32: (): number => file.readFloatLE(take(4)),
    text(): string {
      const start = take(u16());
      return file.toString("utf8", start, at);
    },
    rest: (): Buffer => file.subarray(at),
  };
}

const times = <T>(length: number, read: () => T): T[] => Array.from({ length }, read);

/** Of several people, only the first is kept. */
export function decodePose(file: Buffer): Pose {
  const { u16, u32, f32, text, rest } = reader(file);
  const version = f32().toFixed(1);
  if (version !== "0.1" && version !== "0.2") throw new Error("is not a .pose file of version 0.1 or 0.2");
  const [width, height, , componentCount] = times(4, u16);
  let dims = 0;
  const components = times(componentCount, (): Component => {
    const name = text();
    dims = Math.max(dims, text().length - 1);
    const [points, limbs, colours] = times(3, u16);
    return {
      name,
      points: times(points, text),
      limbs: times(limbs, () => times(2, u16)),
      colours: times(colours, () => times(3, u16)),
    };
  });
  const [fps, frameCount] = version === "0.1" ? times(2, u16) : [f32(), u32()];
  const [people, points, body] = [u16(), pointCount(components), rest()];
  if (!(fps >= 1 && fps <= 1000) || frameCount * people * points === 0 || dims < 2) throw new Error("holds no motion");
  if (body.length < 4 * frameCount * people * points * (dims + 1)) throw new Error("the .pose file is cut short");
  const frames = Array.from({ length: frameCount }, (_, index) => {
    const frame = new Float32Array(points * STRIDE);
    for (let point = 0; point < points; point++) {
      const at = index * people * points + point;
      const values = [0, 1, 2].map((axis) => (axis < dims ? body.readFloatLE(4 * (at * dims + axis)) : 0));
      values.push(body.readFloatLE(4 * (frameCount * people * points * dims + at)));
      if (values.every(Number.isFinite)) frame.set(values, point * STRIDE);
    }
    return frame;
  });
  return { width, height, components, fps, frames };
}

export function encodePose({ width, height, components, fps, frames }: Pose): Buffer {
  const bytes = (array: Uint16Array | Uint32Array | Float32Array): Buffer => Buffer.from(array.buffer);
  const u16 = (...values: number[]): Buffer => bytes(Uint16Array.from(values));
  const text = (value: string): Buffer[] => [u16(Buffer.byteLength(value)), Buffer.from(value)];
  const count = pointCount(components);
  const coordinates = new Float32Array(frames.length * count * 3);
  const confidences = new Float32Array(frames.length * count);
  for (const [index, frame] of frames.entries()) {
    for (let point = 0; point < count; point++) {
      const at = index * count + point;
      for (let axis = 0; axis < 3; axis++) coordinates[3 * at + axis] = frame[point * STRIDE + axis];
      confidences[at] = frame[point * STRIDE + CONFIDENCE];
    }
  }
  return Buffer.concat([
    bytes(Float32Array.of(WRITTEN_VERSION)),
    u16(width, height, width, components.length),
    ...components.flatMap(({ name, points, limbs, colours }) => [
      ...text(name),
      ...text("XYZC"),
      u16(points.length, limbs.length, colours.length),
      ...points.flatMap(text),
      u16(...limbs.flat(), ...colours.flat()),
    ]),
    bytes(Float32Array.of(fps)),
    bytes(Uint32Array.of(frames.length)),
    u16(1),
    bytes(coordinates),
    bytes(confidences),
  ]);
}
