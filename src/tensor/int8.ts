// Matrix products in 8-bit integers. A row of activations has its own scale or a fixed one, so its result never depends on
// its neighbours in a batch.
import { differentiable } from "./gradients.ts";
import type { Value } from "./graph.ts";
import { asMatrix, op, shapeOf } from "./ops.ts";
import { type DType, floats, type Tensor } from "./tensor.ts";

/** Without VNNI, x86 adds pairs of products in 16 bits. 2 · 255 · 64 still fits, so all processors get exact sums. */
const WEIGHT_LIMIT = 64;
const ACTIVATION_LIMIT = 127;
const SMALLEST_SCALE = 1e-20;

export interface QuantizedMatrix {
  /** [rows, width] */
  readonly values: Tensor<"int8">;
  /** [rows, 1] */
  readonly scales: Tensor;
}

export function quantize({ data, dims }: Tensor): QuantizedMatrix {
  const [rows, width] = dims;
  const values = new Int8Array(data.length);
  const scales = floats([rows, 1]);
  for (let row = 0, start = 0; row < rows; row++, start += width) {
    let largest = 0;
    for (let i = start; i < start + width; i++) largest = Math.max(largest, Math.abs(data[i]));
    scales.data[row] = Math.max(largest / WEIGHT_LIMIT, SMALLEST_SCALE);
    for (let i = start; i < start + width; i++) values[i] = Math.round(data[i] / scales.data[row]);
  }
  return { values: { type: "int8", data: values, dims }, scales };
}

export function dequantize({ values, scales }: QuantizedMatrix): Tensor {
  const matrix = floats(values.dims);
  const width = values.dims[1];
  for (let i = 0; i < matrix.data.length; i++) matrix.data[i] = values.data[i] * scales.data[Math.floor(i / width)];
  return matrix;
}

/** The right-hand side of a product: values [in, out], scales [out]. */
export type Int8Columns = {
  readonly values: Value<"int8">;
  readonly scales: Value;
};

/** Keeps the axis, with one entry. */
function scalesAlong(x: Value, axis: 0 | -1, limit: number): Value {
  const { graph } = x;
  const largest = op("ReduceMax", [op("Abs", [x]), graph.list(axis)]);
  return op("Max", [op("Div", [largest, graph.scalar(limit)]), graph.scalar(SMALLEST_SCALE)]);
}

type Byte = "uint8" | "int8";

const ZEROS: { readonly [D in Byte]: Tensor<D> } = {
  uint8: { type: "uint8", dims: [], data: Uint8Array.of(128) },
  int8: { type: "int8", dims: [], data: Int8Array.of(0) },
};

const zeroOf = <D extends Byte>({ graph }: Value<DType>, type: D): Value<D> => graph.literal(ZEROS[type]);

/** A block that is longer than any row makes each row one block, which is divided and rounded in one pass. */
const WHOLE_ROWS = { axis: -1, block_size: 2 ** 20 };

/** Activations are unsigned, and weights signed. The scales are [..., 1]. */
function quantizeRows<D extends Byte>(x: Value, type: D): { values: Value<D>; scales: Value } {
  const scales = scalesAlong(x, -1, type === "int8" ? WEIGHT_LIMIT : ACTIVATION_LIMIT);
  const zeros = op("Expand", [zeroOf(x, type), shapeOf(scales)]);
  return { values: x.graph.node("QuantizeLinear", [x, scales, zeros], [type], WHOLE_ROWS)[0], scales };
}

function quantizeColumns(matrix: Value): Int8Columns {
  const { graph } = matrix;
  const scales = scalesAlong(matrix, 0, WEIGHT_LIMIT);
  const operands = [op("Div", [matrix, scales]), graph.scalar(1), zeroOf(matrix, "int8")];
  return {
    values: graph.node("QuantizeLinear", operands, ["int8"])[0],
    scales: op("Reshape", [scales, graph.list(-1)]),
  };
}

/** [out, in] with scales [out, 1] → the right-hand side of a product. */
export const asColumns = (values: Value<"int8">, scales: Value): Int8Columns => ({
  values: op("Transpose", [values]),
  scales: op("Reshape", [scales, scales.graph.list(-1)]),
});

function integerProduct(rows: Value<"uint8">, columns: Int8Columns): Value {
  const operands = [rows, columns.values, rows.graph.scalar(1), columns.scales, zeroOf(rows, "uint8")];
  return rows.graph.node("com.microsoft:MatMulIntegerToFloat", operands, ["float32"])[0];
}

/** [..., in] × [in, out] → [..., out]. It carries no gradient. */
export function matmulInt8(x: Value, columns: Int8Columns): Value {
  const { values, scales } = quantizeRows(x, "uint8");
  return op("Mul", [integerProduct(values, columns), scales]);
}

/**
 * `matmulInt8` plus a bias, for an input that is known to lie in `range`, which must hold zero. One pass rounds it, where a
 * scale for each row takes five.
 */
export function denseInRange(x: Value, [low, high]: Float32Array, columns: Int8Columns, bias: Value): Value {
  const { graph } = x;
  const step = (high - low) / 255;
  const zero = graph.literal({ type: "uint8", dims: [], data: Uint8Array.of(Math.round(-low / step)) });
  const [rows] = graph.node("QuantizeLinear", [x, graph.scalar(step), zero], ["uint8"]);
  const operands = [rows, columns.values, graph.scalar(step), columns.scales, zero, zeroOf(x, "int8"), bias];
  return graph.node("com.microsoft:MatMulIntegerToFloat", operands, ["float32"])[0];
}

/** `project` for a float weight under training, with all three products rounded to 8 bits as they run. */
export function projectInt8(x: Value, weight: Value): Value {
  const towardsWeight = (g: Value): Value => {
    // The sum runs over rows, so the gradient's row scales move to the other operand.
    const { values, scales } = quantizeRows(g, "uint8");
    return integerProduct(op("Transpose", [asMatrix(values)]), quantizeColumns(asMatrix(op("Mul", [x, scales]))));
  };
  const rows = quantizeRows(weight, "int8");
  return differentiable(
    matmulInt8(x, asColumns(rows.values, rows.scales)),
    [x, (g) => matmulInt8(g, quantizeColumns(weight))],
    [weight, towardsWeight],
  );
}
