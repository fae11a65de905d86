// Frees tensors at once. Left to the collector, a search's would set off a full collection several times a second.
import { MessageChannel } from "node:worker_threads";
import type { DType, Tensor } from "./tensor.ts";

// What is moved into a closed port is dropped.
const { port1: drain } = new MessageChannel();
drain.close();

/** Each tensor's whole buffer is gone afterwards, with every other view of it. */
export function release(tensors: readonly Pick<Tensor<DType>, "data">[]): void {
  drain.postMessage(null, [...new Set(tensors.map(({ data }) => data.buffer as ArrayBuffer))]);
}
