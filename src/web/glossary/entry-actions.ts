// Changes the chosen glossary's entries, and says so.
import type { GlossaryEntry } from "../../glossary/glossary.ts";
import { deleteEntry, importEntries, setEntry } from "../api/glossaries.ts";
import { messages } from "../language/language.ts";
import { editedGlossary, type GlossaryChoice, glossaryToFill, noteChange } from "../state/glossaries.ts";
import { announce } from "../state/notice.ts";

async function saveTo(id: string, entry: GlossaryEntry, formerSource = entry.source): Promise<void> {
  noteChange(await setEntry(id, entry));
  // Second, so that a refused change loses nothing.
  if (formerSource !== entry.source) noteChange(await deleteEntry(id, formerSource));
  announce({ text: messages.value.entry.saved(entry.source, entry.target) });
}

export const saveEntry = async (choice: GlossaryChoice, entry: GlossaryEntry, formerSource?: string): Promise<void> =>
  saveTo(await glossaryToFill(choice), entry, formerSource);

export async function removeEntry(entry: GlossaryEntry): Promise<void> {
  const id = editedGlossary.value;
  noteChange(await deleteEntry(id, entry.source));
  announce({ text: messages.value.entry.deleted(entry.source), undo: () => saveTo(id, entry) });
}

export async function importFile(file: File): Promise<void> {
  const t = messages.value.glossary;
  announce({ text: t.importing(file.name), busy: true });
  const changed = await importEntries(await glossaryToFill(editedGlossary), file);
  noteChange(changed);
  announce({ text: t.imported(file.name, changed.entry_count) });
}
