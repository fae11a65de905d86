// What can be done to a glossary as a whole.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { deleteGlossary, exportEntries, renameGlossary, type StoredGlossary } from "../api/glossaries.ts";
import { messages } from "../language/language.ts";
import { Dialog } from "../parts/dialog.tsx";
import { download, FilePicker } from "../parts/files.tsx";
import { Field } from "../parts/form.tsx";
import { GlossaryPicker } from "../parts/glossary-picker.tsx";
import { Icon, IconButton } from "../parts/icon.tsx";
import { editedGlossary, refreshGlossaries, startGlossary } from "../state/glossaries.ts";
import { attempt } from "../state/notice.ts";
import { importFile } from "./entry-actions.ts";

export function GlossaryToolbar({ chosen }: { chosen?: StoredGlossary }): VNode {
  const { glossary: t, views, save } = messages.value;
  const { glossary_id: id = "", name = "", entry_count: count = 0 } = chosen ?? {};
  const [dialog, setDialog] = useState<"create" | "rename" | "delete">();
  const close = (): void => setDialog(undefined);
  const exportFile = async (): Promise<void> => download(`${name}.csv`, await exportEntries(id));
  return (
    <div class="toolbar">
      <div class="row picker-row">
        <GlossaryPicker label={views.glossary} choice={editedGlossary} />
        <IconButton icon="edit" label={t.rename} disabled={!chosen} onClick={() => setDialog("rename")} />
        <IconButton icon="delete" label={t.delete} disabled={!chosen} onClick={() => setDialog("delete")} />
      </div>
      <div class="row">
        <button type="button" onClick={() => setDialog("create")}>
          <Icon name="add" />
          {t.create}
        </button>
        <FilePicker
          on="glossary"
          label={t.import}
          dropLabel={t.drop}
          onFile={(file) => attempt(() => importFile(file))}
        />
        <button type="button" disabled={count === 0} onClick={() => attempt(exportFile)}>
          <Icon name="download" />
          {t.export}
        </button>
      </div>
      {dialog === "create" && (
        <Dialog title={t.createTitle} action={save} onSubmit={(fields) => startGlossary(fields.name)} onClose={close}>
          <Field label={t.name} name="name" required />
        </Dialog>
      )}
      {dialog === "rename" && (
        <Dialog
          title={t.rename}
          action={save}
          onSubmit={(fields) => renameGlossary(id, fields.name).then(refreshGlossaries)}
          onClose={close}
        >
          <Field label={t.name} name="name" defaultValue={name} required />
        </Dialog>
      )}
      {dialog === "delete" && (
        <Dialog
          title={t.deleteTitle(name)}
          action={t.delete}
          onSubmit={() => deleteGlossary(id).then(refreshGlossaries)}
          onClose={close}
        >
          <p>{t.deleteWarning(count)}</p>
        </Dialog>
      )}
    </div>
  );
}
