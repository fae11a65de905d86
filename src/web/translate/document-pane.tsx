// A file's translation, to download.
import type { VNode } from "preact";
import { translateFile } from "../api/translation.ts";
import { messages } from "../language/language.ts";
import { download } from "../parts/files.tsx";
import { Icon, IconButton } from "../parts/icon.tsx";
import { Pane } from "../parts/pane.tsx";
import { useRequest } from "../parts/use-request.ts";

interface DocumentPaneProps {
  readonly file: File;
  readonly glossary: { readonly id: string };
  onClose(): void;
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
          onClick={() => download(file.name.replace(/\.\w+$/, ".en$&"), value)}
        >
          <Icon name="download" />
          {t.download}
        </button>
      )}
      <IconButton icon="close" label={t.close} onClick={onClose} />
    </>
  );
  return (
    <Pane title={title} tools={tools} progress={translation}>
      <p class="empty">{busy ? t.patience : t.ready}</p>
    </Pane>
  );
}
