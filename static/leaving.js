// Asks before the page is left with play that is saved nowhere.
import { isUnkept } from "./mirror.js";

const QUESTION = "Some play is not saved, and reloading will lose it. Save a backup first. Reload anyway?";

let unsaved = false;
let agreed = false;

const isAtStake = () => (unsaved || isUnkept()) && !agreed;

export function setUnsaved(now) {
  unsaved = now;
}

/** For the page's own Reload, since iOS never sends `beforeunload`. */
export function mayReload() {
  if (isAtStake()) agreed = confirm(QUESTION);
  return !isAtStake();
}

addEventListener("beforeunload", (event) => isAtStake() && event.preventDefault());
