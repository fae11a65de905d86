// Drives ctranslate2_peer.py.
import { execFileSync, spawn } from "node:child_process";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { isMarian, locateMarian } from "../src/models/marian/marian-folder.ts";

export interface Timing {
  readonly outputs: readonly string[];
  readonly seconds: number;
  /** The process's peak so far. */
  readonly megabytes: number;
}

export interface PeerSettings {
  readonly replicas: number;
  readonly threads: number;
  readonly batch: number;
}

export interface Peer {
  time(calls: readonly string[][], beam: number, settings: PeerSettings): Promise<Timing>;
  close(): Promise<void>;
}

const PYTHON = process.env.KOYU_PYTHON ?? ".venv/bin/python";
const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** A folder that the peer reads. */
async function peerInput(model: string, scratch: string): Promise<string> {
  if (await isMarian(model)) return locateMarian(model);
  const flags = ["--model", model, "--precision", "float32"];
  execFileSync(process.execPath, [beside("../dist/cli/main.js"), "export", scratch, ...flags]);
  return scratch;
}

export async function startCTranslate2(model: string): Promise<Peer> {
  const folder = await mkdtemp(join(tmpdir(), "koyu-bench-"));
  const converted = join(folder, "ctranslate2");
  await mkdir(converted);
  const peer = [beside("ctranslate2_peer.py"), await peerInput(model, folder), converted];
  execFileSync(PYTHON, [...peer, "convert"]);
  const child = spawn(PYTHON, peer, { stdio: ["pipe", "pipe", "inherit"] });
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async time(calls, beam, settings) {
      child.stdin.write(`${JSON.stringify({ calls, beam, ...settings })}\n`);
      return JSON.parse((await answers.next()).value);
    },
    close() {
      child.stdin.end();
      return rm(folder, { recursive: true });
    },
  };
}
