import { execFileSync } from "node:child_process";

export function oracle(task: string, input: object) {
  const python = process.env.KOYU_PYTHON ?? ".venv/bin/python";
  const options = { input: JSON.stringify(input), encoding: "utf8", maxBuffer: 1e9, stdio: "pipe" } as const;
  return JSON.parse(execFileSync(python, ["test/oracle/oracle.py", task], options));
}
