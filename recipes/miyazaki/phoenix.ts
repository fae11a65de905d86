// German text to gloss on PHOENIX-2014T, with and without a pretrained encoder. Usage: phoenix.ts DATA_FOLDER. It goes on
// from whatever an earlier run has finished.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { withInterval } from "../../src/cli/sign-report.ts";
import { trainCommand } from "../../src/cli/train.ts";
import { readGlossPairs } from "../../src/io/read-gloss-pairs.ts";
import { testGlossModel } from "../../src/sign/test-gloss-model.ts";
import { Random } from "../../src/tensor/random.ts";
import { readTrainingConfig } from "../../src/train/config.ts";
import { PREPARED, readTable, writePrepared } from "../data/data-files.ts";

const [data] = process.argv.slice(2);

/**
 * The training split has annotations that dev and test were published without: markers such as __ON__, prefixes for
 * location and classifiers, -PLUSPLUS and repeats for a repeated sign, and -RAUM after a compass point.
 */
function inTestStyle(gloss: string): string {
  const signs = gloss.replace(/__\S+__|\b(?:loc|cl|qu|lh|bh)-|-PLUSPLUS|(?<=NORD|SUED|OST|WEST)RAUM\b/g, "").split(" ");
  return signs
    .filter(Boolean)
    .filter((sign, index, all) => sign !== all[index - 1])
    .join(" ");
}

interface Row {
  readonly ja: string;
  readonly gloss: string;
}

const NOISY_COPIES = 20;
const WORD_DROPOUT = 0.1;

/** The corpus is small enough to learn by heart, which is harder when words are missing and sentences come in twos. */
function noisy(rows: readonly Row[], random: Random): Row[] {
  return Array.from({ length: (NOISY_COPIES * rows.length) / 2 }, () => {
    const two = [random.pick(rows), random.pick(rows)];
    const words = two.flatMap(({ ja }) => ja.split(" ")).filter((word) => word === "." || !random.chance(WORD_DROPOUT));
    return { ja: words.join(" "), gloss: two.map(({ gloss }) => gloss).join(" ") };
  });
}

const read = async (file: string): Promise<Row[]> =>
  (await readTable(join(data, "phoenix2014t", file))).map(({ de, gloss }) => ({ ja: de, gloss }));
const train = (await read("train.tsv.xz"))
  .map(({ ja, gloss }) => ({ ja, gloss: inTestStyle(gloss) }))
  .filter(({ gloss }) => gloss !== "");
await writePrepared("phoenix-train", train);
await writePrepared("phoenix-noisy", noisy(train, new Random(1)));
for (const split of ["dev", "test"]) await writePrepared(`phoenix-${split}`, await read(`${split}.tsv`));

const rows: string[] = [];
for (const [label, name] of Object.entries({ "With Pre-train": "pretrained", "No Pre-train": "no-pretrain" })) {
  const config = fileURLToPath(new URL(`phoenix-${name}.json`, import.meta.url));
  await trainCommand(config, {});
  const model = join((await readTrainingConfig(config)).output, "best");
  const cells = [label];
  for (const split of ["dev", "test"]) {
    const { plain } = await testGlossModel(await readGlossPairs(join(PREPARED, `phoenix-${split}.jsonl`)), { model });
    cells.push(withInterval(plain));
  }
  rows.push(`| ${cells.join(" | ")} |`);
}
console.log(["| Model | Dev BLEU-4 | Test BLEU-4 |", "|---|--:|--:|", ...rows].join("\n"));
