// A titled card, which shows the progress and the failure of the request that fills it.
import type { ComponentChildren, VNode } from "preact";
import { waitingForRoom } from "../api/request.ts";
import { messages } from "../language/language.ts";
import { Failure } from "./failure.tsx";
import type { Progress } from "./use-request.ts";

interface PaneProps {
  readonly title: ComponentChildren;
  readonly tools?: ComponentChildren;
  readonly progress?: Progress;
  readonly children: ComponentChildren;
}

export function Pane({ title, tools, progress, children }: PaneProps): VNode {
  const t = messages.value;
  return (
    <section class="card pane" data-busy={progress?.busy || undefined}>
      <header>
        <h2>{title}</h2>
        <small role={progress && "status"}>{progress?.busy && (waitingForRoom.value ? t.waiting : t.working)}</small>
        {tools}
      </header>
      {progress?.error === undefined ? children : <Failure error={progress.error} retry={progress.retry} />}
    </section>
  );
}

/** Its content scrolls, also by keyboard. */
export const Scroller = ({ label, children }: { label: string; children: ComponentChildren }): VNode => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: arrow keys scroll only what has the focus
  <section class="scroller" aria-label={label} tabIndex={0}>
    {children}
  </section>
);
