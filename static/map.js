// Shows a map that Python has framed: it keeps the view, and fills it with tiles. It knows no hex.
import { listen } from "./map-gestures.js";
import { Tiles } from "./map-tiles.js";

// In pixels to a unit. Neighbouring hexes are 100 units apart.
const CLOSEST = 1.6;
const LEGIBLE = 0.42;
const MOST_HEXES = 2500; // in view
const HEX_AREA = 8660;
const TOOLS = [
  ["Zoom in", "M5 12h14M12 5v14", (viewer) => viewer.zoom(1.5)],
  ["Zoom out", "M5 12h14", (viewer) => viewer.zoom(1 / 1.5)],
  ["Centre the map", "M12 2v5M12 17v5M2 12h5M17 12h5M12 6a6 6 0 1 0 .01 0", (viewer) => viewer.recentre()],
];

const viewers = new Map(); // by element
const views = new Map(); // by id, since a dialog's map is made anew whenever it is uncovered

/** A repaint must leave these to this file. */
export const isOwn = (node) => node.dataset?.own !== undefined;
export const isPlacing = (name, node) => name === "style" && node.matches(".sheet, .sheet > g");

const numbers = (text) => text?.split(" ").map(Number);
const clamp = (value, low, high) => (low > high ? (low + high) / 2 : Math.min(Math.max(value, low), high));

class Viewer {
  constructor(element, look, send) {
    Object.assign(this, { element, send, window: element.querySelector(".window"), size: [0, 0] });
    this.sheet = element.querySelector(".sheet");
    this.tiles = new Tiles(element, look);
    this.sizes = new ResizeObserver(([{ contentRect }]) => {
      this.size = [contentRect.width, contentRect.height];
      this.settle(true);
    });
    this.sizes.observe(this.window);
    listen(this);
    element.querySelector(".zoom").replaceChildren(...TOOLS.map((tool) => this.button(...tool)));
  }

  button(name, path, act) {
    const innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>`;
    const button = Object.assign(document.createElement("button"), { type: "button", className: "icon", innerHTML });
    button.setAttribute("aria-label", name);
    button.dataset.repeats = "";
    button.onclick = () => act(this);
    return button;
  }

  get view() {
    if (!views.has(this.element.id)) views.set(this.element.id, {});
    return views.get(this.element.id);
  }

  /** After a paint, or a change of size. */
  settle(resized) {
    if (!this.size.every(Boolean)) return;
    const { view } = this;
    const { focus, wanted, chosen, tile } = this.element.dataset;
    const subject = `${focus ?? wanted} ${tile}`;
    const untouched = !view.moved && !chosen && (resized || wanted !== view.wanted);
    if (subject !== view.subject || untouched) this.follow();
    if (chosen && (resized || chosen !== view.chosen)) this.bringIn(numbers(chosen), numbers(focus));
    Object.assign(view, { subject, wanted, chosen });
    this.place();
  }

  /** The focus is in view, with as much as fits of what is wanted. A chosen zoom is kept. */
  follow() {
    const { view, size, element } = this;
    const [left, top, right, bottom] = numbers(element.dataset.wanted);
    const focus = numbers(element.dataset.focus);
    const fitting = Math.min(size[0] / (right - left), size[1] / (bottom - top));
    const ample = clamp(Math.min(...size) / 620, 0.56, CLOSEST);
    if (!view.zoomed) view.scale = this.allowed(clamp(fitting, focus ? Math.max(LEGIBLE, ample * 0.6) : 0, ample));
    Object.assign(view, { centre: [(left + right) / 2, (top + bottom) / 2], moved: false });
    if (focus) this.include(focus);
  }

  /** A hex that is well out of sight is shown together with the focus, if both can be made out. */
  bringIn(point, focus) {
    const { view, size } = this;
    const far = point.some((at, axis) => Math.abs(at - view.centre[axis]) > size[axis] / 2 / view.scale + 50);
    const both = focus && Math.min(...size.map((pixels, axis) => pixels / (Math.abs(point[axis] - focus[axis]) + 320)));
    if (far && both > LEGIBLE / 2 && !view.zoomed) {
      view.scale = this.allowed(Math.min(view.scale, both));
      view.centre = point.map((at, axis) => (at + focus[axis]) / 2);
    }
    this.include(point);
  }

  include(point) {
    const { view, size } = this;
    view.centre = view.centre.map((now, axis) => {
      const reach = Math.max(0, (size[axis] / 2 - 30) / view.scale - 60);
      return clamp(now, point[axis] - reach, point[axis] + reach);
    });
  }

  allowed(scale) {
    const [left, top, right, bottom] = numbers(this.element.dataset.whole);
    const [width, height] = this.size;
    const whole = Math.min(width / (right - left), height / (bottom - top), LEGIBLE);
    return clamp(scale, Math.max(whole, Math.sqrt((width * height) / MOST_HEXES / HEX_AREA)), CLOSEST);
  }

  /** From pixels off the window's centre, to the map's units. */
  pointAt(offset) {
    return this.view.centre.map((centre, axis) => centre + offset[axis] / this.view.scale);
  }

  pan(pixels) {
    Object.assign(this.view, { centre: this.pointAt(pixels), moved: true });
    this.place();
  }

  zoom(factor, about = [0, 0]) {
    const [fixed, scale] = [this.pointAt(about), this.allowed(this.view.scale * factor)];
    const centre = fixed.map((at, axis) => at - about[axis] / scale);
    Object.assign(this.view, { scale, centre, moved: true, zoomed: true });
    this.place();
  }

  recentre() {
    this.view.zoomed = false;
    this.follow();
    this.place();
  }

  place() {
    const { view, size, sheet } = this;
    const [whole, { scale }] = [numbers(this.element.dataset.whole), view];
    const half = size.map((pixels) => pixels / 2 / scale);
    // Once it is dragged, any hex can be brought out from under the buttons.
    const kept = half.map((units) => (view.moved ? units / 2 : units));
    view.centre = view.centre.map((now, axis) => clamp(now, whole[axis] + kept[axis], whole[axis + 2] - kept[axis]));
    const [x, y] = view.centre.map((centre, axis) => centre - half[axis]);
    sheet.style.transform = `scale(${scale}) translate(${-x}px, ${-y}px)`;
    // Each change of these restyles every word, so they go in steps, and not to the ground or the roads.
    const step = 2 ** (Math.round(3 * Math.log2(scale)) / 3);
    for (const { style } of [...sheet.children].slice(2)) {
      style.setProperty("--pixel", 1 / step);
      style.setProperty("--near", scale < LEGIBLE - 0.01 ? "none" : "inline");
      style.setProperty("--middling", scale < LEGIBLE / 2 ? "none" : "inline");
    }
    this.tiles.cover([x, y, x + 2 * half[0], y + 2 * half[1]]);
  }
}

/** Called after each paint. `look` gives a tile or a promise of one; `send` takes a tap. */
export function showMaps(root, look, send) {
  for (const [element, viewer] of viewers) {
    if (element.isConnected && element.contains(viewer.sheet)) continue;
    viewer.sizes.disconnect();
    viewer.tiles.clear();
    viewers.delete(element);
  }
  if (!viewers.size && !root.querySelector(".map")) views.clear();
  for (const element of root.querySelectorAll(".map")) {
    if (!viewers.has(element)) viewers.set(element, new Viewer(element, look, send));
    viewers.get(element).tiles.doubt();
    viewers.get(element).settle(false);
  }
}
