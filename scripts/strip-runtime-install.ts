// onnxruntime-node's install script downloads CUDA libraries that koyu never loads, and fails where only a registry can
// be reached. koyu's package bundles the runtime, and this takes the script out of the bundled copy.
import { readFileSync, writeFileSync } from "node:fs";

const manifest = new URL("../node_modules/onnxruntime-node/package.json", import.meta.url);
const { scripts: _scripts, ...rest } = JSON.parse(readFileSync(manifest, "utf8"));
writeFileSync(manifest, `${JSON.stringify(rest, null, 2)}\n`);
