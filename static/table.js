// What a game in progress asks of the device: a screen that stays on, and storage that is kept.
// Both are missing over plain http and may be refused anywhere; play goes on without them.

let inPlay = false;
let askedToPersist = false;
let wakeLock;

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
  wakeLock = wanted ? navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
}

// The browser takes the lock back whenever the page is hidden.
document.addEventListener("visibilitychange", updateWakeLock);
