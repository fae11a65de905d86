// Finds the span of a given translation that each name of its source became, however it was spelt there.
import { mapInTurns } from "../io/map-in-turns.ts";
import { spellingSimilarity } from "../japanese/romanization-key.ts";
import { type Span, shifted } from "../japanese/span.ts";
import type { Aligner } from "../models/aligner.ts";
import { type Alignment, chooseSpans } from "./choose-spans.ts";
import { type EquationForm, likelihoodScores } from "./likelihood-scores.ts";
import { pairWindows } from "./pair-windows.ts";
import { pointerScores } from "./pointer-scores.ts";
import type { SpanQuestion } from "./span-scores.ts";
import { blankOut, ENGLISH_SPANS, type SpanRule, targetSpans } from "./target-spans.ts";

export type { Alignment };

export interface AlignedName extends Span {
  /** How it may be written. A span that looks like one of these is preferred. */
  readonly spellings?: readonly string[];
}

export interface AlignmentRequest {
  /** Folded. */
  readonly source: string;
  /** In the order of the source. */
  readonly names: readonly AlignedName[];
  readonly target: string;
  /** Spans of the target that can't be part of a name. */
  readonly taken?: readonly Span[];
}

export interface AlignOptions {
  /** Which words may begin or end a name. The default is for English. */
  readonly rule?: SpanRule;
  /** Aligns by this form of equation 2. The default is to point if the model can, and otherwise `logs`. */
  readonly form?: EquationForm;
  /** How many spans get equation 2's second term. `Infinity` is the paper's full search. */
  readonly finalists?: number;
  readonly signal?: AbortSignal;
}

const FINALISTS = 8;
/** Unrelated words are about this similar by chance. */
const CHANCE_SIMILARITY = 0.4;
/** In characters: more than the decoder can read. */
const LONGEST_TARGET = 1500;

interface Window extends SpanQuestion {
  /** Where its target begins in the request's. */
  readonly offset: number;
}

/** The model has hardly seen typographic spaces, curly quotes or macrons. Every offset is kept. */
const plainly = (text: string): string =>
  text
    .replace(/\s/g, " ")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[À-ɏ]/g, (letter) => letter.normalize("NFD")[0]);

function windowsOf(request: AlignmentRequest, rule: SpanRule): Window[] {
  const plain = plainly(request.target);
  const free = blankOut(plain, request.taken ?? []);
  let next = 0;
  return pairWindows(request.source, plain, request.names).flatMap((window) => {
    const first = next;
    while (request.names[next]?.start < window.source.end) next++;
    if (next === first) return [];
    const names = request.names.slice(first, next).map((name) => shifted(name, -window.source.start));
    const offset = window.target.start;
    const target = plain.slice(offset, Math.min(window.target.end, offset + LONGEST_TARGET));
    const candidates = targetSpans(free.slice(offset, offset + target.length), rule);
    const likeness = names.map(({ spellings = [] }) =>
      candidates.map(({ start, end }) => {
        const similarity = spellingSimilarity(target.slice(start, end), spellings);
        return Math.max(0, (similarity - CHANCE_SIMILARITY) / (1 - CHANCE_SIMILARITY));
      }),
    );
    const source = request.source.slice(window.source.start, window.source.end);
    return [{ source, target, names, candidates, likeness, offset }];
  });
}

/** For each request, each name's best span. No two overlap, and a name has none only if no words are left for it. */
export async function alignNames(
  aligner: Aligner,
  requests: readonly AlignmentRequest[],
  { rule = ENGLISH_SPANS, form, finalists = FINALISTS, signal }: AlignOptions = {},
): Promise<(Alignment | undefined)[][]> {
  const windows = await mapInTurns(requests, (request) => (request.names.length > 0 ? windowsOf(request, rule) : []));
  const scores = await (aligner.point && !form
    ? pointerScores(aligner.point, windows.flat(), signal)
    : likelihoodScores(aligner, windows.flat(), { form: form ?? "logs", finalists }, signal));
  let next = 0;
  return mapInTurns(windows, (own) =>
    own.flatMap((window) => chooseSpans(window, scores[next++]).map((span) => span && shifted(span, window.offset))),
  );
}
