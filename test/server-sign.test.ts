// The sign routes, with the flags of koyu serve that feed them.
import { expect, it } from "vitest";
import { readWithPoseFormat, writeLexicon } from "./support/clips.ts";
import { scratchFolder } from "./support/files.ts";
import { serve } from "./support/server.ts";

const at = scratchFolder();
const { call } = await serve([
  ...["-g", at("english.tsv", "佐野\tSano")],
  ...["--sign-glossary", at("signs.tsv", "宮崎\t宮 先")],
  ...["--lexicon", writeLexicon(at("lexicon"), ["サ", "ノ", "宮", "先"])],
  ...["--signwriting", at("letters.tsv", "サ\tM508x508S20320493x493")],
]);

it("signs names from the sign glossary or by fingerspelling, and never as the English glossary spells them", async () => {
  const { lines, motion } = (await call("POST /koyu/sign", { text: "佐野さんは宮崎へ行く。" })).json;
  expect([motion, lines[0].language]).toEqual([true, "signed-japanese"]);
  expect(lines[0].names.map(({ target }) => target)).toEqual(["サノ", "宮, 先"]);
  expect(lines[0].signs[0].fingerspelling).toEqual([
    { letter: "サ", fsw: "M508x508S20320493x493", swu: expect.any(String) },
    { letter: "ノ" },
  ]);
});

it("finds names to sign, though names are off for English", async () => {
  const { lines } = (await (await serve(["--names", "off"])).call("POST /koyu/sign", { text: "佐野さんが来た。" }))
    .json;
  expect(lines[0].names.map(({ target }) => target)).toEqual(["サノ"]);
});

it("gives a .pose file, and says which glosses it lacks", async () => {
  const { pose, glosses } = (await call("POST /koyu/sign/pose", { glosses: ["サノ", "宮", "行く"] })).json;
  expect(glosses.map(({ shown }) => shown)).toEqual(["fingerspelled", "clip", "missing"]);
  expect(readWithPoseFormat(Buffer.from(pose, "base64")).body.frames.length).toBe(glosses[1].frames[0][1]);
  expect((await call("POST /koyu/sign/pose", { glosses: "行く" })).json.pose).toBeNull();
});
