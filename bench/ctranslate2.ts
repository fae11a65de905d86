// Drives ctranslate2_peer.py.
import { execFileSync } from "node:child_process";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isMarian, locateMarian } from "../src/models/marian/marian-folder.ts";
import { beside, PYTHON, startPeer } from "./python-peer.ts";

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
  /** Whether it scores only the pieces that a koyu model lists for the batch. */
  readonly shortlist?: boolean;
}

export interface Peer {
  time(calls: readonly string[][], beam: number, settings: PeerSettings): Promise<Timing>;
  close(): Promise<void>;
}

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
  const { ask, close } = startPeer<Timing>(peer);
  return {
    time: (calls, beam, settings) => ask({ calls, beam, ...settings }),
    close() {
      close();
      return rm(folder, { recursive: true });
    },
  };
}
