// Writes the bundled model's training and dev sets to runs/data. Usage: prepare.ts DATA_FOLDER EDICT_FILE
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { type Pair, readPairs } from "../../src/io/read-pairs.ts";
import { fold } from "../../src/japanese/fold.ts";
import { Random } from "../../src/tensor/random.ts";
import { addTags } from "../data/add-tags.ts";
import { asDialogue } from "../data/as-dialogue.ts";
import { plainEnglish, withoutHouseStyle } from "../data/clean-english.ts";
import { nameCorrupter } from "../data/corrupt-names.ts";
import { readJsonLines, readTable, writePrepared } from "../data/data-files.ts";
import { type Entry, type Kanji, readEdict, readEnamdict } from "../data/dictionaries.ts";
import { collectStems, fillTemplate, readTemplates } from "../data/fill-templates.ts";
import { buildLexicon, mineNames, sharedWords } from "../data/mine-names.ts";

const [data, edictFile] = process.argv.slice(2);
const random = new Random(1);

const TEST_TABLES = [
  "tatoeba/test.tsv.xz",
  "kyoto/test.tsv",
  "flores200/devtest.tsv",
  "wmt/wmt20.ja-en.tsv",
  "wmt/wmt21.ja-en.tsv",
];
const SMALL_CORPORA = ["ami", "copa", "mintaka", "opensource-guide", "paws-x", "pud", "rust-book", "talpco"];

const toPairs = (rows: readonly { ja?: string; en?: string }[]): Pair[] =>
  rows.map(({ ja = "", en = "" }) => ({ ja: ja.trim(), en: plainEnglish(en), names: [] }));
const read = async (...files: string[]): Promise<Pair[]> =>
  toPairs((await Promise.all(files.map((file) => readTable(join(data, file))))).flat());
const keyOf = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\{\w+\}|[^\p{L}\p{N}]/gu, "");

const heldOut = new Set<string>();
function holdOut(pairs: Pair[]): Pair[] {
  for (const { ja, en } of pairs) heldOut.add(keyOf(ja)).add(keyOf(en));
  return pairs;
}

function isUsable({ ja, en }: Pair): boolean {
  const lengthsAgree = en.length < 6 * ja.length + 25 && ja.length < 1.3 * en.length + 8;
  const isHeldOut = heldOut.has(keyOf(ja)) || heldOut.has(keyOf(en));
  return ja !== "" && lengthsAgree && /^[ -~£¥°àáäçèéíñóöü€]+$/.test(en) && !isHeldOut;
}

holdOut(await read(...TEST_TABLES));
for (const file of (await readdir(join(data, "names-eval"))).filter((name) => name.endsWith(".jsonl"))) {
  const pairs = holdOut(await readPairs(join(data, "names-eval", file)));
  // A template must not be a test sentence with other names in it.
  for (const pair of pairs) heldOut.add(keyOf(pair.names.reduce((text, { ja }) => text.replaceAll(ja, ""), pair.ja)));
}

