// Drives the built server and CLI as their users do, each in a process of its own.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export interface RunningServer {
  readonly url: string;
  stop(): Promise<unknown>;
}

const MAIN = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const koyu = (...args: string[]): ChildProcessWithoutNullStreams => spawn(process.execPath, [MAIN, ...args]);

export async function startServer(dataDir: string, threads: number): Promise<RunningServer> {
  const child = koyu("serve", "--port", "0", "--quiet", "--data-dir", dataDir, "--threads", String(threads));
  const message = String(await once(child.stderr, "data"));
  const url = /listening on (\S+)/.exec(message)?.[1];
  if (!url) throw new Error(message);
  child.stderr.pipe(process.stderr);
  return { url, stop: async () => child.kill() && once(child, "exit") };
}

/** Seconds from a command's start to its end. `koyu check` exits with 1 for the faults that it finds. */
export async function timeCommand(args: readonly string[], input = ""): Promise<number> {
  const start = performance.now();
  const child = koyu(...args);
  child.stdin.end(input);
  child.stdout.resume();
  const [errors, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  if (status !== 0 && (args[0] !== "check" || errors)) throw new Error(errors);
  return (performance.now() - start) / 1000;
}

const agent = new Agent({ keepAlive: true });

/** `fetch` would take several times the processor from the server beside it, and gives up after five minutes. */
export async function post(url: string, body: object): Promise<{ status: number; body: string }> {
  const sent = request(url, { agent, method: "POST", headers: { "content-type": "application/json" } });
  const [response] = await once(sent.end(JSON.stringify(body)), "response");
  return { status: response.statusCode, body: await text(response) };
}
