// The shell: everything that happens before Python is up, and `window.shell` for afterwards.
import { rememberScreen, setSubject, showLastScreen } from "./last-screen.js";
import { keepOffline, reload } from "./offline.js";
import { startPython } from "./python.js";
import { dropFailedSnapshot, makeSnapshot, snapshotWhenIdle } from "./quick-start.js";
import { setInPlay } from "./table.js";

const root = document.documentElement;
const loading = document.getElementById("shell-loading");
const failed = document.getElementById("shell-failed");

window.shell = {
  /** Python has painted its first screen and its controls work. */
  ready() {
    loading.hidden = failed.hidden = true;
    root.dataset.ready = "";
    keepOffline();
  },

  /** Called before every paint, with the open campaign's id and whether secrets are hidden. */
  showing: setSubject,

  /** Called after every paint; `inPlay` says whether a campaign is open. */
  painted(inPlay) {
    rememberScreen(inPlay);
    setInPlay(inPlay);
    snapshotWhenIdle();
  },

  /** Makes the snapshot now, without waiting for a pause. */
  makeSnapshot,
};

async function fail(error) {
  if ("ready" in root.dataset) return;
  console.error(error);
  if (await dropFailedSnapshot()) return location.reload();
  // The last line of a traceback names the cause.
  failed.querySelector("samp").textContent = String(error.message).trim().split("\n").pop();
  failed.hidden = false;
  // A build that cannot start must still be able to update to one that can.
  keepOffline();
}

function showProgress(fraction) {
  loading.querySelector("progress").value = fraction;
}

failed.querySelector("button").onclick = reload;
showLastScreen();
startPython(showProgress).catch(fail);
