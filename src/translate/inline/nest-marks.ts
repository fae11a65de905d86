// Puts marks back over a translation so that they nest as they did, each as near as it can be to where it belongs.
import { hull, type Span, trimmed } from "../../japanese/span.ts";
import type { Mark, Tag } from "./inline.ts";

/** A mark reaches around the words of all that it holds. */
function grow<T extends Tag>(mark: Mark<T>, wished: (mark: Mark<T>) => Span): Mark<T> {
  const children = mark.children.map((child) => grow(child, wished));
  const worded = children.filter(({ start, end }) => start < end);
  const { start, end } = worded.reduce<Span>(hull, wished(mark));
  return { ...mark, start, end, children };
}

const lengthOf = ({ start, end }: Span): number => end - start;

function fit<T extends Tag>(text: string, marks: readonly Mark<T>[], room: Span): Mark<T>[] {
  if (marks.length === 0) return [];
  const clamp = (offset: number): number => Math.min(Math.max(offset, room.start), room.end);
  const spans = marks.map(({ start, end }): Span => ({ start: clamp(start), end: clamp(end) }));
  const owners = new Int32Array(lengthOf(room)).fill(-1);
  const ownerAt = (offset: number): number => owners[offset - room.start] ?? -1;

  function longestFree({ start, end }: Span): Span {
    let longest = { start, end: start };
    for (let from = start, at = start; at <= end; at++) {
      if (at < end && ownerAt(at) < 0) continue;
      const free = trimmed(text, { start: from, end: at });
      if (lengthOf(free) > lengthOf(longest)) longest = free;
      from = at + 1;
    }
    return longest;
  }
  /** Two marks may each hold a part of one name. */
  function takeLastWord(owner: number): Span | undefined {
    const { start, end } = spans[owner];
    const space = start + text.slice(start, end).lastIndexOf(" ");
    if (space <= start) return undefined;
    spans[owner] = { start, end: space };
    owners[space - room.start] = -1;
    return { start: space + 1, end };
  }

  // The shorter a mark is, the surer its place.
  for (const index of [...spans.keys()].sort((a, b) => lengthOf(spans[a]) - lengthOf(spans[b]))) {
    const wish = spans[index];
    const free = longestFree(wish);
    const owner = lengthOf(free) === 0 && lengthOf(wish) > 0 ? ownerAt(wish.end - 1) : -1;
    spans[index] = (owner >= 0 && takeLastWord(owner)) || free;
    owners.fill(index, spans[index].start - room.start, spans[index].end - room.start);
  }

  function outsideOthers(at: number): Span {
    const { start, end } = spans[ownerAt(at)] ?? { start: at, end: at };
    const edge = at - start <= end - at ? start : end;
    return { start: edge, end: edge };
  }
  return marks
    .map((mark, index) => {
      const span = lengthOf(spans[index]) > 0 ? spans[index] : outsideOthers(spans[index].start);
      return { ...mark, ...span, children: fit(text, mark.children, span) };
    })
    .sort((a, b) => a.start - b.start || a.end - b.end);
}

export function nestMarks<T extends Tag>(
  text: string,
  marks: readonly Mark<T>[],
  wished: (mark: Mark<T>) => Span,
): Mark<T>[] {
  const grown = marks.map((mark) => grow(mark, wished));
  return fit(text, grown, { start: 0, end: text.length });
}
