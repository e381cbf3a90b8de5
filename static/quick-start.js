// The page's side of the snapshot: having one made in a pause, and giving it up for a save's sake.
import { workers } from "./offline.js";
import { discard } from "./snapshot-store.js";

const root = document.documentElement;
const IDLE_MS = 8_000;
let timer;
let making;
let stop;

/** Called after every paint. Not out of sight, where a phone drops the page that takes most memory. */
export function snapshotWhenIdle() {
  clearTimeout(timer);
  timer = setTimeout(() => document.hidden || makeSnapshot(), IDLE_MS);
}

/** Once in a page's life at most. Resolves when `html[data-snapshot]` has the outcome. */
export function makeSnapshot() {
  // Only the service worker can vouch that every file is of one build.
  if (root.dataset.snapshot || !workers?.controller) return making;
  root.dataset.snapshot = "making";
  return (making = new Promise((done) => {
    const worker = new Worker("static/snapshot-worker.js", { type: "module" });
    stop = (outcome) => {
      worker.terminate();
      root.dataset.snapshot = outcome;
      done();
    };
    worker.onmessage = ({ data }) => stop(data);
    worker.onerror = (event) => {
      event.preventDefault();
      console.warn("Wayworn could not make its snapshot.", event.message);
      stop("failed");
    };
  }));
}

/** Whether a start that has failed came from a snapshot, which is now gone. */
export const dropFailedSnapshot = async () => root.dataset.snapshot === "used" && discard();

// The save is tried again in a moment, and then has the snapshot's room.
addEventListener("wayworn:full", () => {
  stop?.();
  root.dataset.snapshot = "no-room";
  discard();
});
