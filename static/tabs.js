// Tabs take turns to write. Each process caches localStorage, so without that two tabs can both
// find a campaign unchanged, and each overwrite the other. A tab that is alone never waits.
import { setUnsaved } from "./leaving.js";
import { doubt, exclusively, flush, isAnswering, needsMending } from "./mirror.js";
import { attempt, hasOverflow, revisions, storage } from "./storage.js";

const RETRY_MS = 2_000;
// These write nothing, so they need no turn.
const READ_ONLY = [
  "choose-beside", "choose-hex", "choose-means", "close", "find-hex", "group", "load", "redraw", "resize", "show",
  "toggle", "work",
];
// Nor do these, which Safari allows only inside the tap. They do not even wait behind another.
const IN_THE_TAP = [
  "copy-link", "copy-recap", "download-raw", "export", "export-journal", "players-window", "print",
  "save-setting", "share-link", "share-map",
];

const id = Math.random();
const others = new Set();
const channel = attempt(() => new BroadcastChannel("wayworn:tabs"));
const announce = (news) => channel?.postMessage({ id, news });

const queue = [];
let python;
let unsaved = false;
let missedNews = false;
let retry;

function run(action, fields = "[]", file) {
  unsaved = python(action, fields, file);
  setUnsaved(unsaved);
  clearTimeout(retry);
  if (unsaved) retry = setTimeout(follow, RETRY_MS);
}

function needsTurn(name) {
  const doubtful = needsMending();
  if (READ_ONLY.includes(name) || !isAnswering()) return false;
  return doubtful || (others.size > 0 && (name !== "follow" || unsaved));
}

const nameOf = (action) => action.split("?")[0];

function handle(action, fields, file) {
  if (IN_THE_TAP.includes(nameOf(action)) || (!queue.length && !needsTurn(nameOf(action)))) {
    run(action, fields, file);
    flush();
  } else if (action === "follow" && queue.length) {
    missedNews = true;
  } else if (!isRepeat(action, fields, file) && queue.push([action, fields, file]) === 1) {
    const seen = revisions();
    exclusively(() => runQueue(missedNews || seen !== revisions()));
  }
}

/** A dialog that has not closed yet invites a second tap. */
function isRepeat(action, fields, file) {
  const [lastAction, lastFields] = queue.at(-1) ?? [];
  return !file && action === lastAction && fields === lastFields && document.querySelector("dialog");
}

function runQueue(behind) {
  const calls = queue.splice(0);
  missedNews = false;
  if (behind) run(`follow?before=${nameOf(calls[0][0])}`);
  for (const call of calls) run(...call);
  if (behind) run("follow");
}

function follow() {
  if (python) handle("follow");
}

function catchUp() {
  doubt();
  follow();
}

window.tabs = {
  storage,

  /** `handler` paints, and returns whether any play is unsaved. Gives what page.js should call. */
  takeTurns(handler) {
    python = handler;
    return handle;
  },
};

channel?.addEventListener("message", ({ data }) => {
  if (data.news === "leaving") others.delete(data.id);
  else others.add(data.id);
  if (data.news === "arriving") announce("here");
  if (data.news === "overflowed") catchUp();
});
announce("arriving");

addEventListener("storage", ({ key, newValue }) => {
  // Only the mirror can tell another tab's erasing from another project's.
  if (key === null || (key.endsWith(":head") && newValue === null)) doubt();
  if (key === null || /^wayworn:(prefs|\w+:(head|p:))/.test(key)) follow();
  else if (hasOverflow() && key.startsWith("wayworn:revision:")) follow();
});
addEventListener("wayworn:mended", () => setTimeout(follow));
addEventListener("wayworn:overflowed", () => announce("overflowed"));
addEventListener("pagehide", () => announce("leaving"));
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  announce("arriving");
  catchUp();
});
