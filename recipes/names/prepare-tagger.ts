// Writes the bundled tagger's training, dev and test sets. Usage: prepare-tagger.ts DATA_FOLDER EDICT_FILE, after build-table.ts.
import { join } from "node:path";
import { entityRecord, type MarkedText } from "../../src/io/read-entities.ts";
import { type Pair, readPairs } from "../../src/io/read-pairs.ts";
import { fold } from "../../src/japanese/fold.ts";
import { romanizationKey } from "../../src/japanese/romanization-key.ts";
import { longestFirst, withoutOverlaps } from "../../src/japanese/span.ts";
import { nameSpans } from "../../src/names/find-fixed-spans.ts";
import { endingsOf } from "../../src/names/generic-endings.ts";
import { isPersonal } from "../../src/names/name-class.ts";
import { isNameEntry, isOrdinary, readNameTable } from "../../src/names/name-table.ts";
import { spell } from "../../src/names/spelling.ts";
import { Random } from "../../src/tensor/random.ts";
import { PREPARED, readJsonLines, writePrepared } from "../data/data-files.ts";
import { type Entry, readEdict, readEnamdict } from "../data/dictionaries.ts";
import { collectStems, fillTemplate, readTemplates } from "../data/fill-templates.ts";
import { swapEntities } from "../data/swap-entities.ts";
import { withReadings } from "../data/with-readings.ts";

const [data, edictFile] = process.argv.slice(2);
const random = new Random(1);
const table = await readNameTable();
const LONGEST = 140;

// biome-ignore format: a table
const CLASSES: Readonly<Record<string, string>> = {
  人名: "person", 地名: "place", 法人名: "organization", 政治的組織名: "organization", その他の組織名: "organization",
  施設名: "facility", 製品名: "product", イベント名: "event",
  PERSON: "person", PET_NAME: "person", GPE: "place", LOC: "place", LOCATION: "place", ORG: "organization", ORGANIZATION: "organization",
  FAC: "facility", PRODUCT: "product", WORK_OF_ART: "product", LAW: "product", ARTIFACT: "product", EVENT: "event",
  place: "place", country: "place", station: "facility", landmark: "facility", attraction: "facility", facility: "facility",
  lodging: "facility", shop: "facility", organization: "organization", product: "product", event: "event", food: "food", souvenir: "food",
};

interface Row {
  readonly id: string;
  readonly text: string;
  readonly entities: readonly { span: [number, number]; type: string }[];
}

function fromCorpus({ text, entities }: Row): MarkedText {
  const folded = (codePoints: number): number => fold([...text].slice(0, codePoints).join("")).length;
  const marked = entities
    .filter(({ type }) => CLASSES[type])
    .map(({ span, type }) => ({ start: folded(span[0]), end: folded(span[1]), class: CLASSES[type] }));
  return { text: fold(text), entities: marked };
}

function fromPair({ ja, names }: Pair): MarkedText {
  const text = fold(ja);
  const spans = names.flatMap((name) =>
    nameSpans(text, [name]).map(({ start, end }) => ({ start, end, class: name.class as string })),
  );
  return {
    text,
    entities: withoutOverlaps(spans.sort(longestFirst), text.length),
  };
}

const write = (name: string, texts: readonly MarkedText[]): Promise<void> =>
  writePrepared(`tagger-${name}`, texts.map(entityRecord));
const short = (texts: readonly MarkedText[]): MarkedText[] =>
  texts.filter(({ text }) => text.length > 0 && text.length <= LONGEST);

// Stockmark has no split. Whole pages go to one side: a fifth to the test set, and a twentieth to the dev set.
const stockmark = await readJsonLines<Row>(join(data, "ner-stockmark/all.jsonl.xz"));
const share = (from: number, to: number): MarkedText[] =>
  stockmark
    .filter(({ id }) => [new Random(Number(id)).uniform()].some((draw) => draw >= from && draw < to))
    .map(fromCorpus);
