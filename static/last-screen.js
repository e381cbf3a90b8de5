// Keeps a copy of the screen, to show at once on the next visit while Python starts.

const KEY = "wayworn:screen";
const MAX_CHARACTERS = 60_000;
const QUIET_MS = 500;

const app = document.getElementById("app");
let timer;

/** The copy is a nicety: full or blocked storage is for the campaign's save to report. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export function showLastScreen() {
  app.innerHTML = withStorage((storage) => storage.getItem(KEY)) ?? "";
  for (const control of app.querySelectorAll("button, input, select, textarea")) {
    control.disabled = true;
  }
  for (const link of app.querySelectorAll("a")) link.removeAttribute("href");
}

/** Waits for a pause in the tapping, so that copying never delays a paint. */
export function rememberScreen(inPlay) {
  clearTimeout(timer);
  timer = inPlay ? setTimeout(store, QUIET_MS) : undefined;
  if (!inPlay) withStorage((storage) => storage.removeItem(KEY));
}

function store() {
  if (timer === undefined) return;
  clearTimeout(timer);
  timer = undefined;
  const copy = app.cloneNode(true);
  for (const passing of copy.querySelectorAll("dialog, [data-transient]")) passing.remove();
  const html = copy.innerHTML;
  withStorage((storage) => {
    storage.removeItem(KEY); // No screen is better than an old one, if this one does not fit.
    if (html.length <= MAX_CHARACTERS) storage.setItem(KEY, html);
  });
}

addEventListener("pagehide", store);
// Phones discard a hidden page without a pagehide.
document.addEventListener("visibilitychange", store);
