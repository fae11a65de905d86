// Plain text that is already in memory: each line is a passage.
import type { Source } from "../io/read-text.ts";
import { spanOf } from "../japanese/span.ts";
import { readTags } from "../translate/inline/written-tags.ts";
import { holdsJapanese, type Passage, tag, toMarkup } from "./passage.ts";

export function* readPlainText({ text }: Source): Generator<Passage> {
  for (const line of text.matchAll(/[^\n]+/g)) {
    const content = readTags(line[0]).map((item) => (typeof item === "string" ? item : tag(item.kind, item.text)));
    const span = spanOf(line);
    if (holdsJapanese(content))
      yield { start: span.start, content, write: (translated) => [{ ...span, markup: toMarkup(translated, String) }] };
  }
}
