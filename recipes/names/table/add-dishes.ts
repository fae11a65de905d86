// The Japanese dishes that EDICT can only romanise or describe, and that the translator has not learnt.

import type { Entry } from "../../data/dictionaries.ts";
import type { Sources } from "../sources.ts";
import { headwords, isOwnReading } from "./add-edict.ts";
import { COSTS, type TableDraft } from "./draft.ts";

const DISH =
  /\b(?:dish|stew|soup|chowder|hot ?pot|(?:rice|flour) cakes?|dumplings?|sushi|noodles|confection(?:ery)?|bun|sweet made|sweet rice|mashed rice|biscuit|simmered|pickled|deep-fried|steamed)\b/;
const NOT_A_DISH = /chopstick|hair|counter|board|process|meal|for (?:making|cutting)|used /;
/** The translator has learnt a word that its training text holds this often. */
const LEARNT = 5;
/** A gloss of this many words describes a dish for want of a word. */
const DESCRIPTION = 5;

function isDish([first, second]: readonly Entry[]): boolean {
  const { ja, reading, en, tags } = first;
  if (tags.includes("P") || tags.includes("vs") || /[ァ-ヺ]/.test(reading) || ja.length < 3 || ja.length > 7)
    return false;
  if (isOwnReading(first)) return tags.includes("food") || DISH.test(second?.en ?? "");
  return (
    (DISH.test(en) || (tags.includes("food") && /[飯餅汁煮鍋丼]$/.test(ja))) &&
    !NOT_A_DISH.test(en) &&
    en.split(" ").length >= DESCRIPTION
  );
}

export function addDishes(draft: TableDraft, { edict, general }: Sources): void {
  const [words, trainingText] = [headwords(edict), general.map(({ ja }) => ja).join("\n")];
  const dishes = words.filter(isDish).map(([first]) => first);
  const glosses = new Set(dishes.map(({ en }) => en));
  const otherReadings = new Set(words.filter(([{ en }]) => !glosses.has(en)).map(([{ reading }]) => reading));
  for (const { ja, written, reading } of dishes) {
    const inKana = reading.length > 3 && !otherReadings.has(reading) ? [reading] : [];
    for (const surface of new Set([ja, written, ...inKana]))
      if (surface.length > 2 && trainingText.split(surface).length <= LEARNT)
        draft.add(surface, "dish", COSTS.rareWord, reading);
  }
}
