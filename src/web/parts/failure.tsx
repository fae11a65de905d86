// What went wrong: in the user's language, and then the server's own line, which names the cause.
import type { VNode } from "preact";
import { causeOf } from "../../errors.ts";
import { RequestError } from "../api/request.ts";
import type { Messages } from "../language/en.ts";
import { messages } from "../language/language.ts";

function kindOf(error: unknown): keyof Messages["failure"] {
  if (!(error instanceof RequestError)) return "broken";
  if (error.status === 0) return "unreachable";
  if (error.status === 429 || error.status === 503) return "busy";
  if (error.status === 413) return "tooLarge";
  return error.status < 500 ? "refused" : "broken";
}

/** An `error` that is a string is the page's own, and is shown as it is. */
export function Failure({ error, retry }: { error?: unknown; retry?: () => void }): VNode | null {
  if (error === undefined) return null;
  const t = messages.value.failure;
  const kind = kindOf(error);
  const isOwn = typeof error === "string";
  return (
    <div class="failure">
      <p role="alert">
        {isOwn ? error : t[kind]} {!isOwn && kind !== "busy" && <small lang="en">{causeOf(error)}</small>}
      </p>
      {retry && (
        <button type="button" onClick={retry}>
          {t.retry}
        </button>
      )}
    </div>
  );
}
