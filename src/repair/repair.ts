// Corrects the names in anyone's translation, and leaves every other word alone.
import { mapInTurns } from "../io/map-in-turns.ts";
import { replaceSpans, type Span } from "../japanese/span.ts";
import type { TranslateOptions, TranslationDocument } from "../translate/document.ts";
import type { LinePair, LocatedLine, TranslatedName, Translation } from "../translate/translation.ts";
import { cased, isPlaced, type Verdict, verdictsOf } from "./verdict.ts";

export interface RepairedName extends TranslatedName {
  /** `omitted`: the line names it elsewhere. That, `unsure` and `missing` have no `targetSpan`. */
  readonly status: "right" | "replaced" | "unsure" | "missing" | "omitted";
  /** What the translation had for it, if that was replaced or may be wrong. */
  readonly found?: string;
}

export interface Repair extends Translation {
  readonly names: readonly RepairedName[];
}

/** Takes in words beside the span that the name would double: the City of "Dog Mountain City" for Inuyama City. */
function widened(text: string, { start, end }: Span, name: string, isFree: (span: Span) => boolean): Span {
  const words = name.toLowerCase().split(" ");
  const [before = ""] = /[\p{L}\p{N}]+ $/u.exec(text.slice(Math.max(0, start - 30), start)) ?? [];
  const [after = ""] = /^ [\p{L}\p{N}]+|^\.(?= ?$| \p{Ll})/u.exec(text.slice(end, end + 30)) ?? [];
  const doubles = (beside: string, word: string | undefined): boolean =>
    words.length > 1 && beside.trim().toLowerCase() === word;
  const from = doubles(before, words[0]) ? start - before.length : start;
  const to = doubles(after, words.at(-1)) || (after === "." && name.endsWith(".")) ? end + after.length : end;
  return { start: isFree({ start: from, end: start }) ? from : start, end: isFree({ start: end, end: to }) ? to : end };
}

/** What `names[index]` is to be, over this span of the translation. */
interface Edit extends Span {
  readonly index: number;
  readonly text: string;
}

/** A right name gets an edit that changes nothing, which keeps track of its place. */
function editsOf({ translation, names }: LocatedLine, verdicts: readonly (Verdict | undefined)[]): Edit[] {
  const kept = names.flatMap(({ rendering }, index): Edit[] =>
    rendering && isPlaced(verdicts[index])
      ? [{ index, start: rendering.span[0], end: rendering.span[1], text: rendering.text }]
      : [],
  );
  const used = new Uint8Array(translation.length);
  for (const { start, end } of kept) used.fill(1, start, end);
  return kept.map((edit) => {
    if (verdicts[edit.index] === "right") return edit;
    const { target } = names[edit.index];
    const span = widened(translation, edit, target, ({ start, end }) => !used.subarray(start, end).includes(1));
    used.fill(1, span.start, span.end);
    return { ...edit, ...span, text: cased(target, translation, span.start) };
  });
}

function repairLine(line: LocatedLine): Repair {
  const { source, translation } = line;
  const verdicts = verdictsOf(line);
  const edits = editsOf(line, verdicts);
  const { text, spans } = replaceSpans(translation, edits, (edit) => edit.text);
  const editAt = new Map(edits.map(({ index }, at) => [index, at]));

  const names = line.names.map(({ alternatives: _, rendering, ...name }, index): RepairedName => {
    const [verdict, at] = [verdicts[index], editAt.get(index)];
    if (at === undefined) {
      const status = verdict === "unsure" || verdict === "missing" ? verdict : "omitted";
      return {
        ...name,
        targetSpan: null,
        method: "align",
        status,
        ...(status === "unsure" && { found: rendering?.text }),
      };
    }
    const [found, { start, end }] = [translation.slice(edits[at].start, edits[at].end), spans[at]];
    const change = found === edits[at].text ? { status: "right" as const } : { status: "replaced" as const, found };
    return { ...name, target: edits[at].text, targetSpan: [start, end], method: "align", ...change };
  });
  return { source, text, names };
}

/** One result for each line. A document's lines may come in several calls. */
export async function repair(
  document: TranslationDocument,
  lines: readonly LinePair[],
  options?: TranslateOptions,
): Promise<Repair[]> {
  return mapInTurns(await document.locateNames(lines, options), repairLine);
}
