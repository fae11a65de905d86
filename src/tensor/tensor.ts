// Tensors that live in JavaScript memory, as opposed to values inside a graph.

export interface Arrays {
  float32: Float32Array;
  int8: Int8Array;
  uint8: Uint8Array;
  uint16: Uint16Array;
  int32: Int32Array;
  int64: BigInt64Array;
}

export type DType = keyof Arrays;

export interface Tensor<D extends DType = "float32"> {
  readonly type: D;
  readonly data: Arrays[D];
  readonly dims: readonly number[];
}

export type AnyTensor = { [D in DType]: Tensor<D> }[DType];

export function sizeOf(dims: readonly number[]): number {
  return dims.reduce((size, dim) => size * dim, 1);
}

/** Zeros, unless `data` is given. */
export function floats(dims: readonly number[], data: Float32Array = new Float32Array(sizeOf(dims))): Tensor {
  return { type: "float32", data, dims };
}

/** Zeros, unless `data` is given. */
export function ints(dims: readonly number[], data: Int32Array = new Int32Array(sizeOf(dims))): Tensor<"int32"> {
  return { type: "int32", data, dims };
}

export function bytesOf({ data }: AnyTensor): Uint8Array {
  return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
}

/** The given rows of a matrix, in the given order. */
export function takeRows(matrix: Tensor, rows: readonly number[]): Tensor {
  const width = matrix.dims[1];
  const taken = floats([rows.length, width]);
  for (const [to, from] of rows.entries()) {
    taken.data.set(matrix.data.subarray(from * width, (from + 1) * width), to * width);
  }
  return taken;
}

/** Removes one entry of the first axis in place, by moving the last entry there. */
export function withoutRow<D extends DType>({ type, data, dims }: Tensor<D>, row: number): Tensor<D> {
  const size = data.length / dims[0];
  data.copyWithin(row * size, data.length - size);
  return { type, data: data.subarray(0, data.length - size) as Arrays[D], dims: [dims[0] - 1, ...dims.slice(1)] };
}

export function longs(...values: number[]): Tensor<"int64"> {
  return { type: "int64", dims: [values.length], data: BigInt64Array.from(values, BigInt) };
}
