// Tag 0 is outside any name. Class c begins with tag 2c + 1 and goes on with tag 2c + 2.
import type { Span } from "../../japanese/span.ts";

export interface Entity extends Span {
  readonly class: string;
}

export const tagCount = (classes: readonly string[]): number => 2 * classes.length + 1;

/** A name can't go on unless it has begun. A text starts as if after tag 0. */
export const canFollow = (before: number, tag: number): boolean =>
  tag % 2 === 1 || tag === 0 || before === tag || before === tag - 1;

export function tagsOf(entities: readonly Entity[], classes: readonly string[], length: number): Uint8Array {
  const tags = new Uint8Array(length);
  for (const { start, end, class: name } of entities) {
    const begin = 2 * classes.indexOf(name) + 1;
    tags.fill(begin + 1, start, end)[start] = begin;
  }
  return tags;
}

export function entitiesOf(tags: Uint8Array, classes: readonly string[]): Entity[] {
  const entities: Entity[] = [];
  for (let start = 0; start < tags.length; start++) {
    if (tags[start] % 2 === 0) continue;
    let end = start + 1;
    while (tags[end] === tags[start] + 1) end++;
    entities.push({ start, end, class: classes[(tags[start] - 1) / 2] });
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
