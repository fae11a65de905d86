// How a command that keeps running learns that it is to stop.
const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** Resolves at the first signal. A second one ends the process at once, as it would by default. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      for (const signal of SIGNALS) process.off(signal, stop);
      resolve();
    };
    for (const signal of SIGNALS) process.on(signal, stop);
  });
}