const words = await readEdict(edictFile);
const names = await readEnamdict(join(data, "enamdict/enamdict.tsv.xz"));
const titles = (await readTable(join(data, "kyoto/titles.tsv"))).filter(({ split }) => split === "train");
const titleEntries = titles.map(({ ja, en }) => ({ ja, en: en.replace(/ \(.*/, ""), tags: [] }));
const lexicons = {
  names: buildLexicon([
    ...names,
    ...titleEntries,
    ...words.filter(
      ({ en, tags }) => /^[A-Z]/.test(en) && tags.includes("n") && !/day$|ese$|[ai]n$|ish$|ch$|ber$|ary$/.test(en),
    ),
    ...words.filter(({ en }) => /^(?:Japan|Spain|Iran|Taiwan)$/.test(en)),
  ]),
  nouns: buildLexicon(
    words.filter(
      ({ en, tags }) =>
        /^[a-z]/.test(en) && tags.includes("n") && !tags.some((tag) => /^(?:vs|adv|adj-na|n-t|n-adv)$/.test(tag)),
    ),
  ),
};
const label = (pairs: readonly Pair[]): Pair[] =>
  pairs.map((pair) => mineNames({ ...pair, ja: fold(pair.ja) }, lexicons, random));
const stems = collectStems(names, words);
const fill = (pairs: readonly Pair[]): Pair[] => pairs.map((template) => fillTemplate(template, stems, random));

const everyday = random.shuffled(await read("tatoeba/train.tsv.xz", "extra/tatoeba-extra/train.tsv.xz"));
const news = await read("extra/alt/train.tsv.xz");
const slots = await readTemplates();
const templates = random.shuffled(toPairs(slots.templates));
const [reports, screens, fragments, articles] = [slots.reports, slots.screens, slots.fragments, slots.articles].map(
  toPairs,
);
const talk = random.shuffled(toPairs(slots.talk));

// ALT is in article order, so its tail is whole articles.
const dev = {
  everyday: label(holdOut(everyday.slice(0, 600).filter(isUsable))).map((pair) => ({ ...pair, names: [] })),
  templates: fill(holdOut(templates.slice(0, 250))),
  news: label(holdOut(news.slice(-300))),
  kyoto: label(random.shuffled(holdOut(await read("kyoto/dev.tsv"))).slice(0, 300)),
  talk: fill(holdOut(talk.slice(0, 600))),
};
await writePrepared("dev", Object.values(dev).flat());
for (const [name, pairs] of Object.entries(dev)) await writePrepared(`dev-${name}`, pairs);

const sentences = label([...everyday, ...(await read("jec/all.tsv"))].filter(isUsable));
const joined = Array.from({ length: 40_000 }, (): Pair => {
  const [a, b] = [random.pick(sentences), random.pick(sentences)];
  return { ja: a.ja + b.ja, en: `${a.en} ${b.en}`, names: [...a.names, ...b.names] };
});
const asSpoken = (pair: Pair): Pair => asDialogue(pair, random);
const fillings = (pairs: readonly Pair[], times: number): Pair[] =>
  Array<Pair[]>(times).fill(pairs.filter(isUsable)).flatMap(fill).filter(isUsable);
const firstGlosses = [...new Map(words.toReversed().map((entry) => [entry.ja, entry])).values()];
const commonGlosses = new Map(
  words
    .filter(({ tags }) => tags.includes("P"))
    .reverse()
    .map((entry) => [entry.ja, entry]),
);
const isPlainNoun = ({ ja, en, tags }: Entry): boolean =>
  !commonGlosses.has(ja) &&
  tags.includes("n") &&
  !tags.some((tag) => /^(?:arch|obs|obsc|[io][kK])$/.test(tag)) &&
  en.length < 28;
const foreignNames = names.filter(({ ja, en }) => /^[ァ-ヺー・]+$/.test(ja) && /^[A-Z][A-Za-z' -]+$/.test(en));

const corpora = {
  everyday: sentences.map(asSpoken),
  joined: joined.filter(({ ja }) => /[。？！?!]./.test(ja)),
  news: label(news.filter(isUsable)),
  kyoto: label((await read("kyoto/train.tsv.xz")).filter(isUsable).map(withoutHouseStyle).filter(isUsable)),
  other: label((await read(...SMALL_CORPORA.map((name) => `extra/${name}/train.tsv.xz`))).filter(isUsable)),
  words: toPairs([...commonGlosses.values()]).filter(isUsable),
  "rare-words": toPairs(firstGlosses.filter(isPlainNoun)).filter(isUsable),
  "foreign-names": toPairs(foreignNames).filter(isUsable),
  templates: fillings([...templates, ...screens, ...fragments, ...fragments, ...fragments], 16).map(asSpoken),
  talk: fillings(talk, 8).map(asSpoken),
  reports: fillings([...reports, ...articles], 8),
  vocabulary: fillings(toPairs(slots.vocabulary), 4),
};
for (const [name, pairs] of Object.entries(corpora)) await writePrepared(name, pairs);

/** About `counts` pairs from each corpus. */
const sample = (counts: Partial<Record<keyof typeof corpora, number>>, accepts: (pair: Pair) => boolean): Pair[] =>
  Object.entries(counts).flatMap(([name, count]) => {
    const pairs = random.shuffled(corpora[name as keyof typeof corpora].filter(accepts));
    return Array.from({ length: count }, (_, index) => pairs[index % pairs.length]);
  });

const anyWords = buildLexicon(words.filter(({ en, tags }) => /^[a-z]/.test(en) && !tags.includes("prt")));
const taggable = sample(
  { everyday: 35_000, templates: 8000, talk: 12_000, other: 5000, news: 3000, reports: 2000 },
  () => true,
);
await writePrepared(
  "tags",
  taggable.flatMap((pair) => addTags(pair, [...pair.names, ...sharedWords(pair, anyWords)], random)),
);

const hasName = (pair: Pair): boolean => pair.names.some(({ en }) => /^[A-Z]/.test(en));
const pointed = sample(
  { kyoto: 50_000, templates: 25_000, talk: 20_000, news: 20_000, reports: 12_000, everyday: 8000, other: 5000 },
  hasName,
);
const corrupt = nameCorrupter(
  await readJsonLines<Kanji>(join(data, "kanjidic/kanjidic2.jsonl.xz")),
  pointed.map((pair) => random.pick(pair.names).en),
  random,
);
await writePrepared("pointing", pointed.map(corrupt));
await writePrepared("dev-pointing", Object.values(dev).flat().filter(hasName).map(corrupt));
