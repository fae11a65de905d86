// Typed text beside its translation.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { translateText } from "../api/translation.ts";
import { messages } from "../language/language.ts";
import { Icon, IconButton } from "../parts/icon.tsx";
import { Pane, Scroller } from "../parts/pane.tsx";
import { useRequest } from "../parts/use-request.ts";
import { PAUSE, type Typing } from "../parts/use-typing.ts";
import { announce, attempt } from "../state/notice.ts";
import { chooseName } from "./chosen-name.ts";
import { MarkedLine } from "./marked-line.tsx";
import { NameList } from "./name-list.tsx";
import { SourceBox } from "./source-box.tsx";

const EXAMPLE = "昨日、一夜城で月雫に会いました。\n今夜は白鷺館に泊まります。\n犬山市には角田さんが住んでいます。";
/** Each edit translates the whole text again, so that its names keep one spelling. */
const MOST_CHARACTERS = 50_000;
const SHORT_PHRASE = /^.{1,30}$/u;

interface TextPanesProps {
  readonly typing: Typing;
  readonly glossary: { readonly id: string };
  onFile(file: File): void;
}

export function TextPanes({ typing, glossary, onFile }: TextPanesProps): VNode {
  const t = messages.value;
  const { shown, settled } = typing;
  const isTooLong = settled.length > MOST_CHARACTERS;
  const translation = useRequest(
    settled.trim() && !isTooLong ? (signal) => translateText(settled, glossary.id, signal) : undefined,
    [settled, glossary],
    PAUSE,
  );
  const lines = translation.value;
  const [selected, setSelected] = useState("");
  const panes = useRef<HTMLDivElement>(null);
  useEffect(() => {
    chooseName(undefined);
    setSelected("");
  }, [shown, glossary]);

  function replaceText(text: string): void {
    typing.set(text);
    panes.current?.querySelector("textarea")?.focus();
  }
  async function copy(): Promise<void> {
    const output = panes.current?.querySelector(".translation") as HTMLElement;
    // Browsers lend the clipboard only to a secure page, and a server on the local network is not one.
    if (!isSecureContext) return getSelection()?.selectAllChildren(output);
    await navigator.clipboard.writeText(lines?.map(({ text }) => text).join("\n") ?? "");
    announce({ text: t.text.copied });
  }

  return (
    <>
      <div class="panes" ref={panes}>
        <Pane
          title={t.japanese}
          tools={shown && <IconButton icon="close" label={t.text.clear} onClick={() => replaceText("")} />}
        >
          <SourceBox typing={typing} lines={lines} onSelect={setSelected} />
          <footer>
            {!shown && (
              <button type="button" onClick={() => replaceText(EXAMPLE)}>
                {t.example}
              </button>
            )}
            {SHORT_PHRASE.test(selected) && (
              <button
                type="button"
                onClick={(event) => chooseName({ name: { source: selected }, anchor: event.currentTarget })}
              >
                <Icon name="add" />
                {t.text.spell(selected)}
              </button>
            )}
            <small>{t.text.count(shown.length)}</small>
          </footer>
        </Pane>
        <Pane
          title={t.english}
          progress={translation}
          tools={
            lines && (
              <IconButton icon="copy" label={t.text.copy} disabled={translation.busy} onClick={() => attempt(copy)} />
            )
          }
        >
          {lines ? (
            <Scroller label={t.english}>
              <div class="text translation">
                {lines.map((line, index) => (
                  <MarkedLine key={index} line={line} side="target" />
                ))}
              </div>
            </Scroller>
          ) : (
            <div class="empty">
              <p>{isTooLong ? t.text.tooLong(MOST_CHARACTERS) : t.text.empty}</p>
              {isTooLong && (
                <button type="button" class="primary" onClick={() => onFile(new File([settled], "text.txt"))}>
                  {t.text.asFile}
                </button>
              )}
            </div>
          )}
        </Pane>
      </div>
      {lines && <NameList lines={lines} />}
    </>
  );
}
