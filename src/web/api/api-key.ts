// The API key. It is kept until the tab closes, and travels only in a header.
import { signal } from "@preact/signals";
import { setting } from "../state/setting.ts";

export const apiKey = setting("api-key", "", "sessionStorage");

/** Set while the server is refusing the key. */
export const keyQuestion = signal<{ readonly answered: Promise<void>; answer(key: string): void }>();

/** Requests that are refused together wait for one answer. */
export function askForKey(): Promise<void> {
  if (keyQuestion.value) return keyQuestion.value.answered;
  let resume: () => void;
  const answered = new Promise<void>((resolve) => {
    resume = resolve;
  });
  keyQuestion.value = {
    answered,
    answer(key) {
      apiKey.set(key);
      keyQuestion.value = undefined;
      resume();
    },
  };
  return answered;
}
