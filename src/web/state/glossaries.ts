// The server's glossaries, and which of them each view uses.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { createGlossary, listGlossaries, type StoredGlossary } from "../api/glossaries.ts";
import { messages } from "../language/language.ts";
import { type Setting, setting } from "./setting.ts";
import { type View, whileShown } from "./view.ts";

export const glossaries = signal<readonly StoredGlossary[]>([]);

/** An id, or "" for none. */
export type GlossaryChoice = Setting<string>;

export const editedGlossary = setting("glossary", "");
export const signGlossary = setting("sign-glossary", "");

/** The one in the editor, unless that is the signs' own, whose targets are glosses and not English. */
export const englishGlossary: GlossaryChoice = {
  get value() {
    return editedGlossary.value === signGlossary.value ? "" : editedGlossary.value;
  },
  set(id) {
    if (id === signGlossary.value) signGlossary.set("");
    editedGlossary.set(id);
  },
};

const changes = signal(0);

export const findGlossary = (id: string): StoredGlossary | undefined =>
  glossaries.value.find(({ glossary_id }) => glossary_id === id);

/** A new object whenever the chosen glossary may give other results. */
export const glossaryInUse = (view: View, choice: GlossaryChoice): ReadonlySignal<{ readonly id: string }> =>
  whileShown(
    view,
    computed(() => ({ id: choice.value, changes: changes.value })),
  );

export async function refreshGlossaries(): Promise<void> {
  const before = glossaries.value;
  const listed = await listGlossaries();
  // A change has overtaken the reply.
  if (glossaries.value !== before) return refreshGlossaries();
  const isResized = ({ glossary_id, entry_count }: StoredGlossary): boolean =>
    (findGlossary(glossary_id)?.entry_count ?? entry_count) !== entry_count;
  // Another client has changed it.
  if (listed.some(isResized)) changes.value++;
  glossaries.value = listed;
  for (const choice of [editedGlossary, signGlossary]) if (!findGlossary(choice.value)) choice.set("");
}

export async function startGlossary(name: string): Promise<string> {
  const created = await createGlossary(name);
  glossaries.value = [...glossaries.value, created];
  editedGlossary.set(created.glossary_id);
  return created.glossary_id;
}

/** The chosen glossary's id. If there is none, one is chosen or made, so that a first name can simply be saved. */
export async function glossaryToFill(choice: GlossaryChoice): Promise<string> {
  if (choice.value) return choice.value;
  const { defaultName } = messages.value.glossary;
  const known = glossaries.value.find(
    ({ name, glossary_id }) => name === defaultName && glossary_id !== signGlossary.value,
  );
  if (!known) return startGlossary(defaultName);
  choice.set(known.glossary_id);
  return known.glossary_id;
}

/** Takes in the reply to a change of entries, which makes the views ask again. */
export function noteChange(changed: StoredGlossary): void {
  glossaries.value = glossaries.value.map((old) => (old.glossary_id === changed.glossary_id ? changed : old));
  changes.value++;
}
