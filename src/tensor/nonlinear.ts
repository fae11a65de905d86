// Activations, normalisation and the loss, each with its gradient.
import { differentiable } from "./gradients.ts";
import type { Value } from "./graph.ts";
import { add, multiply, op, shapeOf, sumRows } from "./ops.ts";

const mul = (a: Value, b: Value): Value => op("Mul", [a, b]);
const sub = (a: Value, b: Value): Value => op("Sub", [a, b]);
const rowMean = (x: Value): Value => op("ReduceMean", [x, x.graph.list(-1)]);

export function relu(x: Value): Value {
  const y = op("Relu", [x]);
  // A very steep ramp is the step function, several times faster than Sign or Where.
  const step = (): Value => op("HardSigmoid", [y], { alpha: { float: 1e30 }, beta: { float: 0 } });
  return differentiable(y, [x, (g) => mul(g, step())]);
}

export function gelu(x: Value): Value {
  const scaled = (value: Value, factor: number): Value => mul(value, x.graph.scalar(factor));
  // Φ(x) + x·φ(x), for the standard normal distribution.
  const slope = (): Value => {
    const erf = op("Erf", [scaled(x, Math.SQRT1_2)]);
    const cumulative = op("HardSigmoid", [erf], { alpha: { float: 0.5 }, beta: { float: 0.5 } });
    const density = scaled(op("Exp", [scaled(mul(x, x), -0.5)]), 1 / Math.sqrt(2 * Math.PI));
    return op("Add", [cumulative, mul(x, density)]);
  };
  return differentiable(op("Gelu", [x]), [x, (g) => mul(g, slope())]);
}

export function sigmoid(x: Value): Value {
  const y = op("Sigmoid", [x]);
  return differentiable(y, [x, (g) => mul(g, sub(y, mul(y, y)))]);
}

const swish = (x: Value): Value => multiply(x, sigmoid(x));

/** By their names in the configs of `transformers`. */
export const ACTIVATIONS = { relu, gelu, swish, silu: swish };
export type Activation = keyof typeof ACTIVATIONS;

export function tanh(x: Value): Value {
  const y = op("Tanh", [x]);
  return differentiable(y, [x, (g) => sub(g, mul(g, mul(y, y)))]);
}

export function maximum(a: Value, b: Value): Value {
  return add(a, relu(add(b, multiply(a, a.graph.scalar(-1)))));
}

/** Over the last axis. */
export function softmax(x: Value): Value {
  const y = op("Softmax", [x]);
  return differentiable(y, [x, (g) => mul(y, sub(g, op("ReduceSum", [mul(g, y), x.graph.list(-1)])))]);
}

/** Over the last axis. */
export function layerNorm(x: Value, gain: Value, bias: Value, epsilon: number): Value {
  const [y, mean, inverseDeviation] = x.graph.node(
    "LayerNormalization",
    [x, gain, bias],
    ["float32", "float32", "float32"],
    { epsilon: { float: epsilon } },
  );
  const normalised = mul(sub(x, mean), inverseDeviation);
  const towardsInput = (g: Value): Value => {
    const scaled = mul(g, gain);
    const alongOutput = mul(normalised, rowMean(mul(scaled, normalised)));
    return mul(sub(sub(scaled, rowMean(scaled)), alongOutput), inverseDeviation);
  };
  return differentiable(y, [x, towardsInput], [gain, (g) => sumRows(mul(g, normalised))], [bias, sumRows]);
}

/** The weighted sum of label-smoothed losses. logits [rows, classes]; labels and weights [rows, 1]. */
export function crossEntropy(logits: Value, labels: Value<"int32">, weights: Value, smoothing: number): Value {
  const { graph } = logits;
  const logProbabilities = op("LogSoftmax", [logits]);
  const ofLabel = mul(op("GatherElements", [logProbabilities, labels], { axis: 1 }), graph.scalar(smoothing - 1));
  const losses = sub(ofLabel, mul(rowMean(logProbabilities), graph.scalar(smoothing)));
  const towardsLogits = (g: Value): Value => {
    const classes = graph.cast(op("Gather", [shapeOf(logits), graph.list(1)]), "float32");
    const smoothed = sub(op("Exp", [logProbabilities]), op("Div", [graph.scalar(smoothing), classes]));
    const atLabel = op("Expand", [graph.scalar(smoothing - 1), shapeOf(labels)]);
    return mul(op("ScatterElements", [smoothed, labels, atLabel], { axis: 1, reduction: "add" }), mul(weights, g));
  };
  return differentiable(op("ReduceSum", [mul(losses, weights)], { keepdims: 0 }), [logits, towardsLogits]);
}
