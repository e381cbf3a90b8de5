// One tap, one act. For a moment after a tap, a shield covers the spot, so that a second tap cannot
// reach whatever has come under the finger. Only a button marked `data-repeats` is left bare.
const PAUSE_MS = 400;
const shield = Object.assign(document.createElement("div"), { className: "shield" });
let last; // the latest tap, until its pause is over
let timer;

const identity = (element) => {
  const button = element?.closest("button");
  return button && [button.dataset.do, button.closest("dialog")?.dataset.serial].join();
};

function lower() {
  last = undefined;
  shield.remove();
}

function guard() {
  shield.remove();
  clearTimeout(timer);
  timer = setTimeout(lower, PAUSE_MS);
  const { spot, repeats } = last;
  const under = spot ? document.elementFromPoint(...spot) : last.byKey ? document.activeElement : last.button;
  last.guarded = !repeats || identity(under) !== last.identity;
  if (!last.guarded || !spot) return;
  shield.style.translate = `${spot[0]}px ${spot[1]}px`;
  // A modal dialog makes all that is outside it inert.
  (document.querySelector("dialog") ?? document.body).append(shield);
}

/** A slow tap has not shown its result until now, so the pause starts again. */
export function painted() {
  if (!last || (last.painted && last.guarded && !last.spot)) return;
  if (last.painted && last.guarded) (document.querySelector("dialog") ?? document.body).append(shield);
  else guard();
  last.painted = true;
}

/** Every button's tap comes here unasked. Anything else that acts on a click calls it first. */
export function tapped(event, button) {
  const spot = event.detail ? [event.clientX, event.clientY] : undefined;
  const byKey = !spot && event.isTrusted;
  last = { button, spot, byKey, identity: identity(button), repeats: "repeats" in button.dataset };
  guard();
}

addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  if (last?.guarded && button === last.button && !event.isTrusted) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  tapped(event, button);
}, true);

addEventListener("keydown", (event) => {
  if (!last) return;
  if (event.key !== "Enter" && event.key !== " ") lower();
  else if (last.guarded && last.byKey) {
    event.preventDefault();
    event.stopPropagation();
  }
}, true);

addEventListener("input", lower, true);
shield.addEventListener("mousedown", (event) => event.preventDefault()); // The keyboard stays up.
