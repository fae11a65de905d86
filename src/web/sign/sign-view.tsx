// Translates typed text into signs, and plays them.
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { type Signed, signText, stitchMotion } from "../api/signs.ts";
import { messages } from "../language/language.ts";
import { download } from "../parts/files.tsx";
import { GlossaryPicker } from "../parts/glossary-picker.tsx";
import { IconButton } from "../parts/icon.tsx";
import { Pane, Scroller } from "../parts/pane.tsx";
import { useRequest } from "../parts/use-request.ts";
import { PAUSE, useTyping } from "../parts/use-typing.ts";
import { glossaryInUse, signGlossary } from "../state/glossaries.ts";
import { GlossList } from "./gloss-list.tsx";
import { PosePlayer } from "./pose-player.tsx";

const EXAMPLE = "佐野さんは明日、犬山へ行きます。";
const MOST_CHARACTERS = 5000;
/** Motion is large: each frame holds hundreds of points. */
const MOST_PLAYED = 50;

const glossary = glossaryInUse("sign", signGlossary);

function Caveats({ lines, motion }: Signed): VNode {
  const t = messages.value.sign;
  const signs = lines.flatMap((line) => line.signs);
  const letters = signs.flatMap((sign) => sign.fingerspelling ?? []);
  return (
    <div class="caveats">
      {lines[0].language === "signed-japanese" && <small>{t.signedJapanese}</small>}
      {letters.length > 0 && !letters.some(({ fsw }) => fsw) && <small>{t.noWriting}</small>}
      {motion && signs.length > MOST_PLAYED && <small>{t.partlyPlayed(MOST_PLAYED)}</small>}
    </div>
  );
}

export function SignView(): VNode {
  const { sign: t, japanese, example } = messages.value;
  const typing = useTyping();
  const text = typing.settled;
  const isTooLong = text.length > MOST_CHARACTERS;
  const signing = useRequest(
    text.trim() && !isTooLong ? (signal) => signText(text, glossary.value.id, signal) : undefined,
    [text, glossary.value],
    PAUSE,
  );
  const signed = signing.value;
  const glosses = signed?.lines.flatMap(({ signs }) => signs.map(({ gloss }) => gloss)) ?? [];
  const motion = useRequest(
    signed?.motion && glosses.length > 0 ? (signal) => stitchMotion(glosses.slice(0, MOST_PLAYED), signal) : undefined,
    [signed],
  );
  const clip = motion.value?.clip;
  const whyNoClip = signed && !signed.motion ? t.noLexicon : motion.value ? t.noClips : t.noMotion;
  const frame = useSignal(0);
  return (
    <div class="stack">
      <div class="toolbar">
        <GlossaryPicker label={t.glossary} choice={signGlossary} />
      </div>
      <div class="signing">
        <Pane
          title={japanese}
          tools={
            !typing.shown && (
              <button type="button" onClick={() => typing.set(EXAMPLE)}>
                {example}
              </button>
            )
          }
        >
          <textarea
            class="text"
            lang="ja"
            rows={3}
            aria-label={japanese}
            placeholder={t.placeholder}
            spellcheck={false}
            {...typing.field}
          />
        </Pane>
        <Pane title={t.gloss} progress={signing}>
          {signed ? (
            <>
              <Scroller label={t.gloss}>
                <GlossList lines={signed.lines} shown={motion.busy ? undefined : motion.value?.glosses} frame={frame} />
              </Scroller>
              <Caveats {...signed} />
            </>
          ) : (
            <p class="empty">{isTooLong ? t.tooLong(MOST_CHARACTERS) : t.empty}</p>
          )}
        </Pane>
        <Pane
          title={t.motion}
          progress={motion}
          tools={
            clip && (
              <IconButton
                icon="download"
                label={t.download}
                disabled={signing.busy || motion.busy}
                onClick={() => download("signs.pose", clip.file)}
              />
            )
          }
        >
          {clip ? <PosePlayer pose={clip.pose} frame={frame} /> : <p class="empty">{whyNoClip}</p>}
        </Pane>
      </div>
    </div>
  );
}
