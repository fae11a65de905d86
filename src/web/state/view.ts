// Which view is shown. The address says, so that links and the back button work.
import { computed, type ReadonlySignal, signal } from "@preact/signals";

export const VIEWS = ["translate", "glossary", "sign"] as const;
export type View = (typeof VIEWS)[number];

const addressed = (): View => VIEWS.find((name) => location.hash === `#${name}`) ?? "translate";

export const view = signal(addressed());
addEventListener("hashchange", () => {
  view.value = addressed();
});

/** Follows `source` only while `own` is shown, so that a hidden view starts no work. */
export function whileShown<T>(own: View, source: ReadonlySignal<T>): ReadonlySignal<T> {
  let held = source.peek();
  return computed(() => {
    if (view.value === own) held = source.value;
    return held;
  });
}
