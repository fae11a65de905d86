// Servers for tests, on a free loopback port: the built command, or one in this process around any translator.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { afterAll } from "vitest";
import { startServer } from "../../src/server/server.ts";
import { scratchFolder } from "./files.ts";

const at = scratchFolder();
const cleanUps: (() => unknown)[] = [];
afterAll(() => Promise.all(cleanUps.map((cleanUp) => cleanUp())));

/** Starts a program, and waits until its output matches `ready`. It is killed after the test file. */
export async function startProgram(command: string, args: string[], ready: RegExp, env = {}) {
  const child = spawn(command, args, { env: { ...process.env, KOYU_API_KEY: "", ...env } });
  const exited = once(child, "close");
  const stop = (signal: NodeJS.Signals = "SIGKILL") => {
    child.kill(signal);
    return exited;
  };
  cleanUps.push(stop);
  let output = "";
  const match = await new Promise<RegExpExecArray>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding("utf8").on("data", (text) => {
        output += text;
        const found = ready.exec(output);
        if (found) resolve(found);
      });
    exited.then(() => reject(new Error(`${command} ended: ${output}`)), reject);
  });
  return { match, stop, output: () => output };
}

export const startKoyu = (args: string[], ready: RegExp, env = {}) =>
  startProgram(process.execPath, ["dist/cli/main.js", ...args, "--threads", "1"], ready, env);

/** `koyu serve`. */
export async function serve(args: string[] = [], env = {}) {
  const defaults = ["--port", "0", "--data-dir", mkdtempSync(at("data-"))];
  const program = await startKoyu(["serve", ...defaults, ...args], /listening on (\S+)\n/, env);
  return { ...program, ...client(program.match[1]) };
}

export async function serveHere(translator, options = {}) {
  const dataDir = mkdtempSync(at("data-"));
  const defaults = { host: "127.0.0.1", port: 0, dataDir, queue: 200_000, keepDocuments: 60, version: "0" };
  const server = await startServer(translator, { ...defaults, ...options });
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= server.close());
  cleanUps.push(close);
  return { close, ...client(server.url) };
}

/** `call("POST /path", body)` sends an object as JSON, and a form as it is. */
function client(url: string) {
  async function call(route: string, body?: object, { headers = {}, signal }: RequestInit = {}) {
    const [method, path] = route.split(" ");
    const isJson = body && !(body instanceof FormData || body instanceof URLSearchParams);
    const response = await fetch(url + path, {
      method,
      signal,
      headers: { ...(isJson && { "content-type": "application/json" }), ...headers },
      body: isJson ? JSON.stringify(body) : (body as FormData),
    });
    const text = String(Buffer.from(await response.arrayBuffer()));
    const json = response.headers.get("content-type")?.includes("json") && text ? JSON.parse(text) : undefined;
    return { status: response.status, headers: response.headers, text, json };
  }
  return { url, call };
}

export function upload(name: string, contents: string | Uint8Array, fields = {}) {
  const form = new FormData();
  form.set("file", new File([contents], name));
  for (const [field, value] of Object.entries<string>(fields)) form.set(field, value);
  return form;
}
