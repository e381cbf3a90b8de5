// Makes the snapshot, away from the page: no tap waits for it, and no save is within its reach.
import { make } from "./snapshot.js";
import { CACHE, hasRoom, isKept, keep, mayTry } from "./snapshot-store.js";

async function outcome() {
  if (await isKept()) return "kept";
  if (!(await mayTry())) return "put-off";
  if (!(await hasRoom())) return "no-room";
  await keep(await make());
  return "kept";
}

// Tabs take turns, and the later ones find it made.
navigator.locks.request(CACHE, outcome).then(postMessage, reportError);
