// Punctuates some sentences as subtitles, comics and games do, which the corpora hardly show.
import type { Pair } from "../../src/io/read-pairs.ts";
import type { Random } from "../../src/tensor/random.ts";

const ELLIPSES = ["…", "……", "・・・", "..."];

export function asDialogue(pair: Pair, random: Random): Pair {
  const { ja, en } = pair;
  const ellipsis = random.pick(ELLIPSES);
  const isStatement = /^[^。]+。$/.test(ja) && /^[^.]+\.$/.test(en);
  const opensAlike = /^[^、{]{1,5}、/.test(ja) && /^\w+(?: \w+)?, /.test(en);
  // Subtitles leave out full stops and put spaces for commas.
  if (random.chance(0.08)) return { ...pair, ja: ja.replace(/。$/, "").replace(/[、。]/g, " ") };
  if (opensAlike && random.chance(0.1)) return { ...pair, ja: ja.replace("、", ellipsis), en: en.replace(",", "...") };
  if (!isStatement || !random.chance(0.03)) return pair;
  const [jaEnd, enEnd] = random.pick([
    [ellipsis, "..."],
    [`${ellipsis}。`, "..."],
    [`${ellipsis}!`, "...!"],
    ["!!", "!!"],
    ["〜", "."],
  ]);
  return { ...pair, ja: ja.slice(0, -1) + jaEnd, en: en.slice(0, -1) + enEnd };
}
