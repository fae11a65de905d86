// Everything that a run needs to go on exactly where it stopped, in one file that is replaced atomically.
import { z } from "zod";
import { parseJson } from "../io/validate.ts";
import { writeAtomically } from "../io/write-atomically.ts";
import { decodeSafetensors, encodeSafetensors, type Tensors } from "../tensor/safetensors.ts";
import { type Parameters, unflatten } from "./parameters.ts";

const FORMAT_VERSION = 1;
const SAVED = ["values", "momentum", "variance"] as const;

const runStateSchema = z.object({
  version: z.literal(FORMAT_VERSION, { error: `this koyu reads checkpoints of format version ${FORMAT_VERSION}` }),
  step: z.int(),
  position: z.object({ epoch: z.int(), pool: z.int(), batch: z.int() }),
  /** Target tokens or tagged characters trained on, and the time that it took. */
  tokens: z.int(),
  seconds: z.number(),
  best: z.object({ step: z.int(), score: z.number() }).optional(),
});

export type RunState = z.infer<typeof runStateSchema>;

export const NEW_RUN: RunState = {
  version: FORMAT_VERSION,
  step: 0,
  position: { epoch: 0, pool: 0, batch: 0 },
  tokens: 0,
  seconds: 0,
};

export async function writeCheckpoint(path: string, parameters: Parameters, state: RunState): Promise<void> {
  const tensors: Tensors = new Map();
  for (const kind of SAVED) {
    for (const [name, tensor] of unflatten(parameters.layout, parameters[kind])) tensors.set(`${kind}/${name}`, tensor);
  }
  await writeAtomically(path, encodeSafetensors({ tensors, metadata: { run: JSON.stringify(state) } }));
}

/** Loads the file into `parameters`. Those that it lacks, because they were frozen until now, stay as they are. */
export function restoreCheckpoint(file: Buffer, parameters: Parameters): RunState {
  const { tensors, metadata } = decodeSafetensors(file);
  const state = parseJson(metadata.run, runStateSchema);
  const starts = new Map(parameters.layout.map(({ name, start }) => [name, start]));
  for (const [key, { data }] of tensors) {
    const [kind, name] = key.split("/") as [(typeof SAVED)[number], string];
    if (!starts.has(name)) throw new Error(`it has trained ${name}, which the config now freezes`);
    parameters[kind].set(data as Float32Array, starts.get(name));
  }
  return state;
}
