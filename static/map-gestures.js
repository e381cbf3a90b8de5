// Fingers, the mouse and the keys, on a map.
import { tapped } from "./double-tap.js";

const SLOP = 8; // pixels that a tap may wander
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };

export function listen(viewer) {
  const { window: pane, element, sheet } = viewer;
  const fingers = new Map();
  let travelled = 0;
  let box; // measured once a gesture, since measuring forces a layout

  function offCentre({ clientX, clientY }) {
    if (!fingers.size) box = pane.getBoundingClientRect();
    const { left, top, width, height } = box;
    return [clientX - left - width / 2, clientY - top - height / 2];
  }

  function grip() {
    const [one, other = one] = fingers.values();
    const middle = one.map((at, axis) => (at + other[axis]) / 2);
    return { middle, spread: Math.hypot(one[0] - other[0], one[1] - other[1]) };
  }

  function lift({ pointerId }) {
    fingers.delete(pointerId);
    if (!fingers.size) sheet.style.willChange = "";
  }

  pane.onpointerdown = (event) => {
    if (event.button) return;
    pane.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, offCentre(event));
    travelled = fingers.size > 1 ? Infinity : 0;
  };

  pane.onpointermove = (event) => {
    if (!fingers.has(event.pointerId)) return;
    const before = grip();
    fingers.set(event.pointerId, offCentre(event));
    const { middle, spread } = grip();
    const moved = before.middle.map((was, axis) => was - middle[axis]);
    travelled += Math.hypot(...moved);
    if (travelled < SLOP) return;
    sheet.style.willChange = "transform";
    viewer.pan(moved);
    if (spread && before.spread) viewer.zoom(spread / before.spread, middle);
  };

  pane.onpointerup = pane.onpointercancel = lift;

  pane.onclick = (event) => {
    if (travelled >= SLOP || !element.dataset.tap) return;
    // Choosing a hex can be repeated at once. Anything else changes what is under the finger.
    if (!element.dataset.arrow) tapped(event, pane);
    const [x, y] = viewer.pointAt(offCentre(event)).map(Math.round);
    viewer.send(element.dataset.tap, [["x", `${x}`], ["y", `${y}`]]);
  };

  pane.onwheel = (event) => {
    // A plain wheel is left to scroll whatever the map is in. A trackpad's pinch holds Ctrl.
    if (!event.ctrlKey && !element.dataset.arrow) return;
    event.preventDefault();
    viewer.zoom(2 ** (-Math.max(-50, Math.min(50, event.deltaY)) / 150), offCentre(event));
  };

  pane.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, { dataset }] = [ARROWS[event.key], element];
    if (arrow && dataset.arrow && !event.shiftKey) {
      viewer.send(dataset.arrow, [["across", `${arrow[0]}`], ["down", `${arrow[1]}`]]);
    } else if (arrow) viewer.pan(arrow.map((way) => way * 80));
    else if (event.key in ZOOMS) viewer.zoom(ZOOMS[event.key]);
    else if (event.key === "Home") viewer.recentre();
    else if (event.key === "Enter") (element.closest("dialog") ?? element).querySelector("[data-enter]")?.click();
    else return;
    event.preventDefault();
  };
}
