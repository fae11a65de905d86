// Asks for the API key when the server refuses a request, which is then sent again.
import type { VNode } from "preact";
import { apiKey, keyQuestion } from "../api/api-key.ts";
import { messages } from "../language/language.ts";
import { Dialog } from "./dialog.tsx";
import { Failure } from "./failure.tsx";
import { Field } from "./form.tsx";

export function KeyDialog(): VNode | null {
  const t = messages.value.key;
  const question = keyQuestion.value;
  if (!question) return null;
  return (
    <Dialog title={t.title} action={t.submit} onSubmit={({ key }) => question.answer(key)}>
      <p class="muted">{t.hint}</p>
      {/* A header holds only ASCII. */}
      <Field label={t.label} name="key" type="password" pattern=" *[!-~][ -~]*" required />
      {apiKey.value && <Failure error={t.wrong} />}
    </Dialog>
  );
}
