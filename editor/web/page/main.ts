// Loads the editor, and does what it asks of the page.

import start, { Editor } from "halfgrid_web";
import * as cover from "./cover";
import * as fetching from "./fetching";
import { download, pick, takeDrops } from "./files";
import type { Files, Request, Tell } from "./messages";
import { Store } from "./store";
import * as tabs from "./tabs";
import { say } from "./words";
import { Workers } from "./workers";

const link = new URLSearchParams(location.search);
const isPlaytest = link.has("play");

let hasStopped = false;
let begin: (editor: Editor) => void;
const running = new Promise<Editor>((started) => (begin = started));

/** Never at once: the editor may be in the middle of a frame, or not have started. */
const tell: Tell = (report, files = []) => {
  void running.then((editor) => {
    if (!hasStopped) editor.hear(JSON.stringify(report), files);
  });
};
const store = new Store(tell);

function stop(text: string, detail: string): void {
  if (hasStopped) return;
  hasStopped = true;
  cover.show(text, detail);
  void cover.offer(say("site-try-again")).then(() => {
    location.reload();
  });
}

function serve(request: Request, files: Files, workers: Workers): void {
  switch (request.kind) {
    case "keep":
      store.keep(request.removed, files);
      break;
    case "download":
      download(files);
      break;
    case "pick":
      pick(request.extensions, tell);
      break;
    case "load_font":
      void fetching.fonts(tell);
      break;
    case "send":
      workers.send(request.worker, request.letter, files);
      break;
    case "stop":
      workers.stop(request.worker);
  }
}

function guardWork(editor: Editor): void {
  const backUp = () => {
    if (!hasStopped) editor.hear(JSON.stringify({ kind: "leaving" }), []);
  };
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) backUp();
  });
  addEventListener("beforeunload", (event) => {
    backUp();
    if (store.isBehind) event.preventDefault();
  });
  tabs.hold(async () => {
    backUp();
    await store.flush();
    return !store.isBehind;
  });
}

/** The editor's shortcuts that a browser would act on too. eframe holds back the others. */
function holdBackShortcut(event: KeyboardEvent): void {
  const isOurs = (event.ctrlKey || event.metaKey) && /^(Key[BD]|Digit\d|Bracket\w+|Equal|Minus)$/.test(event.code);
  if (isOurs || event.key === "F1") event.preventDefault();
}

async function load(): Promise<void> {
  cover.show(say("site-loading"));
  const elsewhere = isPlaytest ? Promise.resolve(false) : tabs.isOpenElsewhere();
  const [program, game, isOpenElsewhere] = await Promise.all([
    fetching.program(cover.showProgress),
    fetching.game(),
    elsewhere,
  ]);
  if (isOpenElsewhere) await tabs.takeOver();
  const kept = isPlaytest ? [] : await store.claim();
  await start({ module_or_path: program });

  const workers = new Workers(program, tell);
  let isDrawn = false;
  const page = {
    request(request: string, files: Files) {
      serve(JSON.parse(request) as Request, files, workers);
    },
    drawn() {
      if (isDrawn) return;
      isDrawn = true;
      performance.mark("first frame");
      setTimeout(() => {
        if (!hasStopped) cover.lift();
      });
    },
  };
  const setup = {
    languages: navigator.languages,
    // With two, a long review leaves one for the next win rate. Each has its own copy of the project, so four is the most.
    workers: Math.min(Math.max(navigator.hardwareConcurrency - 1, 2), 4),
    play: link.get("play"),
    seed: link.get("seed"),
  };
  const editor = await Editor.start(cover.canvas, page, JSON.stringify(setup), [...kept, ...game]);
  begin(editor);
  takeDrops(cover.canvas, tell);
  if (!isPlaytest) {
    guardWork(editor);
    addEventListener("keydown", holdBackShortcut, { capture: true });
  }
}

globalThis.halfgridPanicked = (message) => {
  stop(say("site-stopped"), message);
};

const trial = document.createElement("canvas");
if (trial.getContext("webgl2") ?? trial.getContext("webgl")) {
  load().catch((error: unknown) => {
    stop(say("site-not-loaded"), String(error));
  });
} else {
  cover.show(say("site-no-webgl"));
}
