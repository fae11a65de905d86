// A file's translation: the download, its opening beside the original, and all its names.
import type { VNode } from "preact";
import { type Line, translateFile } from "../api/translation.ts";
import { messages } from "../language/language.ts";
import { download } from "../parts/files.tsx";
import { Icon, IconButton } from "../parts/icon.tsx";
import { Pane, Scroller } from "../parts/pane.tsx";
import { useRequest } from "../parts/use-request.ts";
import { MarkedLine } from "./marked-line.tsx";
import { NameList } from "./name-list.tsx";

interface DocumentPaneProps {
  readonly file: File;
  readonly glossary: { readonly id: string };
  onClose(): void;
}

/** An image or a piece of code is one U+FFFC in a passage, for which fonts have no fit glyph. */
const withBoxes = (text: string): string => text.replaceAll("\ufffc", "□");

function Passage({ line }: { line: Line }): VNode {
  const shown = { ...line, source: withBoxes(line.source), text: withBoxes(line.text) };
  return (
    <div class="passage">
      <MarkedLine line={shown} side="source" />
      <MarkedLine line={shown} side="target" />
    </div>
  );
}

export function DocumentPane({ file, glossary, onClose }: DocumentPaneProps): VNode {
  const t = messages.value.file;
  const translation = useRequest((signal) => translateFile(file, glossary.id, signal), [file, glossary]);
  const { value, busy } = translation;
  const title = (
    <>
      <Icon name="file" /> {file.name}
    </>
  );
  const tools = (
    <>
      {value && (
        <button
          type="button"
          class="primary"
          disabled={busy}
          onClick={() => download(file.name.replace(/\.\w+$/, ".en$&"), value.contents)}
        >
          <Icon name="download" />
          {t.download}
        </button>
      )}
      <IconButton icon="close" label={t.close} onClick={onClose} />
    </>
  );
  return (
    <>
      <Pane title={title} tools={tools} progress={translation}>
        {value?.line_count ? (
          <Scroller label={t.preview}>
            {value.opening.map((line, index) => (
              <Passage key={index} line={line} />
            ))}
          </Scroller>
        ) : (
          <p class="empty">{value ? t.noText : t.patience}</p>
        )}
        {value && value.line_count > value.opening.length && (
          <footer>
            <small>{t.excerpt(value.opening.length, value.line_count)}</small>
          </footer>
        )}
      </Pane>
      {value && <NameList lines={[...value.opening, ...value.later]} />}
    </>
  );
}
