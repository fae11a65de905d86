// The keys or the values of one layer's earlier steps. Entries are appended and never reordered: a mask tells each beam
// which of them are its ancestors.
import { floats, type Tensor } from "../../tensor/tensor.ts";

/** Room grows by this many steps, which makes the cache's shape depend on the step alone. */
const STEPS_PER_GROWTH = 4;

/** How many steps the cache has room for while `step` runs. */
export const roomAt = (step: number): number => Math.max(1, Math.ceil(step / STEPS_PER_GROWTH)) * STEPS_PER_GROWTH;

/** It outlives its batch, because fresh memory is slow to touch. */
export class PastCache {
  #memory = new Float32Array(0);
  /** [sentences, heads, steps × beams, headWidth] */
  tensor: Tensor = floats([0, 0, 0, 0]);

  start(sentences: number, heads: number, beams: number, headWidth: number): void {
    this.tensor = floats([sentences, heads, 0, headWidth], this.#memory.subarray(0, 0));
    this.#grow(roomAt(0) * beams);
  }

  /** `present` is [sentences, heads, beams, headWidth]. */
  append(step: number, present: Tensor): void {
    const [sentences, heads, beams, headWidth] = present.dims;
    this.#grow(roomAt(step + 1) * beams);
    const [size, stride] = [beams * headWidth, this.tensor.dims[2] * headWidth];
    for (let block = 0; block < sentences * heads; block++) {
      this.#memory.set(present.data.subarray(block * size, (block + 1) * size), block * stride + step * size);
    }
  }

  #grow(entries: number): void {
    const [sentences, heads, before, headWidth] = this.tensor.dims;
    if (entries === before) return;
    const [blocks, oldStride, stride] = [sentences * heads, before * headWidth, entries * headWidth];
    if (this.#memory.length < blocks * stride) {
      this.#memory = new Float32Array(2 * blocks * stride);
      this.#memory.set(this.tensor.data);
    }
    for (let block = blocks - 1; block >= 0; block--) {
      this.#memory.copyWithin(block * stride, block * oldStride, (block + 1) * oldStride);
      this.#memory.fill(0, block * stride + oldStride, (block + 1) * stride);
    }
    this.tensor = floats([sentences, heads, entries, headWidth], this.#memory.subarray(0, blocks * stride));
  }
}
