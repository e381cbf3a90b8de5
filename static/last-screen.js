// Keeps a copy of the screen, to show at once on the next visit while Python starts.
import { attempt, storage } from "./storage.js";

const KEY = "wayworn:screen";
const TAB_KEY = "wayworn:campaign";
const MAX_CHARACTERS = 60_000;
const QUIET_MS = 500;

const app = document.getElementById("app");
let subject; // of the screen that Python has painted
let timer;

/** The campaign that this tab last had open, which outlives a reload. */
export const tabCampaign = () => attempt(() => sessionStorage.getItem(TAB_KEY)) ?? "";

export function setSubject(campaign, hidesSecrets) {
  if (campaign && campaign !== subject?.campaign) {
    attempt(() => sessionStorage.setItem(TAB_KEY, campaign));
  }
  subject = { campaign, hidesSecrets };
}

/** The copy is a nicety: full or blocked storage is for the campaign's save to report. */
function lastScreen() {
  return attempt(() => {
    const { campaign, hidesSecrets, html } = JSON.parse(localStorage.getItem(KEY));
    const { current, secrets } = JSON.parse(storage.get("wayworn:prefs"));
    const ours = campaign === (tabCampaign() || current);
    return ours && (hidesSecrets || secrets !== "hidden") ? html : undefined;
  });
}

/** Secrets may be hidden while Python starts, or turn out to have been. */
function reviewLastScreen() {
  if (!subject && !lastScreen()) app.replaceChildren();
}

export function showLastScreen() {
  app.innerHTML = lastScreen() ?? "";
  for (const control of app.querySelectorAll("button, input, select, textarea")) {
    control.disabled = true;
  }
  for (const link of app.querySelectorAll("a")) link.removeAttribute("href");
}

/** Waits for a pause in the tapping, so that copying never delays a paint. */
export function rememberScreen(inPlay) {
  clearTimeout(timer);
  timer = inPlay ? setTimeout(store, QUIET_MS) : undefined;
  if (!inPlay) attempt(() => localStorage.removeItem(KEY));
}

function store() {
  if (timer === undefined) return;
  clearTimeout(timer);
  timer = undefined;
  const copy = app.cloneNode(true);
  for (const passing of copy.querySelectorAll("dialog, [data-transient]")) passing.remove();
  const html = copy.innerHTML;
  attempt(() => {
    localStorage.removeItem(KEY); // No screen is better than an old one, if this one does not fit.
    if (html.length > MAX_CHARACTERS) return;
    localStorage.setItem(KEY, JSON.stringify({ ...subject, html }));
  });
}

addEventListener("storage", ({ key }) => key === "wayworn:prefs" && reviewLastScreen());
addEventListener("wayworn:mended", reviewLastScreen);
addEventListener("pagehide", store);
// Phones discard a hidden page without a pagehide.
document.addEventListener("visibilitychange", store);
