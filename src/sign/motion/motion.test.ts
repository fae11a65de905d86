import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { figure, readWithPoseFormat, writeLexicon } from "../../../test/support/clips.ts";
import { scratchFolder } from "../../../test/support/files.ts";
import { readClip, readLexicon } from "./lexicon.ts";
import { MOST_CLIPS, motionOf } from "./motion.ts";
import { decodePose, encodePose } from "./pose-file.ts";

const at = scratchFolder();
const WORDS = ["雨", "行く1", "Pizza"];
const LETTERS = ["か", "ン", "゛", "ね", "コ", "ヤ", "n"];
writeLexicon(at("words"), WORDS);
writeLexicon(at("letters"), LETTERS, { fps: 30, scale: 2, shift: 90, face: ["1", "0", "2"] });
const lexicon = await readLexicon(at("words"), at("letters"));

it("writes what pose-format reads, and reads it back", () => {
  const pose = figure(1);
  const bytes = encodePose(pose);
  expect(decodePose(bytes)).toEqual(pose);
  const { header, body } = readWithPoseFormat(bytes);
  expect(header.components[0]).toMatchObject({
    name: "POSE_LANDMARKS",
    format: "XYZC",
    points: pose.components[0].points,
  });
  expect([body.fps, body._frames]).toEqual([25, 37]);
  expect(body.frames[9].people[0].POSE_LANDMARKS[5]).toEqual({
    X: pose.frames[9][20],
    Y: pose.frames[9][21],
    Z: 0,
    C: 1,
  });
});

it("reads version 0.1, whose body begins with three 16-bit numbers", () => {
  const pose = figure(2);
  const bytes = encodePose(pose);
  const { headerLength } = readWithPoseFormat(bytes).header;
  const parts = [
    Float32Array.of(0.1),
    bytes.subarray(4, headerLength),
    Uint16Array.of(25, 37, 1),
    bytes.subarray(headerLength + 10),
  ];
  expect(
    decodePose(Buffer.concat(parts.map((part) => (Buffer.isBuffer(part) ? part : Buffer.from(part.buffer))))),
  ).toEqual(pose);
});

it("refuses a file that is cut short anywhere", () => {
  const bytes = encodePose(figure(3));
  fc.assert(
    fc.property(
      fc.nat(bytes.length - 1),
      (length) => void expect(() => decodePose(bytes.subarray(0, length))).toThrow("cut short"),
    ),
  );
});

it("moves no joint faster at a join than inside the clips, whatever their size, place and frame rate", async () => {
  const glosses = fc.array(fc.constantFrom(...WORDS, "猫", "ガン"), { minLength: 2, maxLength: 4 });
  const holds = async (chosen) => {
    const motion = await motionOf(chosen, lexicon);
    const { frames } = decodePose(Buffer.from(motion.pose));
    const ranges = motion.glosses.flatMap((gloss) => gloss.frames);
    for (let point = 0; point < frames[0].length; point += 4) {
      const steps = frames.slice(1).map((frame, index) => ({
        length: Math.hypot(frame[point] - frames[index][point], frame[point + 1] - frames[index][point + 1]),
        inside: ranges.some(([start, end]) => start <= index && index + 1 < end),
      }));
      const longest = (inside) =>
        Math.max(...steps.filter((step) => step.inside === inside).map(({ length }) => length));
      expect(longest(false)).toBeLessThanOrEqual(longest(true) + 1e-3);
    }
  };
  await fc.assert(fc.asyncProperty(glosses, holds), { numRuns: 30 });
});

it("keeps the points that all clips have, and cuts the rests", async () => {
  const { header, body } = readWithPoseFormat((await motionOf(["雨", "猫"], lexicon)).pose);
  expect(header.components[1].points).toEqual(["0", "1"]);
  expect(body.fps).toBe(30);
  for (let index = 0; index < body._frames; index++) {
    const [left, right, , elbow, , wrist] = body.frames[index].people[0].POSE_LANDMARKS;
    expect(left.X - right.X).toBeCloseTo(150, 1);
    expect(wrist.Y).toBeLessThan(elbow.Y);
  }
});

it.each([
  ["雨", "clip", 1],
  ["pizza", "clip", 1],
  ["行く2", "clip", 1],
  ["猫", "fingerspelled", 2],
  ["ガン", "fingerspelled", 3],
  ["こんや", "fingerspelled", 3],
  ["キャン", "missing", 0, "letters キ ャ"],
  ["pt3", "missing", 0, "function sign"],
  ["N", "missing", 0, "function sign"],
  ["[頭を下げる]", "missing", 0, "function sign"],
  ["OOV", "missing", 0, "no gloss"],
  ["𠮷", "missing", 0, "no known reading"],
])("shows %s as %s", async (gloss, shown, clips, reason) => {
  const { pose, glosses } = await motionOf([gloss], lexicon);
  expect(glosses).toMatchObject([{ gloss, shown, ...(reason && { reason: expect.stringContaining(reason) }) }]);
  expect(glosses[0].frames).toHaveLength(clips);
  expect(pose === undefined).toBe(clips === 0);
});

it("reads an index as a spreadsheet saves it, with priorities and times", async () => {
  writeLexicon(at("saved"), ["a", "b"]);
  at(
    "saved/index.csv",
    "\ufeffMy signs;;;;\r\n;;;;\r\nGloss;Path;Start;End;Priority\r\n雨;0.pose;;;2\r\n雨; .\\1.pose ;200;600;1\r\n",
  );
  const { frames } = await readClip((await readLexicon(at("saved"))).signs.find("雨"));
  expect(frames).toEqual(decodePose(readFileSync(at("saved/1.pose"))).frames.slice(5, 15));
});

it.each([
  ["file,sign\n0.pose,雨", "index.csv: needs a header"],
  ["path,glosses,start\n0.pose,雨,soon", "index.csv:2: start must be a plain number"],
  ["path,glosses\n,雨", "index.csv:2: needs a path"],
  ["path,glosses\nabsent.pose,雨", "absent.pose: no such file"],
  ["path,glosses\nindex.csv,雨", "index.csv: is not a .pose file"],
  ["path,glosses,start\n0.pose,雨,9000", "0.pose: has no frames"],
])("names the fault in the index %j", async (index, cause) => {
  writeLexicon(at("faulty"), ["雨"]);
  at("faulty/index.csv", index);
  await expect(readLexicon(at("faulty")).then((faulty) => motionOf(["雨"], faulty))).rejects.toThrow(cause);
});

it("refuses more clips than a file holds", async () => {
  await expect(motionOf(Array(MOST_CLIPS + 1).fill("雨"), lexicon)).rejects.toThrow("at most 1,500");
});
