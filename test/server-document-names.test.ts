// The route that gives the web page a file's translation and its names.
import { expect, it } from "vitest";
import { serveHere, upload } from "./support/server.ts";
import { literal, translatorOn } from "./support/word-engines.ts";

const { call } = await serveHere((await translatorOn(literal, { 犬山: "Inuyama", 奈良: "Nara" })).translator);

it("gives a file's opening, each later line that brings a name, and one download", async () => {
  const text = `${"犬山のねこ\n\n".repeat(250)}奈良のしか\n奈良のさる\n`;
  const { opening, later, line_count, download } = (await call("POST /koyu/document", upload("a.txt", text))).json;
  expect([opening.length, line_count]).toEqual([200, 252]);
  expect(later).toMatchObject([{ text: "Nara deer", names: [{ source: "奈良", targetSpan: [0, 4] }] }]);
  expect((await call(`GET /${download}`)).text).toBe(`${"Inuyama cat\n\n".repeat(250)}Nara deer\nNara monkey\n`);
  expect((await call(`GET /${download}`)).status).toBe(404);
});
