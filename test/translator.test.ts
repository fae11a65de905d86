// The library, on the bundled model.
import fc from "fast-check";
import { afterAll, describe, expect, it } from "vitest";
import { createTranslator, InputError, LimitError, UsageError } from "../src/index.ts";

const glossary = Object.entries({
  犬山市: "Inuyama City",
  月雫: "Shizuku",
  蓮見: "Hasumi",
  柊: "Hiiragi",
  楓: "Kaede",
  ドル屋: "Cash$&Co",
  "(株)青葉": "Aoba Inc.",
  ガンダ: "Ganda",
  𠮷田: "Yoshida",
}).map(([source, target]) => ({ source, target }));

const translator = await createTranslator({ glossary, threads: 2 });
const swapper = await createTranslator({ glossary, method: "swap", threads: 1 });
afterAll(() => Promise.all([translator.close(), swapper.close()]));
const english = async (text) => (await translator.translate(text)).text;

const WORDS = [
  ..."はがをのと、、。！「」 ★\t",
  "駅",
  "行きました",
  "好きです",
  "いやいや",
  "三百円",
  "{name}",
  "ｶﾞﾝﾀﾞ",
  ...glossary.map(({ source }) => source),
];
const anyLine = fc.string({ unit: fc.constantFrom(...WORDS), maxLength: 30, size: "max" });

describe.each([
  ["slot", translator],
  ["swap", swapper],
])("the %s method", (method, engine) => {
  it("places a name and reports it", async () => {
    const { text, names } = await engine.translate("川のこちらが犬山市です。");
    const start = text.indexOf("Inuyama City");
    expect(names).toEqual([
      {
        source: "犬山市",
        sourceSpan: [6, 9],
        target: "Inuyama City",
        targetSpan: [start, start + 12],
        class: "place",
        origin: "glossary",
        method,
      },
    ]);
  });

  it("places every name and variable of any line, with true spans", async () => {
    for (const { source, text, names } of await engine.translate(fc.sample(anyLine, 150))) {
      for (const name of names) {
        expect(source.slice(...name.sourceSpan)).toBe(name.source);
        expect(name.targetSpan && text.slice(...name.targetSpan), source).toBe(name.target);
      }
      expect(text.split("{name}").length, source).toBe(source.split("{name}").length);
      expect(text, source).not.toMatch(/<slot|[ぁ-ん]/);
    }
  });
});

it.each(["align", "placeholder"])("places every name when %s is tried first", async (method) => {
  const own = await createTranslator({ glossary, method, threads: 1 });
  const results = await own.translate(["蓮見さんは東京に行きました。", ...fc.sample(anyLine, 15)]).finally(own.close);
  if (method === "align") expect(results[0].names[1]).toMatchObject({ target: "Tokyo", method });
  for (const { source, text, names } of results) {
    for (const name of names) expect(name.targetSpan && text.slice(...name.targetSpan), source).toBe(name.target);
    expect(text, source).not.toMatch(/<slot|PERSON|PLACE/);
  }
});

it.each([
  ["月雫は窓を開けた。月雫が笑った。", /Shizuku.*window.*Shizuku/],
  ["蓮見！", /^Hasumi!$/],
  ["ドル屋で会いましょう。", /Cash\$&Co/],
  ["ｶﾞﾝﾀﾞは𠮷田さんの友達です。", /Ganda.*Yoshida/],
  ["この町の人口は三十二万四千人です。", /population.*324,000/],
  ["{{user}}さんが{{city}}に着きました。", /\{\{user\}\}.*\{\{city\}\}/],
  ["https://example.com/a_b?x=1 を見てください。", /https:\/\/example\.com\/a_b\?x=1/],
  ["「雨だ。家に帰ろう。」", /^".*rain.*home.*"$/i],
  ["  - 猫が好きです。😊", /^ {2}- I (like|love) cats\. 😊$/],
  ["猫\t犬", /^cat\tdog$/i],
])("translates %s", async (source, pattern) => expect(await english(source)).toMatch(pattern));

it.each(["", "  ", "Plain English, ＷＩＤＥ too.", "12:30 → 13:00"])("passes %j through", async (line) => {
  expect(await english(line)).toBe(line);
});

it("does not run away on repetition", async () => {
  expect(await english("いやいやいやいやいやいやいやいやいやいや、無理無理無理無理。")).not.toMatch(
    /\b(\w+)(\W+\1\b){5}/i,
  );
});

it("drops nothing from a long line or a long list", async () => {
  const numbers = Array.from({ length: 60 }, (_, index) => String(100 + index));
  for (const joint of ["円を払い、", "円です。", "と"]) {
    expect((await english(numbers.join(joint))).match(/\b1\d\d/g).sort()).toEqual(numbers);
  }
});

it.each(["うそでしょ…なんでここにいるの？", "えっと…それは……", "行かないで…！"])(
  "gives %s ellipses of three dots",
  async (line) => {
    expect(new Set((await english(line)).match(/\.{2,}/g))).toEqual(new Set(["..."]));
  },
);

it("translates a sentence alike in any batch and on any number of threads", async () => {
  const lines = fc.sample(anyLine, 100);
  const alone = await createTranslator({ glossary, threads: 1 });
  const oneByOne = [];
  for (const line of lines) oneByOne.push(await alone.translate(line));
  await alone.close();
  expect(await translator.translate(lines)).toEqual(oneByOne);
});

it("stops when aborted, and works on afterwards", async () => {
  const stop = new AbortController();
  const work = translator.translate(Array(100_000).fill("猫が好きです。"), { signal: stop.signal });
  setTimeout(() => stop.abort(), 50);
  await expect(work).rejects.toMatchObject({ name: "AbortError" });
  expect(await english("猫が好きです。")).toMatch(/cats/);
});

it("throws typed errors", async () => {
  await expect(translator.translate("あ".repeat(1_000_001))).rejects.toBeInstanceOf(LimitError);
  await expect(translator.translate(5)).rejects.toBeInstanceOf(UsageError);
  await expect(createTranslator({ beam: 0 })).rejects.toBeInstanceOf(UsageError);
  await expect(createTranslator({ glossary: [{ source: "", target: "x" }] })).rejects.toBeInstanceOf(InputError);
});

it.each(["猫が好きです。", "<b>猫</b>が好きです。"])("finishes %s when closed, then refuses more", async (line) => {
  const closing = await createTranslator({ threads: 1 });
  const [{ text }] = await Promise.all([closing.translate(line), closing.close()]);
  expect(text).toMatch(/cats/);
  await expect(closing.translate("猫")).rejects.toThrow("closed");
});
