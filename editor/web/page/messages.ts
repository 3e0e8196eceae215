// What the page and the editor say to each other. `editor/src/platform/browser/messages.rs` has the editor's side.

export type Bytes = Uint8Array<ArrayBuffer>;
/** Each file's path, with its bytes. */
export type Files = [string, Bytes][];

export type Request =
  | { kind: "keep"; removed: string[] }
  | { kind: "download" }
  | { kind: "pick"; extensions: string[] }
  | { kind: "load_font" | "paste" }
  | { kind: "title" | "copy"; text: string }
  | { kind: "send"; worker: number; letter: string }
  | { kind: "stop"; worker: number };

export type Report =
  | { kind: "dropped" | "picked" | "too_much" | "kept" | "leaving" | "not_copied" | "not_pasted" }
  | { kind: "pasted"; text: string }
  | { kind: "not_read" | "not_kept" | "no_font"; why: string }
  | { kind: "font"; is_bold: boolean }
  | { kind: "news"; worker: number; news: string }
  | { kind: "worker_stopped"; worker: number; why: string };

export type Tell = (report: Report, files?: Files) => void;

/** From the page to a worker, and back. */
export type Errand = { program: WebAssembly.Module; letter: string; files: Files };
export type Answer = { news: string } | { fault: string };
