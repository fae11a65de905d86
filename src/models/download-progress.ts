// A progress bar for a download. It draws on a terminal only.
import { SingleBar } from "cli-progress";

const MEGABYTE = 1e6;

/** The response's body. */
export async function* withProgress(label: string, { body, headers }: Response): AsyncGenerator<Uint8Array> {
  const bar = new SingleBar({
    format: "{bar} {value}/{total} MB | {label} | {eta_formatted} left",
    formatValue: (value) => String(Math.round(value)),
    clearOnComplete: true,
    barsize: 20,
    linewrap: true,
    gracefulExit: false,
  });
  const megabytes = Number(headers.get("content-length")) / MEGABYTE;
  if (megabytes >= 1) bar.start(megabytes, 0, { label });
  try {
    for await (const chunk of body ?? []) {
      bar.increment(chunk.length / MEGABYTE);
      yield chunk;
    }
  } finally {
    bar.stop();
  }
}
