// Drives transformers-js-peer.ts.
import type { Contender, Peer, Timing } from "./decoding-peer.ts";
import { beside, startPeer } from "./peer-process.ts";
import type { Job } from "./transformers-js-peer.ts";

/** `folder` is one that export_marian.py has written. */
export function startTransformersJs(folder: string): Peer {
  const command = [...process.execArgv, beside("transformers-js-peer.ts"), folder];
  const { ask, close } = startPeer<Timing>(command, process.execPath);
  const contender = (dtype: Job["dtype"], batch: number): Contender => ({
    name: `transformers.js ${dtype}, batch ${batch}`,
    time: (calls) => ask({ calls, dtype, batch } satisfies Job),
  });
  return {
    beam: 1,
    settings: {
      batched: [contender("q8", 8), contender("q8", 32), contender("fp32", 32)],
      single: [contender("q8", 1), contender("fp32", 1)],
    },
    close,
  };
}