await write("test", share(0, 0.2));
await write("dev", share(0.2, 0.25));
const marked = short(share(0.25, 1));
await write("stockmark", marked);
const otherStyles: MarkedText[] = [];
for (const corpus of ["gsd", "wac"]) {
  const texts = short((await readJsonLines<Row>(join(data, `ner-${corpus}/train.jsonl.xz`))).map(fromCorpus));
  await write(corpus, texts);
  otherStyles.push(...texts);
}

/** Labels a pair by the table, if its mined names account for every capital letter of the English. */
function labelByDictionary({ ja, en, names }: Pair): MarkedText[] {
  const proper = names.filter(
    (name) =>
      /^[A-Z]/.test(name.en) &&
      !(
        en.startsWith(name.en) &&
        table.entries(name.ja).some(isOrdinary) &&
        !en.includes(` ${name.en}`) &&
        !/^(?:Tom|Mary|John|Japan)$/.test(name.en)
      ),
  );
  const rest = proper.reduce((text, name) => text.replaceAll(name.en, "x"), en);
  if (/[^.!?"] "?(?!I\b|Mrs?\b|Ms\b|\w+day\b)[A-Z]/.test(rest) || /[A-Za-z]/.test(ja)) return [];
  const classed = proper.map((name) => {
    const entries = table.entries(name.ja);
    const entry = entries.find(
      (candidate) => isNameEntry(candidate) && romanizationKey(spell(name.ja, candidate)) === romanizationKey(name.en),
    );
    const isPlace = entries.some(({ kind }) => kind === "country") || (entry?.kind === "place" && entry.cost < 75);
    const ending = name.en.includes(" ") ? endingsOf(name.ja)[0]?.class : undefined;
    const hasHonorific = new RegExp(`${name.ja}(?:さん|君|くん|氏|先生|ちゃん)`).test(ja);
    const isPerson =
      hasHonorific ||
      (!isPlace && (/surname|given/.test(entry?.kind ?? "") || entries.some(({ kind }) => kind === "fullName")));
    return { ...name, class: isPerson ? "person" : isPlace ? "place" : CLASSES[ending ?? ""] };
  });
  // A name that opens the English may have been missed, since every first word has a capital.
  const opensWithName =
    /^[A-Z]/.test(rest) &&
    /^[^はがも]{1,6}[はがも]/.test(ja) &&
    table.entries(ja.split(/[はがも]/)[0]).every((entry) => isNameEntry(entry) || entry.kind === "kanji");
  return classed.every((name) => name.class) && !opensWithName ? [fromPair({ ja, en, names: classed })] : [];
}
const everyday = random.shuffled(await readPairs(join(PREPARED, "everyday.jsonl"))).flatMap(labelByDictionary);
const [named, plain] = [true, false].map((hasNames) =>
  everyday.filter(({ entities }) => entities.length > 0 === hasNames),
);
// Sentences where a possible name is an ordinary word teach the most.
const hasLookalike = ({ text }: MarkedText): boolean =>
  [...text].some((_, start) =>
    table
      .prefixes(text, start)
      .some(
        ({ end, entries }) =>
          entries.some(({ kind }) => kind.endsWith("Word")) &&
          entries.some(({ kind, cost }) => /surname|given/.test(kind) && cost < (end - start > 1 ? 100 : 70)) &&
          /[はがのをにとで]/.test(text[end] ?? ""),
      ),
  );
await write(
  "everyday",
  short([
    ...named.filter(({ text }, index) => !/トム|メアリー/.test(text) || index % 8 === 0),
    ...plain.slice(0, 25_000),
    ...plain.slice(25_000).filter(hasLookalike).slice(0, 12_000),
  ]),
);

const words = await readEdict(edictFile);
const listedNames = await readEnamdict(join(data, "enamdict/enamdict.tsv.xz"));
const stems = collectStems(listedNames, words);
const sample = (entries: readonly Entry[], count: number): Entry[] =>
  Array.from({ length: count }, () => random.pick(entries));

/** Real text holds frequent names far more than rare ones, and those that are ordinary words too are the hard ones. */
function likeRealText(entries: readonly Entry[], kind: string): Entry[] {
  const frequent = [...new Map(entries.map((entry) => [entry.ja, entry])).values()].filter(({ ja }) =>
    table.entries(ja).some((entry) => entry.kind === kind && entry.cost < 92),
  );
  const isLookalike = ({ ja }: Entry): boolean => table.entries(ja).some(isOrdinary);
  const lookalikes = frequent.filter(
    (entry) => isLookalike(entry) && (entry.ja.length === 1 || kind === "place" || /[ぁ-ん]/.test(entry.ja)),
  );
  const rare = entries.filter((entry) => !isLookalike(entry));
  return [
    ...sample(rare, 35_000),
    ...sample(
      frequent.filter((entry) => !isLookalike(entry)),
      45_000,
    ),
    ...sample(lookalikes, kind === "place" ? 2000 : 20_000),
  ];
}
// The names in the paper's appendix, which the tests use, must not fill any template.
const nouns = words.filter(
  ({ ja, tags }) => tags.includes("n") && !tags.includes("vs") && !/一夜|朴葉|犬山|岐阜/.test(ja),
);
const fillers = {
  ...stems,
  surname: likeRealText(stems.surname, "surname"),
  given: likeRealText(stems.given, "given"),
  place: likeRealText(stems.place, "place"),
};
// Inns, castles and local dishes are often named after ordinary words.
const poetic = nouns.filter(
  ({ ja }) =>
    /^\p{sc=Han}{2}$/u.test(ja) &&
    /[花葉木松竹梅月星雲雪風夜朝夕春秋冬夏鳥鶴鷺亀龍山川海波石白青紅金銀千百一]/.test(ja),
);
const { templates, reports, screens, fragments } = await readTemplates();
const filled = Array.from({ length: 4 }, () =>
  [...templates, ...reports, ...screens, ...fragments, ...fragments, ...fragments].map((template) =>
    fillTemplate(template, { ...fillers, word: poetic }, random, 0),
  ),
).flat();
const classed = filled.map((pair) => {
  // Ordinary dishes are not names.
  const names = pair.names.filter(
    (name) =>
      !(
        CLASSES[name.class ?? ""] === "food" &&
        (table.entries(name.ja).some(isOrdinary) ||
          (!table.entries(name.ja).every(isNameEntry) && endingsOf(name.ja).length === 0))
      ),
  );
  const classOf = ({ ja, class: slot = "" }: Pair["names"][number]): string =>
    isPersonal(slot)
      ? "person"
      : /[岳湖岬川峠原谷岸滝]$/.test(ja) && CLASSES[slot] === "facility"
        ? "place"
        : CLASSES[slot];
  const text = fromPair({
    ...pair,
    ja: pair.ja.replace(/\{\{?\w+\}\}?|%\d\$s|\[item\d\]/g, "X"),
    names: names.map((name) => ({ ...name, class: classOf(name) })),
  });
  return withReadings(text, names, random);
});
await write("templates", short(classed));

await write("swapped", short(swapEntities(marked, listedNames, 6, random)));

// For a teacher to label. Wikipedia sentences of the held-out pages may recur in the other corpora.
const heldOut = new Set(share(0, 0.25).map(({ text }) => text));
const japanese = async (corpus: string): Promise<string[]> =>
  random.shuffled(await readPairs(join(PREPARED, `${corpus}.jsonl`))).map(({ ja }) => fold(ja));
// Most of the Kyoto corpus is history, which names few companies, products or events.
const MODERN = /[ァ-ヺー]{5}|[A-Z]{2}|(?:19[5-9]|20[01])\d年|会社|大学|協会|連盟|大会|事件|戦争|省|党/;
const kyoto = await japanese("kyoto");
const texts = new Set([
  ...otherStyles.map(({ text }) => text),
  ...(await japanese("news")),
  ...(await japanese("other")).filter((text) => /[ァ-ヺ]{3}|\d/.test(text)),
  ...kyoto.filter((text) => MODERN.test(text)).slice(0, 45_000),
  ...kyoto.slice(0, 15_000),
  ...(await japanese("talk")).slice(0, 40_000),
  ...(await japanese("reports")).slice(0, 20_000),
]);
for (const text of heldOut) texts.delete(text);
await write("unlabelled", short([...texts].map((text) => ({ text, entities: [] }))));
