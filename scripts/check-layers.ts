// Fails if a folder of src/ imports from its own row or from one above it.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

const LAYERS = [
  ["cli", "index.ts"],
  ["server", "web"],
  ["documents", "sign", "repair"],
  ["translate", "train", "evaluate", "label"],
  ["names", "glossary", "engines", "metrics"],
  ["models", "search"],
  ["tensor", "japanese", "io"],
  ["errors.ts"],
];

const root = fileURLToPath(new URL("../src", import.meta.url));
const folderOf = (path: string): string => path.split(sep)[0];
const rowOf = (path: string): number => LAYERS.findIndex((row) => row.includes(folderOf(path)));

function faultsOf(file: string): string[] {
  if (rowOf(file) < 0) return [`src/${file}: ${folderOf(file)} is in no layer`];
  const imports = readFileSync(join(root, file), "utf8").matchAll(/(?:from |import ?\(?)"(\.[^"]+)"/g);
  return Array.from(imports, ([, path]) => join(dirname(file), path))
    .filter((target) => folderOf(target) !== folderOf(file) && rowOf(target) <= rowOf(file))
    .map((target) => `src/${file}: may not import ${target}, which is not in a lower layer`);
}

const sources = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((file) =>
  /(?<!\.test)\.tsx?$/.test(file),
);
const faults = sources.flatMap(faultsOf);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
