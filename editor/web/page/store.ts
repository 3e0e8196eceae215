// Keeps the editor's files in IndexedDB. Only the tab that read them last may write.

import type { Bytes, Files, Tell } from "./messages";
import { say } from "./words";

const FILES = "files";
const OWNER = "owner";

/** Changes that a closing page had no time to store, as text with a character for each byte, and whose they are. */
type Stash = { tab: number; changes: [string, string | null][] };

/**
 * Work is kept by the site's game, since a host may give each upload a new path. `game` is missing with the pack, and
 * the last one that this path had then stands in.
 */
export async function nameFor(game: string | undefined): Promise<string> {
  const ofPath = `halfgrid:${new URL(".", location.href).pathname}`;
  try {
    // Work that was kept by its path stays there.
    if ((await indexedDB.databases()).some((it) => it.name === ofPath)) return ofPath;
    if (game !== undefined) localStorage.setItem(ofPath, game);
    game ??= localStorage.getItem(ofPath) ?? undefined;
  } catch {
    // The store says so, if it can't be opened either.
  }
  return `halfgrid-game:${game ?? ""}`;
}

function finished(transaction: IDBTransaction): Promise<unknown> {
  return new Promise((done, failed) => {
    transaction.oncomplete = done;
    transaction.onabort = () => {
      failed(transaction.error ?? new Error(say("site-other-tab")));
    };
  });
}

function open(name: string): Promise<IDBDatabase> {
  return new Promise((opened, failed) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => [FILES, OWNER].map((it) => request.result.createObjectStore(it));
    request.onsuccess = () => {
      opened(request.result);
    };
    request.onerror = () => {
      failed(request.error ?? new Error(name));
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
  private hasAskedToPersist = false;
  private name = "";

  constructor(private readonly tell: Tell) {}

  get isBehind(): boolean {
    return this.unkept.size > 0;
  }

  /** Reads all files, and makes this tab the one that may write. */
  async claim(name: string): Promise<Files> {
    this.name = name;
    try {
      const database = await open(name);
      const transaction = database.transaction([FILES, OWNER], "readwrite");
      const lastOwner = transaction.objectStore(OWNER).get(OWNER);
      transaction.objectStore(OWNER).put(this.tab, OWNER);
      const paths = transaction.objectStore(FILES).getAllKeys();
      const contents = transaction.objectStore(FILES).getAll();
      await finished(transaction);
      this.database = database;
      this.unstash(lastOwner.result);
      const stored = paths.result.map((path, index) => [path as string, contents.result[index] as Bytes] as const);
      const files = [...new Map<string, Bytes | null>([...stored, ...this.unkept])];
      void this.flush();
      return files.filter((it): it is Files[number] => it[1] !== null);
    } catch (error) {
      this.database = error as Error;
      this.report(error);
      return [];
    }
  }

  /** A closing page may be gone before IndexedDB has written, but not before localStorage has. Says whether all is safe. */
  stash(): boolean {
    if (!this.isBehind) return true;
    const text = (bytes: Bytes | null) => bytes && Array.from(bytes, (it) => String.fromCharCode(it)).join("");
    const stash: Stash = { tab: this.tab, changes: [...this.unkept].map(([path, bytes]) => [path, text(bytes)]) };
    try {
      localStorage.setItem(this.name, JSON.stringify(stash));
      return !this.hasFailed;
    } catch {
      return false;
    }
  }

  /** Only the last owner's changes are newer than what is stored. */
  private unstash(lastOwner: unknown): void {
    const stash = JSON.parse(localStorage.getItem(this.name) ?? "null") as Stash | null;
    for (const [path, text] of stash && stash.tab === lastOwner ? stash.changes : []) {
      this.unkept.set(path, text === null ? null : Uint8Array.from(text, (it) => it.charCodeAt(0)));
    }
  }

  keep(removed: string[], files: Files): void {
    // Some browsers ask the user, so it waits until there is work to lose.
    if (!this.hasAskedToPersist && "storage" in navigator && files.some(([path]) => path.startsWith("/projects/"))) {
      this.hasAskedToPersist = true;
      navigator.storage.persist().catch(console.warn);
    }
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
    if (this.unkept.size === 0) localStorage.removeItem(this.name);
    if (this.hasFailed) this.tell({ kind: "kept" });
    this.hasFailed = false;
  }
}
