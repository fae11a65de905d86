// The frame around the three views. All three stay mounted, so that work goes on behind another tab.
import type { FunctionComponent, VNode } from "preact";
import { GlossaryView } from "./glossary/glossary-view.tsx";
import { language, messages } from "./language/language.ts";
import { Icon } from "./parts/icon.tsx";
import { KeyDialog } from "./parts/key-dialog.tsx";
import { NoticeBar } from "./parts/notice-bar.tsx";
import { SignView } from "./sign/sign-view.tsx";
import { VIEWS, type View, view } from "./state/view.ts";
import { TranslateView } from "./translate/translate-view.tsx";

const CONTENTS: Record<View, FunctionComponent> = { translate: TranslateView, glossary: GlossaryView, sign: SignView };

function LanguageSwitch(): VNode {
  const [other, label] = language.value === "ja" ? (["en", "English"] as const) : (["ja", "日本語"] as const);
  return (
    <button type="button" class="quiet" lang={other} onClick={() => language.set(other)}>
      <Icon name="globe" />
      {label}
    </button>
  );
}

export function App(): VNode {
  const t = messages.value;
  return (
    <>
      <header class="masthead">
        <h1>
          <img src="icon.svg" alt="" />
          koyu
        </h1>
        <nav>
          {VIEWS.map((name) => (
            <a key={name} href={`#${name}`} aria-current={name === view.value && "page"}>
              {t.views[name]}
            </a>
          ))}
        </nav>
        <LanguageSwitch />
      </header>
      <main>
        {VIEWS.map((name) => {
          const Content = CONTENTS[name];
          return (
            <div key={name} hidden={name !== view.value}>
              <Content />
            </div>
          );
        })}
        <NoticeBar />
        <KeyDialog />
      </main>
      <footer>
        {t.tagline} <a href="openapi.json">API</a> <a href="licences.txt">{t.licences}</a>
      </footer>
    </>
  );
}
