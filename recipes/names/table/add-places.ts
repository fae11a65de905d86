// Places: the government's readings for Japan, GeoNames' towns for the rest of the world, and the countries.

import { hepburn } from "../../../src/japanese/hepburn.ts";
import { cutEnding, endingsOf, withEnding } from "../../../src/names/generic-endings.ts";
import { withoutMarks } from "../../data/clean-english.ts";
import type { Sources } from "../sources.ts";
import { COSTS, hiragana, PROPER, type TableDraft } from "./draft.ts";

const NATURAL = /^(?:Mountain|River|Island|Cape|Lake|Pass)$/;
/** A country that the training text names this often is left to the translator. */
const WELL_KNOWN = 40;
/** Headlines shorten countries to one kanji, or one for each of two. */
const SHORT_COUNTRIES = [..."日米英中韓仏独露豪印欧朝"];
/** In degrees north. */
const FAR_SOUTH = 29;
const LARGE_TOWN = 100_000;

/** The name's stem in Latin letters, and the whole name with its ending in English. */
function inEnglish(ja: string, kana: string, endingLength?: number): [stem: string, whole: string] | [] {
  const ending = endingsOf(ja).find((candidate) => candidate.ja.length === (endingLength ?? candidate.ja.length));
  const cut = ending && cutEnding(kana, ending);
  if (!cut) return [];
  const stem = hepburn(cut.stem, ja.slice(0, -ending.ja.length));
  return [stem, withEnding(stem, ending, cut.reading)];
}

/** Returns the names that it has added without their endings. */
function addMunicipalities(draft: TableDraft, municipalities: Sources["municipalities"]): Set<string> {
  const stems = new Set<string>();
  const addStem = (stem: string, value: string, cost: number): void => {
    stems.add(stem);
    draft.add(stem, "place", cost, value);
  };
  for (const {
    name_kanji: ja,
    name_kana: kana,
    prefecture_kanji: prefecture,
    prefecture_romaji: romaji,
  } of municipalities) {
    const name = withoutMarks(romaji.split(" ")[0]);
    addStem(prefecture.replace(/[都府県]$/, ""), name, COSTS.official - 15);
    draft.add(prefecture, "place", COSTS.official - 15, /[府県]$/.test(prefecture) ? `${name} Prefecture` : name);
    const [stem, whole] = inEnglish(ja, kana, 1);
    if (!stem || !whole) continue;
    draft.add(ja, "place", COSTS.official + (ja.length < 3 && /[町村]$/.test(ja) ? 50 : 0), whole);
    if (ja.length > 2) addStem(ja.slice(0, -1), stem, COSTS.customary + (/[市区]$/.test(ja) ? -10 : 20));
  }
  return stems;
}

export function addGazetteer(draft: TableDraft, { features, municipalities }: Sources): void {
  const stems = addMunicipalities(draft, municipalities);
  for (const { ja, kana, lat, class: feature } of features) {
    if (stems.has(ja)) continue;
    const [, whole] = NATURAL.test(feature) && ja.length > 2 && !/[ヶ之ノの].$/.test(ja) ? inEnglish(ja, kana) : [];
    // English has Hateruma Island in the far south and Awaji Island after its town, but elsewhere Tashirojima Island.
    const keepsEnding =
      /島$/.test(ja) && /[しじ]ま$/.test(kana) && Number(lat) > FAR_SOUTH && !stems.has(ja.slice(0, -1));
    if (whole) draft.add(ja, "place", COSTS.official, keepsEnding ? `${hepburn(kana, ja)} Island` : whole);
    else if (!/[市区町村]$/.test(ja)) draft.add(ja, "place", COSTS.customary + 20, hiragana(kana));
  }
}

export function addTowns(draft: TableDraft, towns: Sources["towns"]): void {
  for (const { name, population, katakana } of towns.filter((town) => PROPER.test(town.name)))
    for (const ja of katakana.filter(({ length }) => length > 3))
      draft.add(
        ja.replace(/[・＝]/g, ""),
        "place",
        COSTS.foreign + (population > LARGE_TOWN ? 2 : 8),
        withoutMarks(name),
      );
}

export function addCountries(draft: TableDraft, { sudachi, general }: Sources): void {
  const text = general.map(({ ja }) => ja).join("\n");
  const countries = sudachi
    .filter(({ partOfSpeech }) => partOfSpeech.includes("地名,国"))
    .map(({ surface }) => surface);
  for (const country of new Set(countries)) {
    const isListed = draft.of(country).some(({ kind, value }) => kind === "place" && /^[A-Z]/.test(value));
    if (country.length > 1 && isListed && text.split(country).length > WELL_KNOWN)
      draft.add(country, "country", 20, "");
  }
  for (const first of SHORT_COUNTRIES) {
    for (const pair of SHORT_COUNTRIES.map((second) => first + second))
      if (!draft.of(pair).some(({ kind }) => kind === "surname")) draft.add(pair, "country", 60, "");
    draft.add(first, "country", 120, "");
  }
}
