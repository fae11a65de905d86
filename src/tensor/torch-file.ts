// The float tensors of a file from `torch.save`: a zip archive, or before PyTorch 1.6 a row of pickles.
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js";
import { BufferReader, Parser } from "pickleparser";
import { fromBfloat16, fromFloat16 } from "./half-floats.ts";
import type { Tensors } from "./safetensors.ts";
import { floats, sizeOf, type Tensor } from "./tensor.ts";

interface StorageType {
  readonly bytes: number;
  /** Integers, such as position ids, are not weights and are skipped. */
  readonly read?: (buffer: ArrayBufferLike) => Float32Array;
}

const STORAGE_TYPES: Record<string, StorageType> = {
  FloatStorage: { bytes: 4, read: (buffer) => new Float32Array(buffer) },
  HalfStorage: { bytes: 2, read: (buffer) => fromFloat16(new Uint16Array(buffer)) },
  BFloat16Storage: { bytes: 2, read: (buffer) => fromBfloat16(new Uint16Array(buffer)) },
  LongStorage: { bytes: 8 },
};

/** Several tensors may be views of one storage. */
interface Storage {
  readonly type: StorageType;
  values?: Float32Array;
}

interface View {
  readonly storage: Storage;
  readonly offset: number;
  readonly dims: number[];
  readonly strides: number[];
}

/** A pickle may name any Python function. It gets these and no others. */
const GLOBALS = new Map<string, unknown>([
  ["collections.OrderedDict", (): Map<string, unknown> => new Map()],
  ["torch._utils._rebuild_parameter", (view: View): View => view],
  [
    "torch._utils._rebuild_tensor_v2",
    (storage: Storage, offset: number, dims: number[], strides: number[]): View => ({ storage, offset, dims, strides }),
  ],
  ...Object.entries(STORAGE_TYPES).map(([name, type]) => [`torch.${name}`, type] as const),
]);

const OLD_SIGNATURE = Buffer.from("80028a0a6cfc9c46f9206aa850192e", "hex");

function unpickle<T>(reader: BufferReader, storages: Map<string, Storage>): T {
  const globalOf = (module: string, name: string): (() => unknown) => {
    if (!GLOBALS.has(`${module}.${name}`)) throw new Error(`holds ${module}.${name}, which is not part of a tensor`);
    return GLOBALS.get(`${module}.${name}`) as () => unknown;
  };
  const storageOf = (id: unknown): Storage | undefined => {
    const [, type, key] = id as [string, StorageType, string];
    return storages.get(key) ?? storages.set(key, { type }).get(key);
  };
  return new Parser({
    nameResolver: { resolve: globalOf },
    persistentResolver: { resolve: storageOf },
    unpicklingTypeOfDictionary: "Map",
  }).read(reader);
}

async function readArchive(file: Buffer): Promise<unknown> {
  const entries = await new ZipReader(new Uint8ArrayReader(file), { useWebWorkers: false }).getEntries();
  const read = (path: string): Promise<Uint8Array> => {
    const entry = entries.find(({ filename }) => filename.endsWith(`/${path}`));
    if (!entry || entry.directory) throw new Error(`${path} is missing from the archive`);
    return entry.getData(new Uint8ArrayWriter());
  };
  const storages = new Map<string, Storage>();
  const state = unpickle(new BufferReader(await read("data.pkl")), storages);
  for (const [key, storage] of storages)
    storage.values = storage.type.read?.((await read(`data/${key}`)).slice().buffer);
  return state;
}

function readPickles(file: Buffer): unknown {
  const reader = new BufferReader(new Uint8Array(file.subarray(OLD_SIGNATURE.length)));
  const storages = new Map<string, Storage>();
  const [_version, _system, state, keys] = Array.from({ length: 4 }, () => unpickle(reader, storages));
  let at = OLD_SIGNATURE.length + reader.position;
  for (const key of keys as string[]) {
    const storage = storages.get(key) as Storage;
    const end = at + 8 > file.length ? Infinity : at + 8 + Number(file.readBigUInt64LE(at)) * storage.type.bytes;
    if (end > file.length) throw new Error("is cut short");
    storage.values = storage.type.read?.(new Uint8Array(file.subarray(at + 8, end)).buffer);
    at = end;
  }
  return state;
}

function contiguous(name: string, values: Float32Array, { offset, dims, strides }: View): Tensor {
  const size = sizeOf(dims);
  const last = dims.reduce((place, dim, axis) => place + (dim - 1) * strides[axis], offset);
  if (size > 0 && !(last < values.length)) throw new Error(`tensor ${name} is cut short`);
  if (strides.every((stride, axis) => stride === sizeOf(dims.slice(axis + 1))))
    return floats(dims, values.subarray(offset, offset + size));
  const tensor = floats(dims);
  let filled = 0;
  const copy = (axis: number, from: number): void => {
    if (axis === dims.length) tensor.data[filled++] = values[from];
    else for (let index = 0; index < dims[axis]; index++) copy(axis + 1, from + index * strides[axis]);
  };
  copy(0, offset);
  return tensor;
}

export async function decodeTorchFile(file: Buffer): Promise<Tensors> {
  const isOld = OLD_SIGNATURE.equals(file.subarray(0, OLD_SIGNATURE.length));
  if (!isOld && file.toString("latin1", 0, 2) !== "PK") throw new Error("not a PyTorch file");
  const state = isOld ? readPickles(file) : await readArchive(file);
  if (!(state instanceof Map)) throw new Error("holds no named tensors");
  const tensors: Tensors = new Map();
  for (const [name, view] of state as Map<string, View | null>)
    if (view?.storage?.values) tensors.set(name, contiguous(name, view.storage.values, view));
  return tensors;
}
