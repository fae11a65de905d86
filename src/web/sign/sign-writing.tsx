// Draws one sign of Formal SignWriting with the Sutton fonts.
import { key2id } from "@sutton-signwriting/core/convert";
import { parse } from "@sutton-signwriting/core/fsw";
import type { VNode } from "preact";

/** Where each font's symbols begin. The fill hides what a symbol lies over, and the line is drawn on it. */
const FIRST_CODE_POINTS = { fill: 0x100000, line: 0xf0000 };
const SCALE = 1.4;

export function SignWriting({ fsw, label }: { fsw: string; label: string }): VNode {
  const { spatials = [], max = [] } = parse.sign(fsw);
  const [left, top] = [0, 1].map((axis) => Math.min(...spatials.map(({ coord }) => coord[axis])));
  const [width, height] = [max[0] - left, max[1] - top];
  return (
    <svg
      class="sign-writing"
      role="img"
      aria-label={label}
      viewBox={`${left} ${top} ${width} ${height}`}
      width={SCALE * width}
      height={SCALE * height}
    >
      {spatials.flatMap(({ symbol, coord: [x, y] }) =>
        Object.entries(FIRST_CODE_POINTS).map(([font, first]) => (
          <text key={`${font} ${symbol} ${x} ${y}`} class={font} x={x} y={y}>
            {String.fromCodePoint(first + key2id(symbol))}
          </text>
        )),
      )}
    </svg>
  );
}
