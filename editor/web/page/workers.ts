// Starts and ends the workers that play battles in the background.

import type { Answer, Errand, Files, Tell } from "./messages";

export class Workers {
  private readonly running = new Map<number, Worker>();

  constructor(
    private readonly program: WebAssembly.Module,
    private readonly tell: Tell,
  ) {}

  send(worker: number, letter: string, files: Files): void {
    const errand: Errand = { program: this.program, letter, files };
    (this.running.get(worker) ?? this.start(worker)).postMessage(
      errand,
      files.map(([, bytes]) => bytes.buffer),
    );
  }

  stop(worker: number): void {
    const running = this.running.get(worker);
    this.running.delete(worker);
    if (!running) return;
    running.onmessage = running.onerror = null;
    running.terminate();
  }

  private start(worker: number): Worker {
    const started = new Worker(`worker.js?${BUILD}`, { type: "module" });
    const fail = (why: string) => {
      this.stop(worker);
      this.tell({ kind: "worker_stopped", worker, why });
    };
    started.onmessage = ({ data }: MessageEvent<Answer>) => {
      if ("news" in data) this.tell({ kind: "news", worker, news: data.news });
      else fail(data.fault);
    };
    started.onerror = (event) => {
      fail(event.message || "worker.js");
    };
    this.running.set(worker, started);
    return started;
  }
}
