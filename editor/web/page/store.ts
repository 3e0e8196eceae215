// Keeps the editor's files in IndexedDB. Only the tab that read them last may write.

import type { Bytes, Files, Tell } from "./messages";
import { say } from "./words";

/** Sites in other folders of one host keep their work apart. */
export const NAME = `halfgrid:${new URL(".", location.href).pathname}`;
const FILES = "files";
const OWNER = "owner";

function finished(transaction: IDBTransaction): Promise<unknown> {
  return new Promise((done, failed) => {
    transaction.oncomplete = done;
    transaction.onabort = () => {
      failed(transaction.error ?? new Error(say("site-other-tab")));
    };
  });
}

function open(): Promise<IDBDatabase> {
  return new Promise((opened, failed) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => [FILES, OWNER].map((name) => request.result.createObjectStore(name));
    request.onsuccess = () => {
      opened(request.result);
    };
    request.onerror = () => {
      failed(request.error ?? new Error(NAME));
    };
  });
}

export class Store {
  private readonly tab = Math.random();
  /** Or why there is none. */
  private database: IDBDatabase | Error = new Error("not opened");
  /** What is not safely stored yet. `null` is a removal. */
  private readonly unkept = new Map<string, Bytes | null>();
  private writing = Promise.resolve();
  private hasFailed = false;

  constructor(private readonly tell: Tell) {}

  get isBehind(): boolean {
    return this.unkept.size > 0;
  }

  /** Reads all files, and makes this tab the one that may write. */
  async claim(): Promise<Files> {
    try {
      const database = await open();
      const transaction = database.transaction([FILES, OWNER], "readwrite");
      transaction.objectStore(OWNER).put(this.tab, OWNER);
      const paths = transaction.objectStore(FILES).getAllKeys();
      const contents = transaction.objectStore(FILES).getAll();
      await finished(transaction);
      this.database = database;
      return paths.result.map((path, index) => [path as string, contents.result[index] as Bytes]);
    } catch (error) {
      this.database = error as Error;
      this.report(error);
      return [];
    }
  }

  keep(removed: string[], files: Files): void {
    for (const path of removed) this.unkept.set(path, null);
    for (const [path, bytes] of files) this.unkept.set(path, bytes);
    void this.flush();
  }

  /** What could not be written is tried again with the next change. */
  flush(): Promise<void> {
    this.writing = this.writing
      .then(() => this.write())
      .catch((error: unknown) => {
        this.report(error);
      });
    return this.writing;
  }

  private report(error: unknown): void {
    this.hasFailed = true;
    this.tell({ kind: "not_kept", why: error instanceof Error ? error.message || error.name : String(error) });
  }

  private async write(): Promise<void> {
    if (!this.isBehind) return;
    if (!(this.database instanceof IDBDatabase)) throw this.database;
    const changes = [...this.unkept];
    const transaction = this.database.transaction([FILES, OWNER], "readwrite");
    const owner = transaction.objectStore(OWNER).get(OWNER);
    owner.onsuccess = () => {
      if (owner.result !== this.tab) transaction.abort();
    };
    const files = transaction.objectStore(FILES);
    for (const [path, bytes] of changes) {
      if (bytes) files.put(bytes, path);
      else files.delete(path);
    }
    await finished(transaction);
    for (const [path, bytes] of changes) {
      if (this.unkept.get(path) === bytes) this.unkept.delete(path);
    }
    if (this.hasFailed) this.tell({ kind: "kept" });
    this.hasFailed = false;
  }
}
