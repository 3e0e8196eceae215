// Loads the editor, and does what it asks of the page.

import start, { Editor, gameId } from "halfgrid_web";
import * as clipboard from "./clipboard";
import * as cover from "./cover";
import * as fetching from "./fetching";
import { download, pick, takeDrops } from "./files";
import type { Files, Request, Tell } from "./messages";
import { Store, nameFor } from "./store";
import { takeWork } from "./tabs";
import { say } from "./words";
import { Workers } from "./workers";

const link = new URLSearchParams(location.search);
const isPlaytest = link.has("play");
const replay = new URLSearchParams(location.hash.slice(1)).get("replay");

let hasStopped = false;
let hasHandedOver = false;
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
    case "title":
      document.title = request.text;
      break;
    case "copy":
      void clipboard.copy(request.text, tell);
      break;
    case "paste":
      void clipboard.paste(tell);
      break;
    case "send":
      workers.send(request.worker, request.letter, files);
      break;
    case "stop":
      workers.stop(request.worker);
  }
}

let backUp = (): void => undefined;

function guardWork(editor: Editor): void {
  backUp = () => {
    if (!hasStopped) editor.hear(JSON.stringify({ kind: "leaving" }), []);
  };
  const leave = () => {
    backUp();
    return store.stash();
  };
  // A phone ends a hidden page without another word.
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  addEventListener("beforeunload", (event) => {
    if (!leave()) event.preventDefault();
  });
}

async function keptFiles(game: Files): Promise<Files> {
  // A tester's play is kept apart from any work on mods, so that each may have a tab.
  const name = (await nameFor(game[0] && gameId(game[0][1]))) + (isPlaytest ? ":playtest" : "");
  await takeWork(name, async () => {
    backUp();
    await store.flush();
    return (hasHandedOver = !store.isBehind);
  });
  return store.claim(name);
}

/** The editor's shortcuts that a browser would act on too. eframe holds back the others. */
function holdBackShortcut(event: KeyboardEvent): void {
  const isOurs = (event.ctrlKey || event.metaKey) && /^(Key[BDK]|Digit\d|Bracket\w+|Equal|Minus)$/.test(event.code);
  if (isOurs || event.key === "F1") event.preventDefault();
}

async function load(): Promise<void> {
  cover.show(say("site-loading"));
  const [program, game] = await Promise.all([fetching.program(cover.showProgress), fetching.game()]);
  await start({ module_or_path: program });
  const kept = replay !== null ? [] : await keptFiles(game);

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
        if (!hasStopped && !hasHandedOver) cover.lift();
      });
    },
  };
  const setup = {
    languages: navigator.languages,
    // With two, a long review leaves one for the next win rate. Each has its own copy of the project, so four is the most.
    workers: Math.min(Math.max(navigator.hardwareConcurrency - 1, 2), 4),
    play: link.get("play"),
    seed: link.get("seed"),
    replay,
    random: crypto.getRandomValues(new Uint32Array(1))[0],
  };
  const editor = await Editor.start(cover.canvas, page, JSON.stringify(setup), [...kept, ...game]);
  begin(editor);
  takeDrops(cover.canvas, tell);
  if (replay === null) guardWork(editor);
  if (!isPlaytest) addEventListener("keydown", holdBackShortcut, { capture: true });
  addEventListener("hashchange", () => {
    location.reload();
  });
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
