// Drives ctranslate2_peer.py.
import { execFileSync } from "node:child_process";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { isMarian, locateMarian } from "../src/models/marian/marian-folder.ts";
import { OUTPUT_LIMIT } from "../src/search/output-limit.ts";
import type { Contender, Peer, Timing } from "./decoding-peer.ts";
import { beside, PYTHON, startPeer } from "./peer-process.ts";

const BEAM = 4;
const CORES = availableParallelism();
const REPLICAS = { replicas: CORES, threads: 1 };
const THREADS = { replicas: 1, threads: CORES };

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
  const hasShortlist = !(await isMarian(model));
  function contender(cores: typeof REPLICAS, batch: number): Contender {
    const timeWith = (shortlist: boolean) => (calls: readonly string[][]) =>
      ask({ calls, beam: BEAM, batch, shortlist, ...cores, ...OUTPUT_LIMIT });
    return {
      name: `CTranslate2 int8, ${cores.replicas} × ${cores.threads} threads, batch ${batch}`,
      time: timeWith(false),
      variants: hasShortlist ? [{ name: "The same with a shortlist", time: timeWith(true) }] : [],
    };
  }
  return {
    beam: BEAM,
    settings: {
      batched: [...[16, 32, 64].map((batch) => contender(REPLICAS, batch)), contender(THREADS, 64)],
      single: [contender(REPLICAS, 1), contender(THREADS, 1)],
    },
    close() {
      close();
      return rm(folder, { recursive: true });
    },
  };
}
