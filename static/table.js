// What a game in progress asks of the device: a screen that stays on, and storage that is kept.
// Both are missing over plain http and may be refused anywhere; play goes on without them.

let inPlay = false;
let askedToPersist = false;
let wakeLock;
let granted;
let refused = false;

export function setInPlay(now) {
  if (now === inPlay) return;
  inPlay = now;
  updateWakeLock();
  if (inPlay && !askedToPersist) {
    askedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}

function updateWakeLock() {
  wakeLock?.then((held) => held?.release());
  const wanted = inPlay && !document.hidden;
  [granted, refused] = [undefined, false];
  wakeLock = wanted ? navigator.wakeLock?.request("screen").catch(noteRefusal) : undefined;
  wakeLock?.then((held) => (granted = held));
}

function noteRefusal() {
  refused = true;
}

// The browser takes the lock back whenever the page is hidden.
document.addEventListener("visibilitychange", updateWakeLock);
// Safari grants it only inside a tap, and a phone that is saving power may take it back.
addEventListener("click", () => (refused || granted?.released) && updateWakeLock());
