// Arithmetic and layout operators, each with its gradient.
import { differentiable } from "./gradients.ts";
import type { Attributes, Value } from "./graph.ts";
import type { DType } from "./tensor.ts";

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

/** [..., width] → [rows, width]. It carries no gradient. */
export function asMatrix<D extends DType>(x: Value<D>): Value<D> {
  return op("Flatten", [x], { axis: -1 });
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
  const { graph } = table;
  const scatter = (g: Value): Value => {
    const [zeros] = graph.node("ConstantOfShape", [shapeOf(table)], ["float32"]);
    const indices = op("Reshape", [graph.cast(rows, "int64"), graph.list(-1, 1)]);
    return op("ScatterND", [zeros, indices, asMatrix(g)], { reduction: "add" });
  };
  return differentiable(op("Gather", [table, rows]), [table, scatter]);
}
