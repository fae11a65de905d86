// Searches a glossary and pages through it. The server does both, so its size makes no difference here.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { findEntries } from "../api/glossaries.ts";
import { messages } from "../language/language.ts";
import { Failure } from "../parts/failure.tsx";
import { IconButton } from "../parts/icon.tsx";
import { useRequest } from "../parts/use-request.ts";
import { PAUSE, useTyping } from "../parts/use-typing.ts";
import { EntryTable } from "./entry-table.tsx";

const PAGE = 50;

export function EntryBrowser({ glossary }: { glossary: { readonly id: string } }): VNode {
  const t = messages.value.entry;
  const typing = useTyping();
  const search = typing.settled.trim();
  const [offset, setOffset] = useState(0);
  const page = useRequest(
    (signal) => findEntries(glossary.id, { search, offset, limit: PAGE }, signal),
    [glossary, search, offset],
    search ? PAUSE : 0,
  );
  const { total = 0, entries = [] } = page.value ?? {};
  useEffect(() => setOffset(0), [search]);
  // The last entry of the last page was deleted.
  useEffect(() => setOffset((old) => (old < total ? old : Math.max(old - PAGE, 0))), [total]);
  return (
    <section class="card pane entries" data-busy={page.busy || undefined}>
      <header>
        <input type="search" aria-label={t.search} placeholder={t.search} {...typing.field} />
        <small role="status">{total > 0 && t.range(offset + 1, Math.min(offset + PAGE, total), total)}</small>
        <IconButton
          icon="previous"
          label={t.previous}
          disabled={offset === 0}
          onClick={() => setOffset(offset - PAGE)}
        />
        <IconButton
          icon="next"
          label={t.next}
          disabled={offset + PAGE >= total}
          onClick={() => setOffset(offset + PAGE)}
        />
      </header>
      <Failure error={page.error} retry={page.retry} />
      {total > 0 ? <EntryTable entries={entries} /> : page.value && <p class="empty">{t.noMatch}</p>}
    </section>
  );
}
