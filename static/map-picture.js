// The players' whole map as a PNG, in the page's present colours.
import { lay, tilesIn } from "./map-tiles.js";

const LONGEST = 4000; // pixels, which every phone's canvas can hold
const LEAST = [900, 640]; // units
const FOOT = 56;
// An image cannot see the page's styles, so it is given the outcome of these.
const STYLES = `display fill fill-opacity font-family font-size font-variant-numeric font-weight opacity paint-order stroke stroke-dasharray
  stroke-linecap stroke-linejoin stroke-opacity stroke-width text-anchor`.split(/\s+/);

const FONTS = [["Alegreya", 700, "alegreya"], ["Alegreya Sans", 400, "alegreya-sans"], ["Alegreya Sans", 700, "alegreya-sans"]];

/** Nor can it fetch a font. One that cannot be had leaves its fallback. */
async function fontFaces() {
  const faces = await Promise.allSettled(FONTS.map(async ([family, weight, file]) => {
    const font = await fetch(new URL(`../vendor/fonts/${file}-${weight}.woff2`, import.meta.url));
    const data = btoa(Array.from(new Uint8Array(await font.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
    return `@font-face{font-family:"${family}";font-weight:${weight};font-display:swap;src:url(data:font/woff2;base64,${data})}`;
  }));
  return Object.assign(document.createElementNS("http://www.w3.org/2000/svg", "style"), { textContent: faces.map((face) => face.value).join("") });
}

function fixStyles(groups) {
  const parts = groups.flatMap((group) => [...group.querySelectorAll("[class]")]);
  const texts = parts.map((part) => {
    const style = getComputedStyle(part);
    const names = part.matches(".pin") ? [...STYLES, "transform"] : STYLES;
    return names.map((name) => `${name}:${style.getPropertyValue(name)}`).join(";");
  });
  parts.forEach((part, n) => part.setAttribute("style", texts[n]));
}

/** `look` answers as Python does to a players' window. */
export async function pictureOfMap(look) {
  const holder = Object.assign(document.createElement("div"), { className: "unseen", inert: true });
  holder.innerHTML = await look({ picture: true });
  document.body.append(holder);
  try {
    return await paint(holder.querySelector(".map"), holder.firstChild.title, look);
  } finally {
    holder.remove();
  }
}

async function paint(map, title, look) {
  const whole = map.dataset.whole.split(" ").map(Number);
  const units = LEAST.map((least, axis) => Math.max(least, whole[axis + 2] - whole[axis]));
  const corner = units.map((length, axis) => (whole[axis] + whole[axis + 2] - length) / 2);
  const scale = Math.min(1.3, LONGEST / Math.max(...units));
  const [width, height] = units.map((length) => Math.round(length * scale));
  const sheet = map.querySelector(".sheet");
  sheet.style.cssText = `--pixel: ${Math.max(1.4, 1 / scale)}; --near: ${scale < 0.45 ? "none" : "inline"}`;
  fixStyles([sheet]);
  let until = performance.now() + 30;
  for (const [across, down] of tilesIn(map, whole)) {
    const svg = await look({ across, down });
    if (svg === undefined) throw new Error("The referee's window has gone.");
    fixStyles(lay(map, svg));
    if (performance.now() < until) continue;
    await new Promise((done) => setTimeout(done));
    until = performance.now() + 30;
  }
  for (const [name, value] of Object.entries({ width, height, viewBox: [...corner, ...units].join(" ") })) {
    sheet.setAttribute(name, value);
  }
  sheet.prepend(await fontFaces());
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(sheet)], { type: "image/svg+xml" }));
  await image.decode();

  const canvas = Object.assign(document.createElement("canvas"), { width, height: height + FOOT });
  const [pen, colours] = [canvas.getContext("2d"), getComputedStyle(map)];
  pen.fillStyle = colours.getPropertyValue("--paper");
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0);
  URL.revokeObjectURL(image.src);
  Object.assign(pen, { fillStyle: colours.getPropertyValue("--ink"), font: "700 30px Alegreya, Georgia, serif", textAlign: "center" });
  pen.fillText(title, width / 2, height + FOOT / 2, width - FOOT);
  const png = await new Promise((done) => canvas.toBlob(done));
  return new File([png], `${title.replace(/[^\p{L}\p{N}]+/gu, "-").toLowerCase()}.png`, { type: "image/png" });
}
