// Keeps the spans of reported names true as tags leave a text and come back to it.
import type { Span } from "../../japanese/span.ts";
import { type SourceName, type TranslatedName, toSpan } from "../translation.ts";

type Carry = (span: Span) => Span;

export function carrySource<Name extends SourceName>(name: Name, source: string, carry: Carry): Name {
  const { start, end } = carry(toSpan(name.sourceSpan));
  return { ...name, source: source.slice(start, end), sourceSpan: [start, end] };
}

export function carryNames(
  names: readonly TranslatedName[],
  source: string,
  inSource: Carry,
  inTarget: Carry,
): TranslatedName[] {
  return names.map((name) => {
    const target = name.targetSpan && inTarget(toSpan(name.targetSpan));
    return { ...carrySource(name, source, inSource), targetSpan: target && [target.start, target.end] };
  });
}
