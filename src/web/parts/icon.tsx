// Line icons on a grid of 20, and a button that shows only one.
import type { VNode } from "preact";

const PATHS = {
  add: "M10 4v12M4 10h12",
  check: "M4 10.5l4 4 8-9",
  close: "M5 5l10 10M15 5L5 15",
  copy: "M7 7h10v10H7zM13 4V3H3v10h1",
  delete: "M3.5 5.5h13M8 5.5V3h4v2.5M5.5 5.5L6 17h8l.5-11.5",
  download: "M10 3v10M6 9l4 4 4-4M4 17h12",
  edit: "M3.5 16.5l1-4 9-9 3 3-9 9zM11.5 5.5l3 3",
  file: "M11.5 2.5h-7v15h11v-11zM11.5 2.5v4h4",
  globe: "M10 2.5a7.5 7.5 0 100 15 7.5 7.5 0 000-15zM2.5 10h15M10 2.5c-4 4-4 11 0 15 4-4 4-11 0-15",
  next: "M8 5l5 5-5 5",
  pause: "M7 4v12M13 4v12",
  play: "M6 4l10 6-10 6z",
  previous: "M12 5l-5 5 5 5",
  upload: "M10 13V3M6 7l4-4 4 4M4 17h12",
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }): VNode => (
  <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  /** It stays focusable, so that the keyboard keeps its place. */
  readonly disabled?: boolean;
  onClick(): void;
}

export const IconButton = ({ icon, label, disabled, onClick }: IconButtonProps): VNode => (
  <button
    type="button"
    class="quiet square"
    title={label}
    aria-label={label}
    aria-disabled={disabled}
    onClick={disabled ? undefined : onClick}
  >
    <Icon name={icon} />
  </button>
);
