// Cuts folded text into sentences, and long sentences into clauses.
import type { Span } from "./span.ts";

/** Whether the text may be cut just before `offset`. */
export type CanCut = (offset: number) => boolean;

/** Anywhere but inside one of `spans`. */
export function cutsOutside(spans: readonly Span[], textLength: number): CanCut {
  const inside = new Uint8Array(textLength + 1);
  for (const { start, end } of spans) inside.fill(1, start + 1, end);
  return (offset) => inside[offset] === 0;
}

const CLOSERS: Readonly<Record<string, string>> = {
  "「": "」",
  "『": "』",
  "(": ")",
  "【": "】",
  "“": "”",
  "〈": "〉",
  "《": "》",
  "[": "]",
  '"': '"',
};
const SENTENCE_END = /[。!?‼⁉]/;
/** What may still belong to a sentence after its end mark. */
const TAIL = /[。!?‼⁉…‥~〜ー」』)】”〉》]/;
/** After a quotation or an exclamation, these carry the sentence on: 「行く！」と言った。 */
const CONTINUATION = /^ ?(?:と(?!ころで|にかく|ても)|って|など|なんて|[、,])/;
const PARTICLE = /^ ?(?:[はがをにのもへやか]|で(?!も|は、)|です|だ)/;

/** From each opening bracket of `range` to its closing one. Brackets without a partner are left out. */
export function matchBrackets(text: string, { start, end }: Span, canCut: CanCut): Map<number, number> {
  const partners = new Map<number, number>();
  const open: number[] = [];
  for (let at = start; at < end; at++) {
    if (!canCut(at) || !canCut(at + 1)) continue;
    if (open.length > 0 && text[at] === CLOSERS[text[open[open.length - 1]]]) partners.set(open.pop() as number, at);
    else if (text[at] in CLOSERS) open.push(at);
  }
  return partners;
}

/** The sentences cover `range`. Nothing is cut inside brackets. */
export function splitSentences(
  text: string,
  range: Span,
  brackets: ReadonlyMap<number, number>,
  canCut: CanCut,
): Span[] {
  const sentences: Span[] = [];
  let { start } = range;
  // 「…」「…」「…」 to the end of the text are speakers' turns, not a list of quoted words.
  let turnsEnd = start;
  const isInTurns = (offset: number): boolean => {
    if (turnsEnd < offset)
      for (turnsEnd = offset; brackets.has(turnsEnd); ) turnsEnd = (brackets.get(turnsEnd) as number) + 1;
    return turnsEnd === range.end;
  };
  for (let at = start; at < range.end; ) {
    const opening = at;
    const closing = (brackets.get(at) ?? Infinity) < range.end ? brackets.get(at) : undefined;
    at = (closing ?? at) + 1;
    let ends = SENTENCE_END.test(text[at - 1]) || (/[ぁ-ん]\./.test(text.slice(at - 2, at)) && text[at] !== ".");
    if (ends) while (at < range.end && TAIL.test(text[at])) at++;
    const next = text.slice(at, Math.min(at + 5, range.end));
    if (closing === undefined) ends &&= /[。.]/.test(text[opening]) || !CONTINUATION.test(next);
    else if (text.slice(start, opening).trim() === "" && !CONTINUATION.test(next) && !PARTICLE.test(next)) {
      // A quotation is a sentence of its own if it ends like one, or if only other speakers' follow.
      ends = SENTENCE_END.test(text[closing - 1]) || isInTurns(at) || text[opening] === "【";
    }
    if (!ends || !canCut(at)) continue;
    sentences.push({ start, end: at });
    start = at;
  }
  return start < range.end ? [...sentences, { start, end: range.end }] : sentences;
}

/** Places to cut after, from the best to the last resort. */
const CLAUSE_ENDS = [
  /[。!?][」』)]?$/,
  /(?:[がてしりきれえけ]|ので|ため|から|けど|ものの|ところ)[、,]$/,
  /[、,;:]$/,
  /[ ・…]$/,
  /[はがをにでと]$/,
  /[^\ud800-\udbff]$/,
];

/** Where to end a clause that begins at `start`: after `start`, by `latest` if possible, and near `ideal`. */
export function clauseEnd(text: string, start: number, ideal: number, latest: number, canCut: CanCut): number {
  const earliest = start + Math.ceil((ideal - start) / 3);
  const offsets = Array.from({ length: latest - earliest + 1 }, (_, index) => earliest + index)
    .filter(canCut)
    .sort((a, b) => Math.abs(a - ideal) - Math.abs(b - ideal));
  for (const pattern of CLAUSE_ENDS) {
    const found = offsets.find(
      (offset) => pattern.test(text.slice(Math.max(start, offset - 4), offset)) && !TAIL.test(text[offset] ?? ""),
    );
    if (found !== undefined) return found;
  }
  let offset = latest;
  while (!canCut(offset)) offset++;
  return offset;
}
