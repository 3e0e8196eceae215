// What the build supplies.

/** Tells this build's files from those of another in the browser's cache. */
declare const BUILD: string;
/** The size of the program as it is sent. */
declare const PROGRAM_BYTES: number;

/** The program calls these two. */
declare function halfgridPanicked(message: string): void;
declare function halfgridNews(news: string): void;

/** Made by wasm-bindgen from `../src/lib.rs`. */
declare module "halfgrid_web" {
  type Files = import("./messages").Files;
  type Page = { request(request: string, files: Files): void; drawn(): void };

  export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

  export function gameId(pack: Uint8Array): string | undefined;
  export class Editor {
    static start(canvas: HTMLCanvasElement, page: Page, setup: string, files: Files): Promise<Editor>;
    hear(report: string, files: Files): void;
  }

  export class TaskWorker {
    answer(letter: string, files: Files): void;
  }
}
