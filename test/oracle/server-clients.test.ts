// DeepL's official clients, LibreTranslate's own Python client and koyu's service engines, against koyu serve.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import * as deepl from "deepl-node";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../support/files.ts";
import { serve } from "../support/server.ts";

const at = scratchFolder();
const run = promisify(execFile);
const KEY = "sesame";
const { url } = await serve(["--api-key", KEY, "-g", at("server.tsv", "一夜城\tOvernight Castle")]);
const SENTENCE = "川のこちらが犬山市です。";
const UNKNOWN_ID = "96ab91fd-e715-41a1-adeb-5d701f84a483";

describe("deepl-node", () => {
  const client = new deepl.DeepLClient(KEY, { serverUrl: url });
  const entries = (pairs) => new deepl.GlossaryEntries({ entries: pairs });
  const dictionary = (pairs) => ({ sourceLangCode: "ja", targetLangCode: "en", entries: entries(pairs) });
  const withGlossary = async (options) => (await client.translateText(SENTENCE, "ja", "en-US", options)).text;

  it("translates texts, and counts them", async () => {
    const before = (await client.getUsage()).character.count;
    const results = await client.translateText([`${SENTENCE}\r\n\n一夜城`, "Plain"], null, "en-GB", {
      modelType: "prefer_quality_optimized",
    });
    expect(results).toMatchObject([
      {
        text: expect.stringMatching(/^[ -~]*Inuyama[ -~]*\r\n\nOvernight Castle$/),
        detectedSourceLang: "ja",
        billedCharacters: 18,
      },
      { text: "Plain", detectedSourceLang: "en", modelTypeUsed: "quality_optimized" },
    ]);
    const usage = await client.getUsage();
    expect([usage.character.count - before, usage.anyLimitReached()]).toEqual([23, false]);
  });

  it("lists the languages", async () => {
    expect(await client.getSourceLanguages()).toMatchObject([{ code: "ja" }]);
    expect(await client.getTargetLanguages()).toMatchObject([{ code: "en-US" }, { code: "en-GB" }]);
    expect(await client.getGlossaryLanguagePairs()).toEqual([{ sourceLang: "ja", targetLang: "en" }]);
    expect((await client.getLanguageResources()).map(({ name }) => name)).toContain("translate_document");
  });

  it("gets the errors that it knows", async () => {
    await expect(new deepl.DeepLClient("wrong", { serverUrl: url }).getUsage()).rejects.toThrow(
      deepl.AuthorizationError,
    );
    await expect(client.translateText(SENTENCE, "de", "en-US")).rejects.toThrow("source_lang");
    await expect(client.translateText(SENTENCE, "ja", "de")).rejects.toThrow("target_lang");
    await expect(withGlossary({ formality: "more" })).rejects.toThrow("formality");
    await expect(withGlossary({ splitSentences: "sometimes" })).rejects.toThrow("split_sentences");
    await expect(client.getGlossary(UNKNOWN_ID)).rejects.toThrow(deepl.GlossaryNotFoundError);
    await expect(client.getGlossary("invalid_id")).rejects.toThrow(deepl.DeepLError);
  });

  it("reads a name as its context says, and joins lines when told to", async () => {
    const { text } = await client.translateText("東さんが来ました。", "ja", "en-US", {
      context: "東（ひんがし）さんは先生です。",
    });
    expect(text).toContain("Hingashi");
    const wrapped = await client.translateText("川のこちらが\n犬山市です。", "ja", "en-US", {
      splitSentences: "nonewlines",
    });
    expect(wrapped.text).toBe(await withGlossary({}));
  });

  it("keeps tags, with a glossary too", async () => {
    const glossary = await client.createGlossary("tags", "ja", "en", entries({ 犬山市: "Dog & Hill" }));
    const translate = async (text, options) =>
      (await client.translateText(text, "ja", "en-US", { glossary, ...options })).text;
    expect(await translate("<p>川のこちらが<b>犬山市</b>です。</p>", { tagHandling: "html" })).toMatch(
      /^<p>[ -~]*<b>Dog &amp; Hill<\/b>[ -~]*<\/p>$/,
    );
    expect(await translate("<x>猫</x>が犬山市にいます。", { tagHandling: "xml", ignoreTags: ["x", "y"] })).toContain(
      "<x>猫</x>",
    );
  });

  it("makes, uses, reads and deletes a v2 glossary of 10,000 entries", async () => {
    const pairs = {
      ...Object.fromEntries(Array.from({ length: 9999 }, (_, n) => [`用語${n}号`, `Term ${n}`])),
      犬山市: "Dog Hill",
    };
    const glossary = await client.createGlossary("地名", "ja", "en", entries(pairs));
    expect(glossary).toMatchObject({
      name: "地名",
      ready: true,
      sourceLang: "ja",
      targetLang: "en",
      entryCount: 10_000,
    });
    expect(await withGlossary({ glossary, context: "観光案内です。" })).toContain("Dog Hill");
    expect(await client.listGlossaries()).toContainEqual(await client.getGlossary(glossary.glossaryId));
    expect((await client.getGlossaryEntries(glossary)).entries()).toEqual(pairs);
    await client.deleteGlossary(glossary);
    await expect(withGlossary({ glossary })).rejects.toThrow(/glossary not found/);
  });

  it("edits a v3 glossary, and lets the first of several win", async () => {
    const glossary = await client.createMultilingualGlossary("v3", [dictionary({ 犬山市: "First", 猫: "cat" })]);
    const other = await client.createMultilingualGlossaryWithCsv("csv", "ja", "en", '犬山市,"Second, Too"');
    expect(await withGlossary({ glossaryIds: [other, glossary] })).toContain("Second, Too");
    const read = async () =>
      (await client.getMultilingualGlossaryDictionaryEntries(glossary, "ja", "en")).entries.entries();
    await client.updateMultilingualGlossaryDictionary(glossary, dictionary({ 犬山市: "Merged" }));
    expect(await read()).toEqual({ 猫: "cat", 犬山市: "Merged" });
    await client.replaceMultilingualGlossaryDictionary(glossary, dictionary({ 犬山市: "Replaced" }));
    expect([await read(), await withGlossary({ glossary })]).toEqual([
      { 犬山市: "Replaced" },
      expect.stringContaining("Replaced"),
    ]);
    expect((await client.updateMultilingualGlossaryName(glossary, "renamed")).name).toBe("renamed");
    await client.deleteMultilingualGlossaryDictionary(glossary, "ja", "en");
    await expect(read()).rejects.toThrow("No dictionary found for language pair");
    await client.deleteMultilingualGlossary(glossary);
    expect((await client.listMultilingualGlossaries()).map(({ name }) => name)).not.toContain("renamed");
  });

  it("translates a document with a glossary", async () => {
    const glossary = await client.createGlossary("subtitles", "ja", "en", entries({ 犬山市: "Doghill" }));
    const input = at("字幕.srt", `1\n00:00:01,000 --> 00:00:04,000\n${SENTENCE}\n`);
    const status = await client.translateDocument(input, at("out.srt"), "ja", "en-US", { glossary });
    expect(status).toMatchObject({ status: "done", billedCharacters: SENTENCE.length });
    expect(readFileSync(at("out.srt"), "utf8")).toMatch(/^1\n00:00:01,000 --> 00:00:04,000\n[ -~\n]*Doghill/);
  });
});

