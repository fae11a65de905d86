// Chooses one of the server's glossaries, or none.
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { language, messages } from "../language/language.ts";
import { type GlossaryChoice, glossaries } from "../state/glossaries.ts";

export function GlossaryPicker({ label, choice }: { label: string; choice: GlossaryChoice }): VNode {
  const id = useId();
  return (
    <div class="picker">
      <label for={id}>{label}</label>
      <select id={id} value={choice.value} onChange={({ currentTarget }) => choice.set(currentTarget.value)}>
        <option value="">{messages.value.glossary.none}</option>
        {glossaries.value.map(({ glossary_id, name, entry_count }) => (
          <option key={glossary_id} value={glossary_id}>
            {name} ({entry_count.toLocaleString(language.value)})
          </option>
        ))}
      </select>
    </div>
  );
}
