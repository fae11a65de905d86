// Shows the notice. Plain news goes by itself, and anything else stays until it is closed or replaced.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { messages } from "../language/language.ts";
import { announce, attempt, notice } from "../state/notice.ts";
import { Failure } from "./failure.tsx";
import { IconButton } from "./icon.tsx";

const SHOWN_MS = 5000;

export function NoticeBar(): VNode {
  const t = messages.value;
  const shown = notice.value;
  const { text, error, busy, undo } = shown ?? {};
  const dismiss = (): void => announce(undefined);
  useEffect(() => {
    if (!text || busy || undo) return;
    const timer = setTimeout(dismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div role="status">
      {shown && (
        <div class="card notice">
          {text ? <p>{text}</p> : <Failure error={error} />}
          {undo && (
            <button type="button" onClick={() => attempt(undo)}>
              {t.undo}
            </button>
          )}
          <IconButton icon="close" label={t.close} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
