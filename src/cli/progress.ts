// A bar on standard error, where that is a terminal.

export interface Progress {
  /** In characters. */
  advance(count: number, file: string): void;
  stop(): void;
}

export async function startProgress(total: number): Promise<Progress> {
  if (total === 0 || !process.stderr.isTTY) return { advance() {}, stop() {} };
  const { SingleBar } = await import("cli-progress");
  const bar = new SingleBar({
    format: "{bar} {percentage}% | {eta_formatted} left | {file}",
    barsize: 20,
    etaBuffer: 100,
    clearOnComplete: true,
    gracefulExit: false,
    linewrap: true,
  });
  let done = 0;
  bar.start(total, 0, { file: "" });
  return {
    advance(count, file) {
      done += count;
      bar.update(Math.min(done, total), { file: file.slice(-20) });
    },
    stop: () => bar.stop(),
  };
}
