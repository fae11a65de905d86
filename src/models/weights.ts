// A model's named weights as graph values. The same model code gets constants for inference, inputs for training,
// and integer products wherever a matrix is stored in int8.
import type { Graph, Value } from "../tensor/graph.ts";
import { asColumns, denseInRange, type Int8Columns, matmulInt8, projectInt8 } from "../tensor/int8.ts";
import { layerNorm } from "../tensor/nonlinear.ts";
import { addBias, gatherRows, op, project } from "../tensor/ops.ts";
import type { Tensors } from "../tensor/safetensors.ts";
import type { DType } from "../tensor/tensor.ts";
import { rangeName, scalesName } from "./quantization.ts";

export interface TrainingMode {
  /** These weights become graph inputs under their own names. */
  readonly trainable: ReadonlySet<string>;
  /** Whether trainable dense layers multiply in int8. */
  readonly int8: boolean;
  readonly dropout: (x: Value) => Value;
}

const INFERENCE: TrainingMode = { trainable: new Set(), int8: false, dropout: (x) => x };

/** A matrix [in, out] that is not being trained. */
export type Columns = Int8Columns | { readonly values: Value };

/** [..., in] → [..., out]. It carries no gradient. */
export function timesColumns(x: Value, columns: Columns): Value {
  return "scales" in columns ? matmulInt8(x, columns) : op("MatMul", [x, columns.values]);
}

export class Weights {
  readonly graph: Graph;
  readonly inputs = new Map<string, Value>();
  readonly #tensors: Tensors;
  readonly #mode: TrainingMode;
  readonly #constants = new Map<string, Value<DType>>();

  constructor(graph: Graph, tensors: Tensors, mode: TrainingMode = INFERENCE) {
    this.graph = graph;
    this.#tensors = tensors;
    this.#mode = mode;
    for (const name of mode.trainable) this.inputs.set(name, graph.input(name, "float32", true));
  }

  /** Leaves frozen parts of the model alone. */
  dropout(x: Value): Value {
    return x.trainable ? this.#mode.dropout(x) : x;
  }

  /** A weight that is stored in float32. */
  float(name: string): Value {
    return this.inputs.get(name) ?? this.#constant(name, "float32");
  }

  dense(x: Value, layer: string): Value {
    const name = `${layer}.weight`;
    const trainable = this.inputs.get(name);
    const bias = this.float(`${layer}.bias`);
    if (trainable) return addBias((this.#mode.int8 ? projectInt8 : project)(x, trainable), bias);
    // The runtime folds a constant's transposition, and packs the result once.
    const columns = this.columns(name);
    const range = this.#tensors.get(rangeName(layer));
    return range?.type === "float32" && "scales" in columns
      ? denseInRange(x, range.data, columns, bias)
      : addBias(timesColumns(x, columns), bias);
  }

  norm(x: Value, layer: string, epsilon: number): Value {
    return layerNorm(x, this.float(`${layer}.weight`), this.float(`${layer}.bias`), epsilon);
  }

  /** The chosen rows of a matrix as columns, still in the type that they are stored in. */
  columns(name: string, rows?: Value<"int32">): Columns {
    const chosen = <D extends DType>(matrix: Value<D>): Value<D> => (rows ? op("Gather", [matrix, rows]) : matrix);
    if (!this.isInt8(name)) return { values: op("Transpose", [chosen(this.float(name))]) };
    return asColumns(chosen(this.#constant(name, "int8")), chosen(this.float(scalesName(name))));
  }

  /** [...] → [..., width] */
  rows(name: string, rows: Value<"int32">): Value {
    if (!this.isInt8(name)) return gatherRows(this.float(name), rows);
    const values = this.graph.cast(op("Gather", [this.#constant(name, "int8"), rows]), "float32");
    return op("Mul", [values, op("Gather", [this.float(scalesName(name)), rows])]);
  }

  has(name: string): boolean {
    return this.#tensors.has(name);
  }

  isInt8(name: string): boolean {
    return this.#tensors.get(name)?.type === "int8";
  }

  #constant<D extends DType>(name: string, type: D): Value<D> {
    const tensor = this.#tensors.get(name);
    if (tensor?.type !== type) throw new Error(`there is no ${type} tensor ${name}`);
    if (!this.#constants.has(name)) this.#constants.set(name, this.graph.constant<DType>(tensor));
    return this.#constants.get(name) as Value<D>;
  }
}
