// Gets every fixed span of a sentence into its translation: try a method, verify, and on a miss take the next.
import type { TranslationRequest } from "../models/source-tokenizer.ts";
import type { NameClasses } from "./classes.ts";
import { type Filled, fillSlots } from "./fill-slots.ts";
import { type FixedSpan, slotSource } from "./fixed-span.ts";
import { markStandIns, swapNames } from "./swap.ts";

export type PlacementMethod = "slot" | "swap";

export interface Sentence {
  readonly text: string;
  readonly spans: readonly FixedSpan[];
  /** From the tagger. */
  readonly branch?: Float32Array;
}

export interface Placed extends Filled {
  /** How each span was placed. */
  readonly methods: readonly PlacementMethod[];
}

interface Attempt {
  readonly request: TranslationRequest;
  readonly read: (output: string) => Placed;
}

function bySlot({ text, spans, branch }: Sentence, constrained: boolean): Attempt {
  return {
    request: { ...slotSource(text, spans), ...(constrained ? { forced: [] } : { branch }) },
    read: (output) => ({ ...fillSlots(output, spans), methods: spans.map(() => "slot") }),
  };
}

function bySwap({ text, spans }: Sentence, constrained: boolean, classes: NameClasses): Attempt {
  const swap = swapNames(text, spans, classes);
  const methods = swap.expected.map((english) => (english ? "swap" : "slot"));
  return {
    request: {
      ...swap.source,
      forced: constrained ? swap.expected.filter((english) => english !== undefined) : undefined,
    },
    read: (output) => ({ ...fillSlots(markStandIns(output, swap), spans), methods }),
  };
}

type Rung = readonly [attempt: typeof bySwap, constrained: boolean];

const SLOT_LADDER: Rung[] = [
  [bySlot, false],
  [bySlot, true],
];

/** Each ends in constrained search for slots, which can't miss. */
// biome-ignore format: a table
const LADDERS = {
  auto: SLOT_LADDER,
  slot: SLOT_LADDER,
  swap: [[bySwap, false], [bySwap, true], [bySlot, true]],
} satisfies Record<string, Rung[]>;

export type Method = keyof typeof LADDERS;

export interface Placement {
  readonly engine: { translate(requests: readonly TranslationRequest[], signal?: AbortSignal): Promise<string[]> };
  readonly method: Method;
  readonly classes: NameClasses;
}

export async function translateSentences(
  sentences: readonly Sentence[],
  { engine, method, classes }: Placement,
  signal?: AbortSignal,
): Promise<Placed[]> {
  const placed: Placed[] = [];
  let pending = [...sentences.keys()];
  for (const [attempt, constrained] of LADDERS[method]) {
    if (pending.length === 0) break;
    const attempts = pending.map((index) => attempt(sentences[index], constrained, classes));
    const outputs = await engine.translate(
      attempts.map(({ request }) => request),
      signal,
    );
    for (const [at, index] of pending.entries()) placed[index] = attempts[at].read(outputs[at]);
    pending = pending.filter((index) => placed[index].places.includes(undefined) || placed[index].text === "");
  }
  return placed;
}
