// The errors that koyu throws on purpose. Each message is one line that a user can act on.

export class KoyuError extends Error {
  override name = "KoyuError";
}

/** An option or argument is wrong. */
export class UsageError extends KoyuError {
  override name = "UsageError";
}

/** A file is missing, unreadable or malformed. */
export class InputError extends KoyuError {
  override name = "InputError";
}

/** An input is past one of koyu's stated limits. */
export class LimitError extends KoyuError {
  override name = "LimitError";
}

/** A model can't be found, read or run. */
export class ModelError extends KoyuError {
  override name = "ModelError";
}

/** The cause in one line, without Node's error code, system call and path. */
export function causeOf(error: unknown): string {
  const [line] = (error instanceof Error ? error.message : String(error)).split("\n");
  return line.replace(/^E[A-Z]+: ([^,]+),.*/, "$1");
}
