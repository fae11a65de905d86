// The built command on documents and folders, and at its limits.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, rmSync, truncateSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, it } from "vitest";
import { docx, partOf, run, zip } from "./support/archives.ts";
import { scratchFolder } from "./support/files.ts";

const at = scratchFolder();
const read = (name) => readFileSync(at(name), "utf8");

/** The heap is capped, so that a limit that is checked too late shows as a crash. */
const koyu = (command, ...args) =>
  new Promise((resolve) => {
    const line = ["--max-old-space-size=256", "dist/cli/main.js", command, "--threads", "1", ...args];
    const child = execFile(process.execPath, line, { timeout: 120_000 }, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
    child.stdin.end();
  });

const cue = (text) => `1\n00:00:01,000 --> 00:00:02,000\n${text}\n`;

it("prints a document, takes its format from a flag, and gives its passages as JSON", async () => {
  const flags = ["-g", "examples/names.csv", "--format", "html", "--text", "<p><b>犬山</b>市です。</p>"];
  expect((await koyu("translate", ...flags)).stdout).toMatch(/^<p>[^<]*<b>Inuyama City<\/b>[^<]*<\/p>\n$/);
  expect(JSON.parse((await koyu("translate", ...flags, "--json")).stdout)).toMatchObject({
    source: "犬山市です。",
    names: [{ sourceSpan: [0, 3], target: "Inuyama City" }],
  });
});

it("translates a folder with one spelling, goes on past a bad file, and then does only what is left", async () => {
  mkdirSync(at("in/sub"), { recursive: true });
  at("in/1.SRT", cue("東雲さんが来た。"));
  at("in/2.txt", "東雲さんは先生です。\n");
  at("in/bad.srt", "猫");
  at("in/picture.png", "猫");
  at("in/sub/3.docx", await docx(`<w:p>${run("東雲（とううん）さんが笑った。")}</w:p>`));
  const args = [at("in"), "-o", at("in/en"), "-g", at("in/names.txt", "猫\tTama")];
  expect(await koyu("translate", ...args)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^koyu: .*bad\.srt:1: .*\n$/),
  });
  expect(readdirSync(at("in/en"), { recursive: true }).sort()).toEqual([
    ".koyu-finished",
    "1.SRT",
    "2.txt",
    "sub",
    "sub/3.docx",
  ]);
  const word = await partOf(readFileSync(at("in/en/sub/3.docx")), "word/document.xml");
  for (const text of [read("in/en/1.SRT"), read("in/en/2.txt"), word]) expect(text).toContain("Toun");

  at("in/en/1.SRT", "corrected");
  at("in/2.txt", "東雲さんは医者です。\n");
  rmSync(at("in/bad.srt"));
  expect(await koyu("translate", ...args)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("skipped 2 files"),
  });
  expect([read("in/en/1.SRT"), read("in/en/2.txt")]).toEqual(["corrected", expect.stringMatching(/Toun.*doctor/)]);

  at("in/names.txt", "東雲\tDawn");
  await koyu("translate", ...args);
  expect(read("in/en/1.SRT")).toContain("Dawn");
});

it("lists the names of documents", async () => {
  const files = [at("a.html", '<p title="京都"><b>河</b>野さんが来た。'), at("b.srt", cue("河野さん、おはよう。"))];
  expect((await koyu("names", ...files)).stdout).toMatch(/^ja\t.*\n河野\tKono\tperson\t2\t.*\n$/);
});

it("keeps the finished lines beside the output when a service fails", async () => {
  const service = createServer(async (request, response) => {
    const texts = [(await json(request)).q].flat();
    const isRefused = texts.some((text) => text.includes("だめ"));
    response.writeHead(isRefused ? 403 : 200, { "content-type": "application/json" });
    response.end(JSON.stringify(isRefused ? { error: "quota" } : { translatedText: texts.map(() => "Fine.") }));
  }).listen(0, "127.0.0.1");
  await once(service, "listening");
  const engine = ["--engine", "libretranslate", "--engine-url", `http://127.0.0.1:${service.address().port}`];
  const lines = Array.from(
    { length: 900 },
    (_, index) => `<i>ねこ${String.fromCharCode(0x3041 + (index % 30), 0x3061 + index / 30)}です。</i>\n`,
  );
  const input = at("long.txt", `${lines.join("")}だめです。\n`);
  const { status, stderr } = await koyu(
    "translate",
    input,
    "-o",
    at("out.txt", "earlier"),
    "--names",
    "off",
    ...engine,
  );
  service.close();
  const [, count] = /quota.*the first (\d+) lines are in .*out\.unfinished\.txt/.exec(stderr);
  expect([status, read("out.txt"), read("out.unfinished.txt")]).toEqual([1, "earlier", "<i>Fine.</i>\n".repeat(count)]);
});

function large(name, megabytes) {
  truncateSync(at(name, ""), megabytes * 2 ** 20 + 1);
  return at(name);
}

/** An archive that declares another size for its entry than the true one. */
async function declaring(size) {
  const bytes = await zip({ "word/document.xml": "a".repeat(2 ** 20) });
  bytes.writeUInt32LE(size, bytes.lastIndexOf("PK\x01\x02") + 24);
  return bytes;
}

it.each([
  [() => [large("large.html", 100)], 1, "large.html: too large: the limit is 100 MB"],
  [async () => [at("full.docx", await declaring(500 * 2 ** 20 + 1))], 1, "the limit is 500 MB unzipped"],
  [async () => [at("false.docx", await declaring(10))], 1, "false.docx: not a sound zip archive"],
  [() => [at("deep.html", `\n${"<b>".repeat(100_000)}猫`)], 1, "deep.html:2: nested more than 500 levels"],
  [() => [at("deep.md", `${"> ".repeat(100_000)}猫`)], 1, "deep.md:1: nested more than 500 levels"],
  [() => [at("long.html", `\n<p>${"あ".repeat(1_000_001)}`)], 1, "long.html:2: a line holds at most 1,000,000"],
  [
    () => ["-g", at("many.tsv", "猫\tc\n".repeat(2_000_200))],
    1,
    "many.tsv: a glossary holds at most 2,000,000 entries",
  ],
  [() => [at("a.md", ""), at("b.md", "")], 2, "name a folder for the translations with -o"],
  [() => [at("a.md", ""), "-o", at()], 2, "a.md: the output would overwrite an input"],
  [() => [at("a.md", ""), at("a.md"), "-o", at("twice")], 2, "would both be written to"],
])("refuses in one line, case %#", async (args, status, cause) => {
  const result = await koyu("translate", ...(await args()));
  expect({ ...result, stderr: result.stderr.trimEnd().split("\n") }).toEqual({
    status,
    stdout: "",
    stderr: [expect.stringContaining(cause)],
  });
});

it("takes a document nested as deeply as the limit allows", async () => {
  const [open, close] = ["<b>".repeat(500), "</b>".repeat(500)];
  const { stdout } = await koyu(
    "translate",
    at("nested.html", `${open}犬山市${close}です。`),
    "-g",
    "examples/names.csv",
  );
  expect(stdout).toContain(`${open}Inuyama City${close}`);
});
