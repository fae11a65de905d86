// The name that is being respelt, and the one under the pointer, whose mentions light up on both sides.
import { signal } from "@preact/signals";
import type { TargetedMouseEvent } from "preact";
import type { Name } from "../api/translation.ts";

export interface ChosenName {
  /** A word that the user has selected has only its source. */
  readonly name: Pick<Name, "source"> & Partial<Name>;
  /** The editor opens below it. */
  readonly anchor: Element;
}

export const chosenName = signal<ChosenName>();
export const pointedName = signal<string>();

export function chooseName(chosen: ChosenName | undefined): void {
  chosenName.value = chosen;
}

function point(source: string | undefined): void {
  pointedName.value = source;
}

type Handler = (event: TargetedMouseEvent<HTMLElement>) => void;

/** For any element that stands for the name. */
export const nameHandlers = (name: Name): Record<"onClick" | "onMouseEnter" | "onMouseLeave", Handler> => ({
  onClick: ({ currentTarget }) => chooseName({ name, anchor: currentTarget }),
  onMouseEnter: () => point(name.source),
  onMouseLeave: () => point(undefined),
});
