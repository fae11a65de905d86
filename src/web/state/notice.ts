// The one line that says how the last action went.
import { signal } from "@preact/signals";

export interface Notice {
  readonly text?: string;
  readonly error?: unknown;
  /** Whether the action is still going on. */
  readonly busy?: boolean;
  undo?(): Promise<unknown>;
}

export const notice = signal<Notice>();

export function announce(what: Notice | undefined): void {
  notice.value = what;
}

/** For an action with no form of its own to show a failure in. */
export function attempt(action: () => Promise<unknown>): void {
  action().catch((error: unknown) => announce({ error }));
}
