// One worker: the same program, answering errands.

import start, { TaskWorker } from "halfgrid_web";
import type { Answer, Errand } from "./messages";

/** The page draws a frame for each piece of news. */
const LEAST_GAP_MS = 50;

let tasks: Promise<TaskWorker> | undefined;
let lastSent = 0;

function send(answer: Answer): void {
  postMessage(answer);
}

globalThis.halfgridPanicked = (fault) => {
  send({ fault });
};
globalThis.halfgridNews = (news) => {
  const isLast = /^\{"(Done|Failed)"/.test(news);
  if (isLast || performance.now() - lastSent > LEAST_GAP_MS) {
    lastSent = performance.now();
    send({ news });
  }
};

onmessage = async ({ data }: MessageEvent<Errand>) => {
  try {
    tasks ??= start({ module_or_path: data.program }).then(() => new TaskWorker());
    (await tasks).answer(data.letter, data.files);
  } catch (error) {
    send({ fault: String(error) });
  }
};
