// Translates typed text or a file.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FORMATS, formatOf } from "../../documents/formats.ts";
import { messages } from "../language/language.ts";
import { FilePicker } from "../parts/files.tsx";
import { GlossaryPicker } from "../parts/glossary-picker.tsx";
import { useTyping } from "../parts/use-typing.ts";
import { englishGlossary, glossaryInUse } from "../state/glossaries.ts";
import { announce } from "../state/notice.ts";
import { chosenName } from "./chosen-name.ts";
import { DocumentPane } from "./document-pane.tsx";
import { NameEditor } from "./name-editor.tsx";
import { TextPanes } from "./text-panes.tsx";

const glossary = glossaryInUse("translate", englishGlossary);

export function TranslateView(): VNode {
  const t = messages.value;
  // The text is kept here, so that it is still there when a file is closed.
  const typing = useTyping();
  const [file, setFile] = useState<File>();
  const chosen = chosenName.value;
  function open(picked: File): void {
    const isReadable = formatOf(picked.name) !== undefined;
    announce(isReadable ? undefined : { error: t.file.unsupported(picked.name, FORMATS.join(", ")) });
    if (isReadable) setFile(picked);
  }
  return (
    <div class="stack">
      <div class="toolbar">
        <GlossaryPicker label={t.views.glossary} choice={englishGlossary} />
        <FilePicker on="translate" label={t.file.open} dropLabel={t.file.drop} onFile={open} />
      </div>
      {file ? (
        <DocumentPane key={file} file={file} glossary={glossary.value} onClose={() => setFile(undefined)} />
      ) : (
        <TextPanes typing={typing} glossary={glossary.value} onFile={open} />
      )}
      {chosen && <NameEditor key={chosen} chosen={chosen} />}
    </div>
  );
}
