// Asks before this tab takes the work over from another. The store itself refuses a tab that has slept through this.

import * as cover from "./cover";
import { NAME } from "./store";
import { say } from "./words";

type Call = "anyone?" | "here" | "hand over" | "done";

const channel = new BroadcastChannel(NAME);

/** Says whether the reply came in time. */
function ask(call: Call, reply: Call, milliseconds: number): Promise<boolean> {
  return new Promise((settle) => {
    channel.onmessage = ({ data }: MessageEvent<Call>) => {
      if (data === reply) settle(true);
    };
    channel.postMessage(call);
    setTimeout(() => {
      settle(false);
    }, milliseconds);
  });
}

export function isOpenElsewhere(): Promise<boolean> {
  return ask("anyone?", "here", 300);
}

export async function takeOver(): Promise<void> {
  cover.show(say("site-other-tab"));
  await cover.offer(say("site-work-here"));
  cover.show(say("site-loading"));
  await ask("hand over", "done", 3000);
}

/** From now on this tab answers the others. It stands down only once `putAway` says that its work is safe. */
export function hold(putAway: () => Promise<boolean>): void {
  channel.onmessage = async ({ data }: MessageEvent<Call>) => {
    if (data === "anyone?") channel.postMessage("here" satisfies Call);
    if (data !== "hand over") return;
    const isSafe = await putAway();
    channel.onmessage = null;
    channel.postMessage("done" satisfies Call);
    if (isSafe) {
      cover.show(say("site-other-tab"));
      await cover.offer(say("site-work-here"));
      await ask("hand over", "done", 3000);
      location.reload();
    }
  };
}
