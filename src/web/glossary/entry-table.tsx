// One page of entries, each of which can be edited or deleted.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GlossaryEntry } from "../../glossary/glossary.ts";
import { messages } from "../language/language.ts";
import { Dialog } from "../parts/dialog.tsx";
import { IconButton } from "../parts/icon.tsx";
import { editedGlossary } from "../state/glossaries.ts";
import { attempt } from "../state/notice.ts";
import { removeEntry, saveEntry } from "./entry-actions.ts";
import { EntryFields } from "./entry-fields.tsx";

export function EntryTable({ entries }: { entries: readonly GlossaryEntry[] }): VNode {
  const t = messages.value;
  const [edited, setEdited] = useState<GlossaryEntry>();
  return (
    <>
      <table>
        <thead>
          <tr>
            <th>{t.japanese}</th>
            <th>{t.english}</th>
            <th>{t.entry.class}</th>
            <th>
              <span class="unseen">{t.entry.actions}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {/* Rows are keyed by place, so that the focus stays in the table when its entry leaves. */}
          {entries.map((entry, index) => (
            <tr key={index}>
              <td lang="ja">{entry.source}</td>
              <td lang="en">{entry.target}</td>
              <td class="muted">{entry.class}</td>
              <td>
                <IconButton icon="edit" label={t.entry.edit(entry.source)} onClick={() => setEdited(entry)} />
                <IconButton
                  icon="delete"
                  label={t.entry.delete(entry.source)}
                  onClick={() => attempt(() => removeEntry(entry))}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {edited && (
        <Dialog
          title={t.entry.edit(edited.source)}
          action={t.save}
          onSubmit={({ source, target, class: kind }) =>
            saveEntry(editedGlossary, { source, target, class: kind }, edited.source)
          }
          onClose={() => setEdited(undefined)}
        >
          <EntryFields entry={edited} />
        </Dialog>
      )}
    </>
  );
}
