// Stored glossaries: koyu's own routes for them, and what a crash leaves.
import { mkdirSync } from "node:fs";
import fc from "fast-check";
import Database from "libsql";
import { afterAll, expect, it, vi } from "vitest";
import { createTranslator } from "../src/index.ts";
import { scratchFolder } from "./support/files.ts";
import { serve, serveHere, upload } from "./support/server.ts";

const at = scratchFolder();
const translator = await createTranslator({ threads: 1 });
afterAll(() => translator.close());
const { call } = await serveHere(translator);

async function newGlossary(send = call) {
  const id = (await send("POST /koyu/glossaries", { name: "名前" })).json.glossary_id;
  return { id, path: `/koyu/glossaries/${id}` };
}

it("translates with each edit at once, and offers a name's other readings", async () => {
  const { id, path } = await newGlossary();
  const kobe = async () => {
    const { lines } = (await call("POST /koyu/translate", { text: "\n明日は神戸に行きます。", glossary_id: id })).json;
    expect(lines.map(({ source }) => source)).toEqual(["", "明日は神戸に行きます。"]);
    expect(lines[1].text.slice(...lines[1].names[0].targetSpan)).toBe(lines[1].names[0].target);
    return lines[1].names[0];
  };
  expect(await kobe()).toMatchObject({ target: "Kobe", alternatives: expect.arrayContaining(["Godo"]) });
  await call(`PUT ${path}/entries`, { source: "神戸", target: "Godo", class: "place" });
  expect(await kobe()).toMatchObject({
    target: "Godo",
    origin: "glossary",
    alternatives: expect.arrayContaining(["Kobe"]),
  });
  await call(`DELETE ${path}/entries?source=神戸`);
  expect((await kobe()).target).toBe("Kobe");
});

it("repairs and checks a translation with a stored glossary", async () => {
  const { id, path } = await newGlossary();
  await call(`PUT ${path}/entries`, { source: "犬山市", target: "Inuyama City", class: "place" });
  const pair = { source: "犬山市に行きます。", translation: "I will go to Inuyana City.", glossary_id: id };
  expect((await call("POST /koyu/repair", pair)).json.lines).toMatchObject([
    { text: "I will go to Inuyama City.", names: [{ status: "replaced" }] },
  ]);
  expect((await call("POST /koyu/check", pair)).json.faults).toMatchObject([{ line: 1, kind: "missed-name" }]);
  const padded = await call("POST /koyu/check", { ...pair, translation: [pair.translation, ""].flat() });
  expect(padded.json.faults).toMatchObject([{ line: 1 }]);
  const uneven = await call("POST /koyu/check", { ...pair, translation: ["One.", "Two."] });
  expect([uneven.status, uneven.json.message]).toEqual([400, expect.stringContaining("has 2")]);
});

it("keeps an entry's class through an edit that gives none", async () => {
  const { id, path } = await newGlossary();
  const entries = async () => (await call(`GET ${path}/entries`)).json.entries;
  await call(`PUT ${path}/entries`, { source: "東", target: "Azuma", class: "surname" });
  await call(`PATCH /v3/glossaries/${id}`, {
    dictionaries: [{ source_lang: "ja", target_lang: "en", entries: "東\tHigashi" }],
  });
  expect(await entries()).toEqual([{ source: "東", target: "Higashi", class: "surname" }]);
  await call(`PUT ${path}/entries`, { source: "東", target: "Higashi", class: "" });
  expect(await entries()).toEqual([{ source: "東", target: "Higashi" }]);
});

it("imports a file as Excel saves it, searches it, and changes nothing for a bad one", async () => {
  const { path } = await newGlossary();
  const utf16 = Buffer.from("\ufeff英語\t日本語\r\nKobe\t神戸\r\nGodo Station\t神戸駅\r\nNara\t奈良\r\n", "utf16le");
  expect((await call(`POST ${path}/import`, upload("用語.txt", utf16))).json.entry_count).toBe(3);
  const bad = await call(`POST ${path}/import`, upload("用語.csv", "京都,Kyoto\n大阪,\n", { replace: "1" }));
  expect([bad.status, bad.json.message]).toEqual([400, expect.stringMatching(/^用語\.csv:2: /)]);
  expect((await call(`GET ${path}/entries?search=神戸&offset=1`)).json).toEqual({
    total: 2,
    entries: [{ source: "神戸", target: "Kobe" }],
  });
  expect((await call(`GET ${path}/entries?search=NARA`)).json.total).toBe(1);
});

