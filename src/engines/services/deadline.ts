// A limit on all tries of a request. A client's own limit ends with the headers, and a body may stall too.
import type { ServiceSettings } from "./service.ts";

/** Between two tries, in milliseconds. */
export const LONGEST_WAIT = 60_000;

/** The wait ends at the limit or on `signal`, even if the client does not heed the signal that it is given. */
export async function withDeadline<Answer>(
  { timeout, retries }: Pick<ServiceSettings, "timeout" | "retries">,
  signal: AbortSignal | undefined,
  ask: (signal: AbortSignal) => Promise<Answer>,
): Promise<Answer> {
  // Not AbortSignal.timeout, which never fires once it is collected, and AbortSignal.any holds it only weakly.
  const limit = new AbortController();
  const timer = setTimeout(
    () => limit.abort(new Error("the answer took too long")),
    (retries + 1) * timeout + retries * LONGEST_WAIT,
  );
  const ended = AbortSignal.any(signal ? [limit.signal, signal] : [limit.signal]);
  try {
    return await new Promise<Answer>((resolve, reject) => {
      ended.throwIfAborted();
      ended.onabort = () => reject(ended.reason);
      ask(ended).then(resolve, reject);
    });
  } finally {
    clearTimeout(timer);
    ended.onabort = null;
  }
}
