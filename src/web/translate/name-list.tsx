// Each name of a translation once, with where its spelling came from.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Line, Name } from "../api/translation.ts";
import { messages } from "../language/language.ts";
import { nameHandlers } from "./chosen-name.ts";

const AT_A_TIME = 120;

export const OriginBadge = ({ origin }: Pick<Name, "origin">): VNode => (
  <span class="badge" data-origin={origin}>
    {messages.value.names.origins[origin]}
  </span>
);

/** A person and a place that are written alike have two spellings. */
function NameCard({ mentions }: { mentions: readonly Name[] }): VNode {
  const [name] = mentions;
  return (
    <button type="button" class="name-card" aria-haspopup="dialog" {...nameHandlers(name)}>
      <span lang="ja">{name.source}</span>{" "}
      <strong lang="en">{[...new Set(mentions.map(({ target }) => target))].join(" / ")}</strong>{" "}
      <OriginBadge origin={name.origin} />{" "}
      {mentions.some(({ targetSpan }) => !targetSpan) && (
        <span class="badge warning">{messages.value.names.unplaced}</span>
      )}
    </button>
  );
}

export function NameList({ lines }: { lines: readonly Line[] }): VNode | null {
  const t = messages.value.names;
  const [most, setMost] = useState(AT_A_TIME);
  const mentions = lines.flatMap(({ names }) => names);
  const names = [...Map.groupBy(mentions, ({ source }) => source)];
  if (names.length === 0) return null;
  return (
    <section class="names stack">
      <header class="row">
        <h2>{t.title}</h2>
        <p class="muted">{t.hint}</p>
      </header>
      <ul>
        {names.slice(0, most).map(([source, own]) => (
          <li key={source}>
            <NameCard mentions={own} />
          </li>
        ))}
      </ul>
      {names.length > most && (
        <button type="button" onClick={() => setMost(most + AT_A_TIME)}>
          {t.more(names.length - most)}
        </button>
      )}
    </section>
  );
}
