// What bench/server.ts measures.
import { setTimeout } from "node:timers/promises";
import { post, type RunningServer, timeCommand } from "./server-process.ts";

function* endless(lines: readonly string[]): Generator<string, never> {
  for (;;) yield* lines;
}

const take = (supply: Generator<string, never>, length: number): string[] =>
  Array.from({ length }, () => supply.next().value);

/** Characters a second over `count` lines, without the time to start. */
export async function cliSpeed(lines: readonly string[], count: number, threads: number): Promise<number> {
  const input = take(endless(lines), count);
  const timeCli = (texts: readonly string[]): Promise<number> =>
    timeCommand(["translate", "--threads", String(threads)], texts.join("\n"));
  const starting = await timeCli(input.slice(0, 1));
  return Math.round(input.join("").length / ((await timeCli(input)) - starting));
}

async function megabytesOf({ url }: RunningServer): Promise<number> {
  const metrics = await (await fetch(`${url}/metrics`)).text();
  return Math.round(Number(/^process_resident_memory_bytes (\d+)/m.exec(metrics)?.[1]) / 1e6);
}

/** Each client sends its next request as soon as its last is answered. Memory is read ten times. */
export async function measureLoad(
  server: RunningServer,
  lines: readonly string[],
  { seconds, clients, texts }: { seconds: number; clients: number; texts: number },
): Promise<
  Record<"charactersPerSecond" | "requests" | "refused" | "errors" | "p50Ms" | "p99Ms", number> & {
    megabytes: number[];
  }
> {
  const supply = endless(lines);
  const latencies: number[] = [];
  const megabytes: number[] = [];
  let [characters, refused, errors] = [0, 0, 0];
  const start = performance.now();
  async function client(): Promise<void> {
    for (let sent = start; sent - start < seconds * 1000; sent = performance.now()) {
      const batch = take(supply, texts);
      const { status } = await post(`${server.url}/v2/translate`, { text: batch, target_lang: "EN-US" }).catch(() => ({
        status: 0,
      }));
      if (status === 200) {
        latencies.push(performance.now() - sent);
        characters += batch.join("").length;
      } else if (status === 429) await setTimeout(1000, refused++);
      else errors++;
    }
  }
  async function watchMemory(): Promise<void> {
    for (let tenth = 1; tenth <= 10; tenth++) {
      await setTimeout(Math.max(0, start + tenth * seconds * 100 - performance.now()));
      megabytes.push(await megabytesOf(server));
    }
  }
  await Promise.all([watchMemory(), ...Array.from({ length: clients }, client)]);
  const charactersPerSecond = Math.round((1000 * characters) / (performance.now() - start));
  latencies.sort((a, b) => a - b);
  const [p50Ms, p99Ms] = [0.5, 0.99].map((share) => Math.round(latencies[Math.floor(share * latencies.length)]));
  return { charactersPerSecond, requests: latencies.length, refused, errors, p50Ms, p99Ms, megabytes };
}

/** As many as fit in a request. */
const LINES_AT_ONCE = 10_000;

export async function timeLines(
  server: RunningServer,
  lines: readonly string[],
  count: number,
): Promise<Record<"lines" | "ms" | "megabytes", number>> {
  const supply = endless(lines);
  const start = performance.now();
  for (let left = count; left > 0; left -= LINES_AT_ONCE) {
    const text = take(supply, Math.min(left, LINES_AT_ONCE));
    const { status, body } = await post(`${server.url}/koyu/translate`, { text, alternatives: false });
    if (status !== 200) throw new Error(body);
  }
  return { lines: count, ms: Math.round(performance.now() - start), megabytes: await megabytesOf(server) };
}
