// Edits the chosen glossary.
import type { VNode } from "preact";
import { messages } from "../language/language.ts";
import { type Fields, Form } from "../parts/form.tsx";
import { editedGlossary, findGlossary, glossaryInUse } from "../state/glossaries.ts";
import { saveEntry } from "./entry-actions.ts";
import { EntryBrowser } from "./entry-browser.tsx";
import { EntryFields } from "./entry-fields.tsx";
import { GlossaryToolbar } from "./glossary-toolbar.tsx";

const glossary = glossaryInUse("glossary", editedGlossary);

async function add({ source, target, class: kind }: Fields, form: HTMLFormElement): Promise<void> {
  await saveEntry(editedGlossary, { source, target, class: kind || undefined });
  form.reset();
  form.querySelector("input")?.focus();
}

export function GlossaryView(): VNode {
  const t = messages.value;
  const chosen = findGlossary(glossary.value.id);
  return (
    <div class="stack">
      <GlossaryToolbar chosen={chosen} />
      <Form class="card row fields new-entry" onSubmit={add}>
        <EntryFields />
        <button type="submit" class="primary">
          {t.entry.add}
        </button>
      </Form>
      {chosen?.entry_count ? (
        <EntryBrowser key={chosen.glossary_id} glossary={glossary.value} />
      ) : (
        <div class="card empty">
          <h2>{t.glossary.emptyTitle}</h2>
          <p>{t.glossary.empty}</p>
        </div>
      )}
    </div>
  );
}
