// Gets every fixed span of a sentence into its translation: try a method, verify, and on a miss take the next.
import { attempt, type Outcome, type Placed, type Rung, type Sentence, type Translating } from "./attempt.ts";
import type { PlacementMethod } from "./carriers.ts";
import type { FixedSpan } from "./fixed-span.ts";
import { cutAround, joinPieces } from "./pieces.ts";

export type { Placed, PlacementMethod, Sentence };

export const METHODS = ["auto", "slot", "swap", "align", "placeholder"] as const;
export type Method = (typeof METHODS)[number];

export interface Placement extends Translating {
  readonly method: Method;
}

function ladderOf({ method, engine }: Placement): Rung[] {
  if (engine.plainText) {
    const forced = (method: PlacementMethod): Rung[] => (engine.forcesWords ? [{ method, constrained: true }] : []);
    const swap: Rung[] = [{ method: "swap" }, ...forced("swap")];
    // Aligning comes once more, for numbers that only now turn out to need a token. Any name can be forced as a placeholder.
    const last: Rung[] = [{ method: "align" }, { method: "align" }, ...forced("placeholder")];
    if (method === "align") return [{ method }, ...swap, ...last.slice(1)];
    if (method === "placeholder") return [{ method }, ...forced(method), ...last];
    // An engine that can be told the spellings gets to see the real names first.
    const told: Rung[] = method === "auto" && engine.readsTerms ? [{ method: "align", sure: 1 }] : [];
    return [...told, ...swap, ...last];
  }
  // Constrained search for slots can't miss.
  const last: Rung = { method: "slot", constrained: true };
  if (method === "auto" || method === "slot") return [{ method: "slot" }, last];
  if (method === "align") return [{ method }, { method: "slot" }, last];
  if (method === "swap") return [{ method }, { method, constrained: true }, last];
  // Forcing placeholders on a model that never learnt them gives nonsense, so its slots are tried first.
  return [{ method }, { method: "slot" }, { method, constrained: true }, last];
}

const isLiteral = ({ kind }: FixedSpan): boolean => kind !== "name";

/** A lost name is reported, but nothing tells a reader of a lost number. */
function costOf({ text, lost, isSpoilt }: Outcome): number {
  const ofNames = lost.length + (isSpoilt && !lost.every(isLiteral) ? 10_000 : 0);
  return text === "" ? Infinity : ofNames + 100 * lost.filter(isLiteral).length;
}

export async function translateSentences(
  sentences: readonly Sentence[],
  placement: Placement,
  signal?: AbortSignal,
): Promise<Placed[]> {
  const best: Outcome[] = [];
  const lost = new Set<FixedSpan>();
  let pending = [...sentences.keys()];
  for (const rung of ladderOf(placement)) {
    if (pending.length === 0) break;
    const outcomes = await attempt(
      pending.map((index) => sentences[index]),
      rung,
      placement,
      lost,
      signal,
    );
    for (const [at, index] of pending.entries()) {
      if (!best[index] || costOf(outcomes[at]) <= costOf(best[index])) best[index] = outcomes[at];
      for (const span of outcomes[at].lost) lost.add(span);
    }
    pending = pending.filter((index) => costOf(best[index]) > 0);
  }

  const placed: Placed[] = [...best];
  const cut = pending
    .filter((index) => best[index].lost.some(isLiteral))
    .map((index) => ({ index, pieces: cutAround(sentences[index], best[index].lost.filter(isLiteral)) }));
  if (cut.length === 0) return placed;
  const between = cut.flatMap(({ pieces }) => pieces.flatMap(({ sentence }) => sentence ?? []));
  const translated = (await translateSentences(between, placement, signal)).values();
  for (const { index, pieces } of cut) placed[index] = joinPieces(pieces, () => translated.next().value as Placed);
  return placed;
}
