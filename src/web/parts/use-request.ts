// Keeps the reply to a request that depends on what the user has entered.
import { useEffect, useMemo, useState } from "preact/hooks";

export interface Progress {
  readonly busy: boolean;
  readonly error?: unknown;
  retry(): void;
}

export interface Requested<Value> extends Progress {
  /** While busy, it is the last request's. */
  readonly value?: Value;
}

/** Runs `load`, if there is one, once `inputs` have been still for `delay` ms. A change cancels the request under way. */
export function useRequest<Value>(
  load: ((signal: AbortSignal) => Promise<Value>) | undefined,
  inputs: readonly unknown[],
  delay = 0,
): Requested<Value> {
  const [retries, setRetries] = useState(0);
  const current = useMemo(() => load, [...inputs, retries]);
  const [last, setLast] = useState<{ of?: typeof load; value?: Value; error?: unknown }>({});

  useEffect(() => {
    if (!current) return setLast({});
    const controller = new AbortController();
    const timer = setTimeout(async () => {
      try {
        const value = await current(controller.signal);
        if (!controller.signal.aborted) setLast({ of: current, value });
      } catch (error) {
        if (!controller.signal.aborted) setLast({ of: current, error });
      }
    }, delay);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [current]);

  const busy = current !== undefined && last.of !== current;
  return {
    busy,
    value: current && last.value,
    error: last.of === current ? last.error : undefined,
    retry: () => setRetries(retries + 1),
  };
}
