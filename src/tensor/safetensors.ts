// The safetensors format: a 64-bit header length, a JSON header, then the tensors' bytes.
import { createHash } from "node:crypto";
import { fromBfloat16, fromFloat16 } from "./half-floats.ts";
import { type AnyTensor, bytesOf, floats, sizeOf } from "./tensor.ts";

const FORMATS = {
  F32: { type: "float32", array: Float32Array },
  I8: { type: "int8", array: Int8Array },
  U8: { type: "uint8", array: Uint8Array },
  U16: { type: "uint16", array: Uint16Array },
  I32: { type: "int32", array: Int32Array },
  I64: { type: "int64", array: BigInt64Array },
} as const;

/** These are read as their bits, and widened to float32. */
const HALVES = new Map([
  ["F16", fromFloat16],
  ["BF16", fromBfloat16],
]);

interface Entry {
  readonly dtype: string;
  readonly shape: number[];
  readonly data_offsets: [number, number];
}

export type Tensors = Map<string, AnyTensor>;

export interface Safetensors {
  readonly tensors: Tensors;
  readonly metadata: Readonly<Record<string, string>>;
}

function digest(chunks: readonly Uint8Array[]): string {
  return chunks.reduce((hash, chunk) => hash.update(chunk), createHash("sha256")).digest("hex");
}

/** The tensors are views of `file` wherever their alignment allows. */
export function decodeSafetensors(file: Buffer): Safetensors {
  const bodyStart = file.length < 8 ? Infinity : 8 + Number(file.readBigUInt64LE());
  if (bodyStart > file.length) throw new Error("not a safetensors file, or cut short");
  const { __metadata__: metadata = {}, ...entries } = JSON.parse(file.toString("utf8", 8, bodyStart));
  const tensors: Tensors = new Map();
  for (const [name, { dtype, shape, data_offsets: offsets }] of Object.entries<Entry>(entries)) {
    const widen = HALVES.get(dtype);
    if (!widen && !(dtype in FORMATS)) throw new Error(`tensor ${name} has the unsupported type ${dtype}`);
    const { type, array } = FORMATS[widen ? "U16" : (dtype as keyof typeof FORMATS)];
    const stored = file.subarray(bodyStart + offsets[0], bodyStart + offsets[1]);
    if (stored.length !== sizeOf(shape) * array.BYTES_PER_ELEMENT) throw new Error(`tensor ${name} is cut short`);
    const bytes = stored.byteOffset % array.BYTES_PER_ELEMENT ? new Uint8Array(stored) : stored;
    const data = new array(bytes.buffer as ArrayBuffer, bytes.byteOffset, sizeOf(shape));
    tensors.set(name, widen ? floats(shape, widen(data as Uint16Array)) : ({ type, data, dims: shape } as AnyTensor));
  }
  if (metadata.sha256 && metadata.sha256 !== digest([file.subarray(bodyStart)])) {
    throw new Error("the tensors are damaged: their checksum is wrong");
  }
  return { tensors, metadata };
}

/** The file's contents, as chunks to write in order. */
export function encodeSafetensors({ tensors, metadata }: Safetensors): Uint8Array[] {
  // Widest elements first keeps every tensor aligned.
  const ordered = [...tensors].sort(([, a], [, b]) => b.data.BYTES_PER_ELEMENT - a.data.BYTES_PER_ELEMENT);
  const body = ordered.map(([, tensor]) => bytesOf(tensor));
  const header: Record<string, unknown> = { __metadata__: { format: "pt", ...metadata, sha256: digest(body) } };
  let offset = 0;
  for (const [name, { type, dims, data }] of ordered) {
    const dtype = Object.entries(FORMATS).find(([, format]) => format.type === type)?.[0];
    header[name] = { dtype, shape: dims, data_offsets: [offset, offset + data.byteLength] };
    offset += data.byteLength;
  }
  const json = Buffer.from(JSON.stringify(header));
  const head = Buffer.alloc(8 + Math.ceil(json.length / 8) * 8, " ");
  head.writeBigUInt64LE(BigInt(head.length - 8));
  json.copy(head, 8);
  return [head, ...body];
}
