// Tag 0 is outside any name. Each class has four more: a name's first character, an inner one, its last, and its only one.
// With a tag of its own for the end, a name can't stop inside a word merely because the next character is doubtful.
import type { Span } from "../../japanese/span.ts";

export interface Entity extends Span {
  readonly class: string;
}

const [FIRST, INNER, LAST, ONLY] = [0, 1, 2, 3];
const PLACES = 4;
/** Tags are stored in a byte. */
export const MOST_CLASSES = Math.floor(255 / PLACES);

const placeOf = (tag: number): number => (tag + PLACES - 1) % PLACES;
const classOf = (tag: number): number => Math.floor((tag - 1) / PLACES);
const continuesName = (tag: number): boolean => placeOf(tag) === INNER || placeOf(tag) === LAST;

export const tagCount = (classes: readonly string[]): number => PLACES * classes.length + 1;

/** Whether a name goes on after this tag, which therefore can't end a text. */
export const isOpen = (tag: number): boolean => placeOf(tag) <= INNER;

/** A text starts as if after tag 0. */
export const canFollow = (before: number, tag: number): boolean =>
  isOpen(before) ? continuesName(tag) && classOf(tag) === classOf(before) : !continuesName(tag);

export function tagsOf(entities: readonly Entity[], classes: readonly string[], length: number): Uint8Array {
  const tags = new Uint8Array(length);
  for (const { start, end, class: name } of entities) {
    const base = PLACES * classes.indexOf(name) + 1;
    tags.fill(base + INNER, start, end);
    tags[start] = base + FIRST;
    tags[end - 1] = base + (end - start === 1 ? ONLY : LAST);
  }
  return tags;
}

export function entitiesOf(tags: Uint8Array, classes: readonly string[]): Entity[] {
  const entities: Entity[] = [];
  for (let start = 0, at = 0; at < tags.length; at++) {
    if (!continuesName(tags[at])) start = at;
    if (tags[at] > 0 && !isOpen(tags[at])) entities.push({ start, end: at + 1, class: classes[classOf(tags[at])] });
  }
  return entities;
}

export interface Tagging {
  readonly entities: readonly Entity[];
  /** For each UTF-16 unit, the probability that it is part of a name. */
  readonly inName: Float32Array;
  /** The output of the shared layers, which spares the translator from running them on the same text. */
  readonly branch?: Float32Array;
}
