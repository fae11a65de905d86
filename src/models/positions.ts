// Sinusoidal position embeddings.
import { floats, type Tensor } from "../tensor/tensor.ts";

/** Sines in the first half of each row, cosines in the second. */
export function sinusoids([positions, width]: readonly number[]): Tensor {
  const table = floats([positions, width]);
  for (let i = 0; i < width / 2; i++) {
    const period = 10_000 ** ((2 * i) / width);
    for (let position = 0; position < positions; position++) {
      table.data[position * width + i] = Math.sin(position / period);
      table.data[position * width + width / 2 + i] = Math.cos(position / period);
    }
  }
  return table;
}