it("exports what it can import again, with no cell that a spreadsheet would run", async () => {
  const target = fc
    .array(fc.constantFrom(..."ab,;|\"'=+@#é"), { minLength: 1, maxLength: 6 })
    .map((letters) => letters.join(""));
  const [from, to] = [await newGlossary(), await newGlossary()];
  await fc.assert(
    fc.asyncProperty(target, target, fc.constantFrom("csv", "tsv"), async (first, second, format) => {
      await call(`PUT ${from.path}/entries`, { source: "一", target: first, class: "place" });
      await call(`PUT ${from.path}/entries`, { source: "二", target: second });
      const { text } = await call(`GET ${from.path}/export?format=${format}`);
      expect(text).not.toMatch(/^.[,\t]"?[=+@]/m);
      await call(`POST ${to.path}/import`, upload(`g.${format}`, text, { replace: "1" }));
      expect((await call(`GET ${to.path}/entries`)).json).toEqual((await call(`GET ${from.path}/entries`)).json);
    }),
    { numRuns: 40 },
  );
});

it.each([
  ["名前\tname\n\n犬 \t dog\r\n", "tsv", 201, "名前\tname\n犬\tdog"],
  ['"青葉, 株","Aoba, Inc.",ja,en\nHund,dog,de,en', "csv", 201, "青葉, 株\tAoba, Inc."],
  ["青葉,Aoba, Inc.", "csv", 400, "row 1 has more than"],
  ["犬\tdog\n犬\thound", "tsv", 400, "row 2 gives 犬 a second target"],
  ["犬\tdog\n猫", "tsv", 400, "row 2 needs"],
  ["犬\tdo\0g", "tsv", 400, "control character"],
  ["", "tsv", 400, "none"],
])("reads DeepL's entries %j as %s", async (entries, entries_format, status, expected) => {
  const reply = await call("POST /v2/glossaries", {
    name: "g",
    source_lang: "ja",
    target_lang: "en",
    entries,
    entries_format,
  });
  expect(reply.status).toBe(status);
  if (status === 201) expect((await call(`GET /v2/glossaries/${reply.json.glossary_id}/entries`)).text).toBe(expected);
  else expect(reply.json.message).toContain(expected);
});

it("loses no acknowledged write to kill -9, and keeps no half of one", async () => {
  const flags = ["--data-dir", at("crashes"), "--names", "off"];
  let server = await serve(flags);
  const { id } = await newGlossary(server.call);
  const acknowledged = [];
  let next = 0;
  for (let crash = 1; crash <= 3; crash++) {
    const { call: send } = server;
    const write = async () => {
      for (;;) {
        const batch = next++;
        const entries = Array.from({ length: 200 }, (_, row) => `語${batch}-${row}\t${batch}`).join("\n");
        const { status } = await send(`PATCH /v3/glossaries/${id}`, {
          dictionaries: [{ source_lang: "ja", target_lang: "en", entries }],
        });
        if (status === 200) acknowledged.push(batch);
      }
    };
    const writers = Promise.allSettled([write(), write(), write(), write()]);
    const enough = acknowledged.length + 15;
    await vi.waitUntil(() => acknowledged.length > enough, { timeout: 60_000, interval: 7 });
    await server.stop("SIGKILL");
    await writers;
    server = await serve(flags);
    const rows = new Map();
    for (const batch of (await server.call(`GET /v2/glossaries/${id}/entries`)).text.match(/(?<=\t)\d+/g))
      rows.set(Number(batch), (rows.get(Number(batch)) ?? 0) + 1);
    expect([...rows.keys()]).toEqual(expect.arrayContaining(acknowledged));
    expect(new Set(rows.values())).toEqual(new Set([200]));
  }
});

it("refuses a store that a newer koyu wrote, or that is no database", async () => {
  for (const folder of ["newer", "damaged"]) mkdirSync(at(folder));
  new Database(at("newer/glossaries.sqlite")).exec("PRAGMA user_version = 2");
  at("damaged/glossaries.sqlite", "some other file, long enough to be taken for a header");
  await expect(serveHere(translator, { dataDir: at("newer") })).rejects.toThrow(/glossaries.sqlite: .*newer koyu/);
  await expect(serveHere(translator, { dataDir: at("damaged") })).rejects.toThrow(
    /glossaries.sqlite: .*not a database/,
  );
});
