// Asks the browser not to clear the saves when it is short of room.
import { keepBlob, recallBlob } from "./blobs.js";

const ASKED = "asked-to-persist";
// Other browsers decide by themselves, and no feature shows which kind this is.
const asksThePlayer = navigator.userAgent.includes("Firefox/");
const isReturning = hasSaves();
let done = false;

function hasSaves() {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith("draughts:"));
  } catch {
    return false;
  }
}

async function ask() {
  if (asksThePlayer) {
    // Never on a first visit, and only once.
    if (!isReturning || (await recallBlob(ASKED))) return;
    keepBlob(ASKED, new Uint8Array());
  }
  await navigator.storage.persist();
}

/** Call it after a move, which is when a player first has something to lose. */
export function askToKeepSaves() {
  if (done || !hasSaves()) return;
  done = true;
  ask().catch(() => {});
}
