// What an entry must be to enter the store, so that every stored glossary can be used and exported.
import { InputError, LimitError } from "../../errors.ts";
import { type GlossaryEntry, LONGEST_TERM, termKey } from "../../glossary/glossary.ts";

/** DeepL's limit, in bytes there. */
const LONGEST_TARGET = 1024;

export function checkEntry({ source, target, class: kind = "" }: GlossaryEntry, number: number): void {
  const term = termKey(source);
  if (!term || !target.trim()) throw new InputError(`entry ${number} needs a source and a target`);
  if ([source, target, kind].some((text) => /[\p{Cc}\p{Cs}\u2028\u2029]/u.test(text)))
    throw new InputError(`entry ${number} holds a tab, a line break or another control character`);
  if (term.length > LONGEST_TERM)
    throw new LimitError(`entry ${number}: a term holds at most ${LONGEST_TERM} characters`);
  if (Math.max(target.length, kind.length) > LONGEST_TARGET)
    throw new LimitError(`entry ${number}: a target or class holds at most ${LONGEST_TARGET} characters`);
}
