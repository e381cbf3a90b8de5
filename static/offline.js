// The page's side of the service worker: installing it, and offering updates.
import { mayReload } from "./leaving.js";

const root = document.documentElement;
const bar = document.getElementById("shell-update");
let registration;
let reloading = false;

/** Undefined over plain http. Where site data is blocked, even asking can throw. */
export const workers = (() => {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
})();

/** Reloads the page, into the new build if one is waiting. */
export function reload() {
  if (!mayReload()) return;
  reloading = true;
  if (registration?.waiting) registration.waiting.postMessage("activate");
  else location.reload();
}

/** Installs the worker, or has it replace whatever its caches have lost. */
export async function keepOffline() {
  if (!workers || registration) return;
  try {
    registration = await workers.register("sw.js", { updateViaCache: "none" });
  } catch (error) {
    console.warn("Wayworn will not work offline here.", error);
    return;
  }
  // Automated browsers can stub registration out.
  if (!registration) return;
  registration.addEventListener("updatefound", watchForUpdate);
  watchForUpdate();
  // An installed app can stay open for weeks without loading a page.
  document.addEventListener("visibilitychange", () => document.hidden || checkForUpdate());
  checkForUpdate();
  (await workers.ready).active.postMessage("fill");
}

function checkForUpdate() {
  registration.update().catch(() => {}); // Being offline is normal.
}

function watchForUpdate() {
  if (registration.waiting && registration.active) bar.hidden = false;
  registration.installing?.addEventListener("statechange", watchForUpdate);
}

let controller = workers?.controller;
workers?.addEventListener("controllerchange", () => {
  const updated = Boolean(controller);
  controller = workers.controller;
  if (!updated && !reloading) return;
  // A page that is still loading would mix two builds. One in use waits for its own tap.
  if (reloading || !("ready" in root.dataset)) location.reload();
  else bar.hidden = false;
});
workers?.addEventListener("message", ({ data }) => {
  if (data.filled) root.dataset.offline = "ready";
});
bar.querySelector("button").onclick = reload;
