// Files that come from the user's machine, and those that go to it.

import type { Files, Tell } from "./messages";

/** The limits of a zip. */
const MOST_FILES = 50_000;
const MOST_BYTES = 256 << 20;

type Found = [string, File];

/** Such as `.git`, which can be far larger than the mod. */
function isHidden(path: string): boolean {
  return path
    .split("/")
    .slice(1)
    .some((name) => name.startsWith("."));
}

async function* walk(entry: FileSystemEntry): AsyncGenerator<Found> {
  const path = entry.fullPath.slice(1);
  if (isHidden(path)) return;
  if (entry.isFile) {
    yield [
      path,
      await new Promise<File>((got, failed) => {
        (entry as FileSystemFileEntry).file(got, failed);
      }),
    ];
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const nextBatch = () =>
    new Promise<FileSystemEntry[]>((got, failed) => {
      reader.readEntries(got, failed);
    });
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    for (const child of batch) yield* walk(child);
  }
}

async function bring(
  kind: "dropped" | "picked",
  sources: (AsyncIterable<Found> | Found[])[],
  tell: Tell,
): Promise<void> {
  const files: Files = [];
  let bytes = 0;
  try {
    for (const source of sources) {
      for await (const [path, file] of source) {
        bytes += file.size;
        if (bytes > MOST_BYTES || files.length === MOST_FILES) {
          tell({ kind: "too_much" });
          return;
        }
        files.push([path, new Uint8Array(await file.arrayBuffer())]);
      }
    }
  } catch (error) {
    tell({ kind: "not_read", why: String(error) });
    return;
  }
  tell({ kind }, files);
}

/** eframe takes no folders, so it is told only that the drag has ended. */
export function takeDrops(canvas: HTMLCanvasElement, tell: Tell): void {
  const take = (event: DragEvent) => {
    event.preventDefault();
    event.stopPropagation();
    canvas.dispatchEvent(new DragEvent("dragleave"));
    // A file that comes from another page, or from inside an archive, has no entry.
    const sources = [...(event.dataTransfer?.items ?? [])].map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry?.isDirectory ? walk(entry) : file ? [[file.name, file] satisfies Found] : [];
    });
    void bring("dropped", sources, tell);
  };
  addEventListener("drop", take, { capture: true });
}

/** With no extensions, a folder. */
export function pick(extensions: string[], tell: Tell): void {
  const input = document.createElement("input");
  input.type = "file";
  input.multiple = true;
  input.webkitdirectory = extensions.length === 0;
  input.accept = extensions.map((it) => `.${it}`).join();
  input.onchange = () => {
    const found = [...(input.files ?? [])].map((file): Found => [file.webkitRelativePath || file.name, file]);
    void bring("picked", [found.filter(([path]) => !isHidden(path))], tell);
  };
  input.click();
}

export function download(files: Files): void {
  for (const [name, bytes] of files) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes]));
    link.download = name;
    link.click();
    setTimeout(() => {
      URL.revokeObjectURL(link.href);
    }, 60_000);
  }
}
