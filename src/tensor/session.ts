// Compiles a graph and runs it. A run blocks its thread, so sessions belong in workers.
import { InferenceSession, Tensor as RuntimeTensor } from "onnxruntime-node";
import type { Value } from "./graph.ts";
import type { AnyTensor, DType, Tensor } from "./tensor.ts";

type Outputs = Readonly<Record<string, Value<DType>>>;
export type Feeds = Readonly<Record<string, AnyTensor>>;

export type Results<O extends Outputs> = { [Name in keyof O]: Tensor<O[Name]["type"]> };

export interface Session<O extends Outputs> {
  /** Inputs are read in place, and must not be backed by a SharedArrayBuffer. */
  run(feeds: Feeds): Promise<Results<O>>;
}

/** `keepsMemory` holds on to the working memory of the largest run, which pays only where tensors are large, as in training. */
export async function compile<O extends Outputs>(outputs: O, { keepsMemory = false } = {}): Promise<Session<O>> {
  const values = Object.values(outputs);
  const { model, externalData } = values[0].graph.serialize(values);
  const session = await InferenceSession.create(model, {
    externalData,
    // One thread a session: workers scale better than operator threads, and sums keep one order.
    intraOpNumThreads: 1,
    // A memory plan is kept for each input shape, and ours keep changing.
    enableMemPattern: false,
    enableCpuMemArena: keepsMemory,
    // Failures are thrown, so they need not be printed too.
    logSeverityLevel: 4,
  });
  // A value would keep its graph alive, and with it a second copy of the weights.
  const named = Object.entries(outputs).map(([key, { name }]) => [key, name]);
  return {
    async run(feeds) {
      const inputs: Record<string, RuntimeTensor> = {};
      for (const name of session.inputNames) {
        const { type, data, dims } = feeds[name];
        inputs[name] = new RuntimeTensor(type, data, dims);
      }
      const results = await session.run(inputs);
      return Object.fromEntries(
        named.map(([key, name]) => {
          const { type, data, dims } = results[name];
          return [key, { type, data, dims }];
        }),
      ) as Results<O>;
    },
  };
}
