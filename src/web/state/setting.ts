// A choice that the browser remembers.
import { signal } from "@preact/signals";

export interface Setting<Value extends string> {
  readonly value: Value;
  set(value: Value): void;
}

/** A browser that blocks site data throws at any use of its storage. The setting then lasts as long as the page. */
function ifAllowed<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function setting<Value extends string = string>(
  name: string,
  initial: NoInfer<Value>,
  storage: "localStorage" | "sessionStorage" = "localStorage",
): Setting<Value> {
  const key = `koyu.v1.${name}`;
  const current = signal(ifAllowed(() => window[storage].getItem(key) as Value | null) ?? initial);
  return {
    get value() {
      return current.value;
    },
    set(value) {
      current.value = value;
      ifAllowed(() => window[storage].setItem(key, value));
    },
  };
}
