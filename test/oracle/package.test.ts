// Installs the committed tree outside the checkout, as users do.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { scratchFolder } from "../support/files.ts";

const at = scratchFolder();
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local)/.test(name)),
);
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

const PROGRAM = `
import { createTranslator, readGlossary } from "koyu";
const translator = await createTranslator({ glossary: await readGlossary("node_modules/koyu/examples/names.csv") });
console.log((await translator.translate("川のこちらが犬山市です。")).text);
await translator.close();`;

it.each([
  ["packed", () => at(run(".", "npm", "pack", "--silent", "--pack-destination", at()).trim())],
  ["cloned", () => `git+${pathToFileURL(process.cwd())}`],
])("translates when installed %s", { timeout: 600_000 }, (name, source) => {
  const project = at(name);
  mkdirSync(project);
  at(`${name}/package.json`, "{}");
  run(project, "npm", "install", source());
  const command = ["translate", "-g", "node_modules/koyu/examples/names.csv", "--text", "川のこちらが犬山市です。"];
  expect(run(project, at(`${name}/node_modules/.bin/koyu`), ...command)).toContain("Inuyama City");
  expect(run(project, process.execPath, at(`${name}/program.mjs`, PROGRAM))).toContain("Inuyama City");
});