it("serves the Python clients of DeepL and LibreTranslate", async () => {
  const python = process.env.KOYU_PYTHON ?? ".venv/bin/python";
  const { stdout } = await run(python, ["test/oracle/server_clients.py", url, KEY, SENTENCE]);
  expect(JSON.parse(stdout)).toEqual({
    text: [expect.stringContaining("Inuyama"), "JA", SENTENCE.length],
    languages: [["JA"], ["EN-US", "EN-GB"]],
    pairs: [["ja", "en"]],
    limit_reached: false,
    v2: [{ 犬山市: "Dog Hill" }, expect.stringContaining("Dog Hill")],
    tags: expect.stringContaining("<b>Dog Hill</b>"),
    document: expect.stringMatching(/^<p>[ -~]*Dog Hill[ -~]*<\/p>$/),
    v3: ["renamed", "犬山市\tReplaced\n猫\tcat", expect.stringContaining("Replaced")],
    errors: ["AuthorizationException", "GlossaryNotFoundException", "GlossaryNotFoundException", "DeepLException"],
    libre: [expect.stringContaining("Overnight Castle"), "ja", ["ja", "en"]],
  });
});

it.each(["deepl", "libretranslate"])("serves koyu translate --engine %s", async (engine) => {
  const flags = [
    "--engine",
    engine,
    "--engine-url",
    url,
    "-g",
    at("own.tsv", "犬山市\tDoghill\tplace"),
    "--threads",
    "1",
  ];
  const env = { ...process.env, DEEPL_AUTH_KEY: KEY, LIBRETRANSLATE_API_KEY: KEY };
  const { stdout } = await run(process.execPath, ["dist/cli/main.js", "translate", "--text", SENTENCE, ...flags], {
    env,
  });
  expect(stdout).toMatch(/^[ -~]*Doghill[ -~]*\n$/);
});
