// One attempt at translating sentences with their fixed spans, by one method.
import { mapInTurns } from "../io/map-in-turns.ts";
import { replaceSpans } from "../japanese/span.ts";
import type { Aligner } from "../models/aligner.ts";
import type { TranslationRequest } from "../models/source-tokenizer.ts";
import { slotToken } from "../models/special-tokens.ts";
import { type Carrier, carriersFor, markStandIns, type PlacementMethod, requestFor } from "./carriers.ts";
import type { NameClasses } from "./classes.ts";
import { heldAmounts, holdsNumber } from "./english-numbers.ts";
import { type Filled, fillSlots } from "./fill-slots.ts";
import { type FixedSpan, slotSource } from "./fixed-span.ts";
import { findRenderings } from "./renderings.ts";

export interface Sentence {
  readonly text: string;
  readonly spans: readonly FixedSpan[];
  /** From the tagger. */
  readonly branch?: Float32Array;
}

export interface Placed extends Filled {
  /** How each span was placed. Only a name's is reported. */
  readonly methods: readonly PlacementMethod[];
}

export interface Outcome extends Placed {
  readonly lost: readonly FixedSpan[];
  /** Whether a stand-in may have been left in the text, which then must not be used. */
  readonly isSpoilt: boolean;
}

export interface Translating {
  readonly engine: {
    translate(requests: readonly TranslationRequest[], signal?: AbortSignal): Promise<string[]>;
    readonly plainText?: boolean;
    readonly forcesWords?: boolean;
    readonly readsTerms?: boolean;
  };
  readonly classes: NameClasses;
  /** Without one, aligning always misses. */
  readonly aligner?: () => Promise<Aligner>;
}

export interface Rung {
  readonly method: PlacementMethod;
  /** Search is forced to hold every slot and stand-in. */
  readonly constrained?: boolean;
  /** An aligned name is replaced only if the aligner is this sure of its span. At 1, only its own spelling is. */
  readonly sure?: number;
}

const SURE = 0.3;

interface Trial {
  readonly sentence: Sentence;
  readonly carriers: readonly Carrier[];
  readonly filled: Filled;
}

/** Replaces the names that the engine translated in its own way. */
async function withAligned(trials: Trial[], aligner: Aligner, sure: number, signal?: AbortSignal): Promise<Trial[]> {
  const requests = trials.map(({ sentence: { text, spans }, carriers, filled }) => {
    const source = slotSource(text, spans);
    const names = source.slots.filter(({ slot }) => carriers[slot].method === "align");
    return {
      source: source.text,
      names: names.map((name) => ({ ...name, spellings: [spans[name.slot].target] })),
      target: filled.text,
      taken: filled.places.filter((place) => place !== undefined),
    };
  });
  const renderings = await findRenderings(aligner, requests, signal);
  return trials.map((trial, index) => {
    const places = [...trial.filled.places];
    const misread: number[] = [];
    for (const [at, span] of renderings[index].entries()) {
      const { slot } = requests[index].names[at];
      if (!span || span.confidence < sure) continue;
      places[slot] = { start: span.start, end: span.end };
      if (span.confidence < 1) misread.push(slot);
    }
    const slots = places.flatMap((place, slot) => (place ? [{ ...place, slot }] : []));
    const marked = replaceSpans(trial.filled.text, slots, ({ slot }) => slotToken(slot)).text;
    return { ...trial, filled: fillSlots(marked, trial.sentence.spans, misread) };
  });
}

function outcomeOf({ sentence: { text, spans }, carriers, filled }: Trial): Outcome {
  const isKept = ({ kind, start, end, target }: FixedSpan, index: number): boolean => {
    if (carriers[index].method !== "copy") return filled.places[index] !== undefined;
    if (kind === "number") return holdsNumber(heldAmounts(filled.text), text.slice(start, end), target);
    return filled.text.toLowerCase().includes(target.toLowerCase());
  };
  return {
    ...filled,
    methods: carriers.map(({ method }) => (method === "token" || method === "copy" ? "placeholder" : method)),
    lost: spans.filter((span, index) => !isKept(span, index)),
    isSpoilt: carriers.some(({ expected }, index) => expected && !filled.places[index]),
  };
}

/** `lost` holds the spans that earlier attempts lost. */
export async function attempt(
  sentences: readonly Sentence[],
  { method, constrained, sure = SURE }: Rung,
  { engine, classes, aligner }: Translating,
  lost: ReadonlySet<FixedSpan>,
  signal?: AbortSignal,
): Promise<Outcome[]> {
  const hasSlots = !engine.plainText;
  const carriers = sentences.map(({ text, spans }) => carriersFor(text, spans, method, { classes, hasSlots, lost }));
  const requests = sentences.map(({ text, spans, branch }, index) => ({
    ...requestFor(text, spans, carriers[index]),
    forced: constrained ? carriers[index].flatMap(({ expected }) => expected ?? []) : undefined,
    branch: method === "slot" && !constrained ? branch : undefined,
  }));
  const outputs = await engine.translate(requests, signal);
  let trials = await mapInTurns([...sentences.entries()], ([index, sentence]): Trial => {
    const output = hasSlots ? outputs[index] : outputs[index].replace(/<slot\d+>/g, "");
    return {
      sentence,
      carriers: carriers[index],
      filled: fillSlots(markStandIns(output, carriers[index]), sentence.spans),
    };
  });
  if (aligner && carriers.flat().some((carrier) => carrier.method === "align"))
    trials = await withAligned(trials, await aligner(), sure, signal);
  return mapInTurns(trials, outcomeOf);
}
