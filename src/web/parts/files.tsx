// Files in, by a button or a drop, and out, as a download.
import type { TargetedEvent, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { messages } from "../language/language.ts";
import { announce } from "../state/notice.ts";
import { type View, view } from "../state/view.ts";
import { Icon } from "./icon.tsx";

interface FilePickerProps {
  /** While this view is shown, a file may be dropped anywhere on the page. */
  readonly on: View;
  readonly label: string;
  readonly dropLabel: string;
  onFile(file: File): void;
}

/** Whether a file is being held over the page. */
function useDrop(isActive: boolean, onFiles: (files: FileList) => void): boolean {
  const [depth, setDepth] = useState(0);
  useEffect(() => {
    if (!isActive) return;
    const listeners = new AbortController();
    function listen(type: "dragenter" | "dragleave" | "dragover" | "drop", handle?: (files: FileList) => void): void {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        handle?.(event.dataTransfer.files);
      };
      addEventListener(type, listener, { signal: listeners.signal });
    }
    // Each element that the file passes over is entered and left.
    listen("dragenter", () => setDepth((old) => old + 1));
    listen("dragleave", () => setDepth((old) => Math.max(old - 1, 0)));
    listen("dragover");
    listen("drop", (files) => {
      setDepth(0);
      onFiles(files);
    });
    return () => listeners.abort();
  }, [isActive, onFiles]);
  return depth > 0;
}

export function FilePicker({ on, label, dropLabel, onFile }: FilePickerProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  function take(files: FileList | null): void {
    if (files?.length === 1) onFile(files[0]);
    else if (files?.length) announce({ error: messages.value.file.onlyOne });
  }
  function pick({ currentTarget }: TargetedEvent<HTMLInputElement>): void {
    take(currentTarget.files);
    // So that the same file can be picked again.
    currentTarget.value = "";
  }
  const isOver = useDrop(view.value === on, take);
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        <Icon name="upload" />
        {label}
      </button>
      <input ref={input} type="file" hidden onChange={pick} />
      {isOver && <div class="drop">{dropLabel}</div>}
    </>
  );
}

const DOWNLOAD_STARTS_MS = 60_000;

export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_STARTS_MS);
}
