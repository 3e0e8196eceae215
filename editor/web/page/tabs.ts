// Lets one tab have the work at a time, and asks before it takes it from another.
import * as cover from "./cover";
import { say } from "./words";

/** How long a tab is given to put its work away. One that sleeps through this is refused by the store. */
const PATIENCE = 3000;

/** Says whether this tab has the lock now. It keeps it until `released` settles, and `lost` hears if it is taken. */
function lock(name: string, options: LockOptions, released: Promise<unknown>, lost: () => void): Promise<boolean> {
  return new Promise((settle, failed) => {
    let isHeld = false;
    const hold = (granted: Lock | null) => {
      settle((isHeld = granted !== null));
      return granted && released;
    };
    navigator.locks.request(name, options, hold).catch((error: unknown) => {
      if (isHeld) lost();
      else if (options.signal?.aborted) settle(false);
      else failed(new Error(name, { cause: error }));
    });
  });
}

async function askToWorkHere(): Promise<void> {
  cover.show(say("site-other-tab"));
  await cover.offer(say("site-work-here"));
  cover.show(say("site-loading"));
}

/** Waits until this tab has the work. When another asks for it, `putAway` says whether it is safely stored. */
export async function takeWork(name: string, putAway: () => Promise<boolean>): Promise<void> {
  let release: (it?: unknown) => void;
  const released = new Promise((settle) => (release = settle));
  // What is not stored stays in view, so that it can be downloaded.
  const standDown = async () => {
    const isSafe = await putAway();
    release();
    if (!isSafe) return;
    await askToWorkHere();
    history.replaceState("take over", "");
    location.reload();
  };
  const take = (options: LockOptions) => lock(name, options, released, () => void standDown());
  let channel: BroadcastChannel, isFree: boolean;
  try {
    channel = new BroadcastChannel(name);
    isFree = await take({ ifAvailable: true });
  } catch {
    // Without storage, or without HTTPS, tabs can't hear of each other. The store tells of what that leads to.
    return;
  }
  if (!isFree) {
    if (history.state !== "take over") await askToWorkHere();
    channel.postMessage("hand over");
    if (!(await take({ signal: AbortSignal.timeout(PATIENCE) }))) await take({ steal: true });
  }
  history.replaceState(null, "");
  channel.onmessage = () => {
    channel.close();
    void standDown();
  };
}
