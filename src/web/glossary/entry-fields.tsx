// The fields of one entry, for adding it or editing it.
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { GlossaryEntry } from "../../glossary/glossary.ts";
import { KNOWN_NAMES } from "../../names/classes.ts";
import { messages } from "../language/language.ts";
import { Field } from "../parts/form.tsx";

export function EntryFields({ entry }: { entry?: GlossaryEntry }): VNode {
  const t = messages.value;
  const list = useId();
  return (
    <>
      <Field label={t.japanese} name="source" lang="ja" defaultValue={entry?.source} required />
      <Field label={t.english} name="target" lang="en" defaultValue={entry?.target} required />
      <Field
        label={t.entry.class}
        name="class"
        list={list}
        defaultValue={entry?.class}
        placeholder={t.entry.optional}
      />
      <datalist id={list}>
        {Object.entries(KNOWN_NAMES).map(([name, examples]) => (
          <option key={name} value={name} label={examples.map(([ja]) => ja).join("、")} />
        ))}
      </datalist>
    </>
  );
}
