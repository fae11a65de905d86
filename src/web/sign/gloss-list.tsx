// The signs of each line. The one that is being played is marked, and pressing one goes to it.
import { type Signal, useComputed } from "@preact/signals";
import type { VNode } from "preact";
import type { ShownGloss } from "../../sign/motion/motion.ts";
import type { Sign, SignedLine } from "../../sign/signed-line.ts";
import { messages } from "../language/language.ts";
import { SignWriting } from "./sign-writing.tsx";

function SignCard({ sign, shown, frame }: { sign: Sign; shown?: ShownGloss; frame: Signal<number> }): VNode {
  const t = messages.value.sign;
  const [start, end] = [shown?.frames[0]?.[0], shown?.frames.at(-1)?.[1]];
  const playing = useComputed(() => Math.floor(frame.value));
  const letters = sign.fingerspelling?.some(({ fsw }) => fsw) ? sign.fingerspelling : undefined;
  const contents = (
    <>
      <strong lang="ja">{sign.gloss}</strong>
      {letters && (
        <span class="letters">
          {letters.map(({ letter, fsw }, index) => (
            <span key={index}>
              {fsw && <SignWriting fsw={fsw} label={t.writing(letter)} />}
              <span lang="ja">{letter}</span>
            </span>
          ))}
        </span>
      )}
      {(sign.fingerspelling || shown?.shown === "fingerspelled") && <small>{t.fingerspelled}</small>}
      {shown?.shown === "missing" && <small title={shown.reason}>{t.missing}</small>}
    </>
  );
  if (start === undefined || end === undefined) return <div class="sign">{contents}</div>;
  const seek = (): void => {
    frame.value = start;
  };
  return (
    <button type="button" class="sign" aria-current={playing.value >= start && playing.value < end} onClick={seek}>
      {contents}
    </button>
  );
}

interface GlossListProps {
  readonly lines: readonly SignedLine[];
  /** For the signs of each line in turn, as far as there is motion. */
  readonly shown?: readonly ShownGloss[];
  readonly frame: Signal<number>;
}

export function GlossList({ lines, shown = [], frame }: GlossListProps): VNode {
  const inTurn = shown.values();
  return (
    <div class="glosses">
      {lines
        .filter(({ signs }) => signs.length > 0)
        .map(({ signs }, line) => (
          <ol key={line}>
            {signs.map((sign, index) => (
              <li key={index}>
                <SignCard sign={sign} shown={inTurn.next().value} frame={frame} />
              </li>
            ))}
          </ol>
        ))}
    </div>
  );
}
