// A typed builder of ONNX graphs. Operators are in ops.ts, and their gradients are chained in gradients.ts.
import { create, toBinary } from "@bufbuild/protobuf";
import {
  type AttributeProto,
  AttributeProtoSchema,
  AttributeProto_AttributeType as AttributeType,
  TensorProto_DataType as DataType,
  ModelProtoSchema,
  type NodeProto,
  NodeProtoSchema,
  type TensorProto,
  TensorProto_DataLocation,
  TensorProtoSchema,
  type ValueInfoProto,
  ValueInfoProtoSchema,
} from "onnx-buf";
import { type AnyTensor, bytesOf, type DType, floats, longs, type Tensor } from "./tensor.ts";

/** An operand, and how to get its gradient from the gradient of the result. */
export type GradientRule = readonly [operand: Value, rule: (gradient: Value) => Value];

export interface Value<D extends DType = "float32"> {
  readonly graph: Graph;
  readonly name: string;
  readonly type: D;
  /** Whether a trainable input flows into this value. */
  readonly trainable: boolean;
  gradientRules?: readonly GradientRule[];
}

/** A plain number is an integer attribute. */
type Attribute = number | string | readonly number[] | { float: number };
export type Attributes = Readonly<Record<string, Attribute>>;

const DATA_TYPES: Record<DType, DataType> = {
  float32: DataType.FLOAT,
  int8: DataType.INT8,
  uint8: DataType.UINT8,
  uint16: DataType.UINT16,
  int32: DataType.INT32,
  int64: DataType.INT64,
};

const OPSETS = [
  { domain: "", version: 21n },
  { domain: "com.microsoft", version: 1n },
];

/** In bytes. Larger constants go to the runtime beside the model, which spares several copies of all the weights. */
const LARGE_CONSTANT = 4096;

export interface Serialized {
  readonly model: Uint8Array;
  readonly externalData: { path: string; data: Uint8Array }[];
}

export class Graph {
  readonly #nodes: NodeProto[] = [];
  readonly #inputs: ValueInfoProto[] = [];
  readonly #constants: TensorProto[] = [];
  readonly #largeConstants: Serialized["externalData"] = [];
  // Equal literals are one constant, which lets the runtime merge equal subexpressions.
  readonly #literals = new Map<string, Value<DType>>();
  #valueCount = 0;

  input<D extends DType>(name: string, type: D, trainable = false): Value<D> {
    const value = { graph: this, name, type, trainable };
    this.#inputs.push(describe(value));
    return value;
  }

  constant<D extends DType>(tensor: Tensor<D>): Value<D> {
    const value = this.#newValue(tensor.type, false);
    const bytes = bytesOf(tensor as AnyTensor) as Uint8Array<ArrayBuffer>;
    if (bytes.length >= LARGE_CONSTANT) this.#largeConstants.push({ path: value.name, data: bytes });
    this.#constants.push(
      create(TensorProtoSchema, {
        name: value.name,
        dataType: DATA_TYPES[tensor.type],
        dims: tensor.dims.map(BigInt),
        ...(bytes.length < LARGE_CONSTANT
          ? { rawData: bytes }
          : {
              dataLocation: TensorProto_DataLocation.EXTERNAL,
              externalData: [{ key: "location", value: value.name }],
            }),
      }),
    );
    return value;
  }

  literal<D extends DType>(tensor: Tensor<D>): Value<D> {
    const key = `${tensor.type} ${tensor.dims} ${tensor.data}`;
    if (!this.#literals.has(key)) this.#literals.set(key, this.constant(tensor));
    return this.#literals.get(key) as Value<D>;
  }

  scalar(value: number): Value {
    return this.literal(floats([], Float32Array.of(value)));
  }

  /** A shape or a list of axes. */
  list(...values: number[]): Value<"int64"> {
    return this.literal(longs(...values));
  }

  cast<D extends DType>(value: Value<DType>, type: D): Value<D> {
    return this.node("Cast", [value], [type], { to: DATA_TYPES[type] })[0];
  }

  /** Adds an operator, named `Op` or `domain:Op`, with one result for each entry of `types`. */
  node<const Types extends readonly DType[]>(
    operator: string,
    operands: readonly Value<DType>[],
    types: Types,
    attributes: Attributes = {},
  ): { [I in keyof Types]: Value<Types[I]> } {
    const [opType, domain = ""] = operator.split(":").reverse();
    const trainable = operator !== "Shape" && operands.some((operand) => operand.trainable);
    const results = types.map((type) => this.#newValue(type, trainable));
    this.#nodes.push(
      create(NodeProtoSchema, {
        opType,
        domain,
        input: operands.map((operand) => operand.name),
        output: results.map((result) => result.name),
        attribute: Object.entries(attributes).map(([name, value]) => encodeAttribute(name, value)),
      }),
    );
    return results as { [I in keyof Types]: Value<Types[I]> };
  }

  /** An ONNX model that computes `outputs`, without the nodes, constants and inputs that they don't need. */
  serialize(outputs: readonly Value<DType>[]): Serialized {
    const needed = new Set(outputs.map((output) => output.name));
    const node = this.#nodes.toReversed().filter(({ input, output }) => {
      if (!output.some((name) => needed.has(name))) return false;
      for (const name of input) needed.add(name);
      return true;
    });
    const graph = {
      name: "koyu",
      node: node.reverse(),
      input: this.#inputs.filter(({ name }) => needed.has(name)),
      initializer: this.#constants.filter(({ name }) => needed.has(name)),
      output: [...new Set(outputs)].map(describe),
    };
    const model = toBinary(ModelProtoSchema, create(ModelProtoSchema, { irVersion: 10n, opsetImport: OPSETS, graph }));
    return { model, externalData: this.#largeConstants.filter(({ path }) => needed.has(path)) };
  }

  #newValue<D extends DType>(type: D, trainable: boolean): Value<D> {
    return { graph: this, name: `_${this.#valueCount++}`, type, trainable };
  }
}

function describe({ name, type }: Value<DType>): ValueInfoProto {
  return create(ValueInfoProtoSchema, {
    name,
    type: { value: { case: "tensorType", value: { elemType: DATA_TYPES[type] } } },
  });
}

function encodeAttribute(name: string, value: Attribute): AttributeProto {
  const fields =
    typeof value === "number"
      ? { type: AttributeType.INT, i: BigInt(value) }
      : typeof value === "string"
        ? { type: AttributeType.STRING, s: new TextEncoder().encode(value) }
        : "float" in value
          ? { type: AttributeType.FLOAT, f: value.float }
          : { type: AttributeType.INTS, ints: value.map(BigInt) };
  return create(AttributeProtoSchema, { name, ...fields });
}
