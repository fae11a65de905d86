// Picks or types a name's spelling, and saves it to the glossary.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { saveEntry } from "../glossary/entry-actions.ts";
import { messages } from "../language/language.ts";
import { Field, type Fields, Form } from "../parts/form.tsx";
import { Icon, IconButton } from "../parts/icon.tsx";
import { englishGlossary, findGlossary } from "../state/glossaries.ts";
import { type ChosenName, chooseName, chosenName } from "./chosen-name.ts";
import { OriginBadge } from "./name-list.tsx";

/** In pixels, from the anchor and from the window's sides. */
const GAP = 8;

/** Below the anchor, unless only above it is there room. */
function placeBy(anchor: Element, popover: HTMLElement): void {
  const { left, top, bottom } = anchor.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const above = top - GAP - popover.offsetHeight;
  const isAbove = bottom + GAP + popover.offsetHeight > clientHeight && above > 0;
  popover.style.left = `${scrollX + Math.max(GAP, Math.min(left, clientWidth - popover.offsetWidth - GAP))}px`;
  popover.style.top = `${scrollY + (isAbove ? above : bottom + GAP)}px`;
}

export function NameEditor({ chosen }: { chosen: ChosenName }): VNode {
  const t = messages.value;
  const { source, target, alternatives = [], origin } = chosen.name;
  const popover = useRef<HTMLDivElement>(null);
  const close = (): void => popover.current?.hidePopover();
  useLayoutEffect(() => {
    const element = popover.current as HTMLElement;
    element.showPopover();
    placeBy(chosen.anchor, element);
    // A click in the source also places the caret, and the user may only mean to type there.
    if (!document.activeElement?.matches("textarea")) element.querySelector<HTMLElement>("form :enabled")?.focus();
  }, []);

  async function save(fields: Fields): Promise<void> {
    // An entry keeps the class that the user gave it.
    const kind = origin === "glossary" ? undefined : chosen.name.class;
    await saveEntry(englishGlossary, { source, target: fields.target, class: kind });
    close();
  }

  return (
    <div
      ref={popover}
      popover="auto"
      role="dialog"
      class="card name-editor"
      aria-label={t.names.editor(source)}
      onToggle={({ newState }) => newState === "closed" && chosenName.value === chosen && chooseName(undefined)}
    >
      <header class="row">
        <h2 lang="ja">{source}</h2>
        {origin && <OriginBadge origin={origin} />}
        <IconButton icon="close" label={t.close} onClick={close} />
      </header>
      {origin && <small>{t.names.reasons[origin]}</small>}
      {target && (
        <Form class="readings" onSubmit={save}>
          {[...new Set([target, ...alternatives])].map((reading) => (
            <button
              key={reading}
              type="submit"
              class="quiet"
              name="target"
              value={reading}
              lang="en"
              aria-current={reading === target}
            >
              {reading}
              {reading === target && <Icon name="check" />}
            </button>
          ))}
        </Form>
      )}
      <Form class="row fields" onSubmit={save}>
        <Field label={t.names.own} name="target" lang="en" required />
        <button type="submit" class="primary">
          {t.save}
        </button>
      </Form>
      <small>{t.names.savesTo(findGlossary(englishGlossary.value)?.name ?? t.glossary.defaultName)}</small>
    </div>
  );
}
