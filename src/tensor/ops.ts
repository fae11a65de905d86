// Arithmetic and layout operators, each with its gradient.
import { differentiable } from "./gradients.ts";
import type { Attributes, Value } from "./graph.ts";
import { type DType, ints } from "./tensor.ts";

/** Any ONNX operator whose result has the type of its first operand. It carries no gradient. */
export function op<D extends DType>(
  operator: string,
  operands: readonly [Value<D>, ...Value<DType>[]],
  attributes?: Attributes,
): Value<D> {
  return operands[0].graph.node(operator, operands, [operands[0].type], attributes)[0];
}

export function shapeOf(x: Value<DType>): Value<"int64"> {
  return x.graph.node("Shape", [x], ["int64"])[0];
}

/** [..., width] → [rows, width] */
export function asMatrix<D extends DType>(x: Value<D>): Value<D> {
  const matrix = op("Flatten", [x], { axis: -1 });
  differentiable(matrix as Value, [x as Value, (g) => op("Reshape", [g, shapeOf(x)])]);
  return matrix;
}

/** Only an operand that is not trainable may be broadcast. */
export function add(a: Value, b: Value): Value {
  return differentiable(op("Add", [a, b]), [a, (g) => g], [b, (g) => g]);
}

/** Only an operand that is not trainable may be broadcast. */
export function multiply(a: Value, b: Value): Value {
  return differentiable(op("Mul", [a, b]), [a, (g) => op("Mul", [g, b])], [b, (g) => op("Mul", [g, a])]);
}

/** [..., width] → [width]. It carries no gradient. */
export function sumRows(x: Value): Value {
  return op("ReduceSum", [asMatrix(x), x.graph.list(0)], { keepdims: 0 });
}

/** [..., width] + [width] */
export function addBias(x: Value, bias: Value): Value {
  return differentiable(op("Add", [x, bias]), [x, (g) => g], [bias, sumRows]);
}

/** A 0 keeps that dimension, and a -1 takes what is left. */
export function reshape(x: Value, dims: readonly number[]): Value {
  return differentiable(op("Reshape", [x, x.graph.list(...dims)]), [x, (g) => op("Reshape", [g, shapeOf(x)])]);
}

export function transpose(x: Value, perm: readonly number[]): Value {
  const inverse = perm.map((_, axis) => perm.indexOf(axis));
  return differentiable(op("Transpose", [x], { perm }), [x, (g) => op("Transpose", [g], { perm: inverse })]);
}

function product(a: Value, b: Value, transA: boolean, transB: boolean, scale = 1): Value {
  return op("com.microsoft:FusedMatMul", [a, b], { transA: +transA, transB: +transB, alpha: { float: scale } });
}

/** scale · a · b, or scale · a · bᵀ, over equal leading dimensions. */
export function matmul(a: Value, b: Value, { transposeB = false, scale = 1 } = {}): Value {
  return differentiable(
    product(a, b, false, transposeB, scale),
    [a, (g) => product(g, b, false, !transposeB, scale)],
    [b, (g) => (transposeB ? product(g, a, true, false, scale) : product(a, g, true, false, scale))],
  );
}

/** [..., in] × [out, in] → [..., out] */
export function project(x: Value, weight: Value): Value {
  return differentiable(
    product(x, weight, false, true),
    [x, (g) => op("MatMul", [g, weight])],
    [weight, (g) => product(asMatrix(g), asMatrix(x), true, false)],
  );
}

/** [rows, width] at [...] → [..., width] */
export function gatherRows(table: Value, rows: Value<"int32">): Value {
  return differentiable(op("Gather", [table, rows]), [table, (g) => scatterRows(asMatrix(g), rows, table)]);
}

/** The opposite of `gatherRows`: sums the rows of `x` into a matrix shaped like `like`. `x` [count, width], `rows` [count]. */
export function scatterRows(x: Value, rows: Value<"int32">, like: Value): Value {
  const { graph } = x;
  const [zeros] = graph.node("ConstantOfShape", [shapeOf(like)], ["float32"]);
  const indices = op("Reshape", [graph.cast(rows, "int64"), graph.list(-1, 1)]);
  return differentiable(op("ScatterND", [zeros, indices, x], { reduction: "add" }), [
    x,
    (g) => op("Gather", [g, rows]),
  ]);
}

/** Removes `axis` by summing over it. */
export function sumOver(x: Value, axis: number): Value {
  const axes = x.graph.list(axis);
  const spread = (g: Value): Value => op("Expand", [op("Unsqueeze", [g, axes]), shapeOf(x)]);
  return differentiable(op("ReduceSum", [x, axes], { keepdims: 0 }), [x, spread]);
}

/** Joins values of one shape along a new first axis. */
export function stack(parts: readonly Value[]): Value {
  const [first, ...rest] = parts.map((part) => op("Unsqueeze", [part, part.graph.list(0)]));
  const partOf =
    (index: number) =>
    (g: Value): Value =>
      op("Gather", [g, g.graph.literal(ints([], Int32Array.of(index)))]);
  return differentiable(
    op("Concat", [first, ...rest], { axis: 0 }),
    ...parts.map((part, index) => [part, partOf(index)] as const),
  );
}
