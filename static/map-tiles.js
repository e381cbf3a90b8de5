// Keeps the tiles that are in view, and no others. It asks for them a few at a time, between frames.
const SLICE_MS = 8;
const OVERHANG = 150; // units, by which a hex or its name may reach beyond its tile

/** Those that meet a box, as [across, down], the nearest to its middle first. */
export function tilesIn(element, box) {
  const size = element.dataset.tile.split(" ").map(Number);
  const whole = element.dataset.whole.split(" ").map(Number);
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => [
    Math.max(0, Math.floor((Math.max(box[axis], whole[axis]) - OVERHANG) / size[axis])),
    Math.floor((Math.min(box[axis + 2], whole[axis + 2]) + OVERHANG) / size[axis]),
  ]);
  const found = [];
  for (let across = left; across <= right; across++) {
    for (let down = top; down <= bottom; down++) found.push([across, down]);
  }
  const off = ([across, down]) => Math.hypot(2 * across - left - right, 2 * down - top - bottom);
  return found.sort((one, other) => off(one) - off(other));
}

/** Puts each of a tile's groups in its layer, and gives them. */
export function lay(element, svg) {
  const holder = document.createElementNS("http://www.w3.org/2000/svg", "g");
  holder.innerHTML = svg;
  const [groups, layers] = [[...holder.children], element.querySelectorAll(".sheet > [data-own]")];
  groups.forEach((group, layer) => layers[layer].append(group));
  return groups;
}

export class Tiles {
  held = new Map();
  wanted = [];
  edition = 0;

  constructor(element, look) {
    Object.assign(this, { element, look });
  }

  drop(key) {
    for (const group of this.held.get(key)?.groups ?? []) group.remove();
    this.held.delete(key);
  }

  clear() {
    this.wanted = [];
    for (const key of this.held.keys()) this.drop(key);
  }

  /** Any tile may have changed. Another map's must go at once, since they may be secret. */
  doubt() {
    const { source } = this.element.dataset;
    if (source !== this.source) this.clear();
    this.source = source;
    this.edition++;
  }

  cover(box) {
    this.wanted = tilesIn(this.element, box);
    const keys = new Set(this.wanted.map(String));
    for (const key of this.held.keys()) if (!keys.has(key)) this.drop(key);
    if (!this.filling) this.filling = this.fill().finally(() => (this.filling = undefined));
  }

  async fill() {
    const next = () => this.wanted.find((tile) => this.held.get(String(tile))?.edition !== this.edition);
    for (let until = 0; next(); ) {
      if (performance.now() > until) {
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        until = performance.now() + SLICE_MS;
        continue;
      }
      const [tile, { source, edition }] = [next(), this];
      const svg = await this.look({ source, across: tile[0], down: tile[1] });
      if (svg === undefined) return; // Nobody answers. The next paint tries again.
      const key = String(tile);
      if (source !== this.source || !this.wanted.some((one) => String(one) === key)) continue;
      if (this.held.get(key)?.svg !== svg) {
        this.drop(key);
        this.held.set(key, { svg, groups: lay(this.element, svg) });
      }
      this.held.get(key).edition = edition;
    }
  }
}
