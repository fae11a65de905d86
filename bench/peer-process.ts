// Runs a peer's script, which answers each line of JSON with another.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const PYTHON = process.env.KOYU_PYTHON ?? ".venv/bin/python";
export const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export function startPeer<Answer>(
  command: readonly string[],
  program = PYTHON,
): { ask(job: object): Promise<Answer>; close(): void } {
  const child = spawn(program, command, { stdio: ["pipe", "pipe", "inherit"] });
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async ask(job) {
      child.stdin.write(
        `${JSON.stringify(job, (_, value) => (ArrayBuffer.isView(value) ? [...(value as Int32Array)] : value))}\n`,
      );
      return JSON.parse((await answers.next()).value);
    },
    close: () => child.stdin.end(),
  };
}
