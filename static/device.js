// What Python asks of the browser, and what the browser tells it unasked.
import { tabCampaign } from "./last-screen.js";
import { isUnkept } from "./mirror.js";
import { send } from "./page.js";

const app = document.getElementById("app");
const wide = matchMedia("(min-width: 900px) and (min-height: 500px)");

wide.addEventListener("change", () => send("resize"));

function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const canShare = (file) => Boolean(navigator.canShare?.({ files: [file] }));

/** Chrome offers to share a type of file, and then refuses. Closing the sheet is no fault. */
function share(file) {
  if (!canShare(file)) return download(file);
  navigator.share({ files: [file] }).catch(({ name }) => name === "AbortError" || download(file));
}

window.device = {
  /** After the next frame has been drawn. */
  later: (action) => requestAnimationFrame(() => setTimeout(() => send(action))),
  isWide: () => wide.matches,
  address: () => location.origin + location.pathname,
  tabCampaign,
  // Only Safari defines `standalone`, false outside a Home Screen app. An iPad's Safari passes for
  // a Mac's in all but touch.
  shouldInstall: () => navigator.standalone === false && navigator.maxTouchPoints > 0,
  canShare: () => Boolean(navigator.share),
  canShareFiles: () => canShare(new File(["{}"], "backup.json", { type: "application/json" })),
  isUnkept,
  print: () => setTimeout(print),

  // An app on an iPhone's Home Screen may ignore a download without a word.
  download: (name, type, text) => (navigator.standalone ? share : download)(new File([text], name, { type })),
  shareFile: (name, type, text) => share(new File([text], name, { type })),

  share(title, url) {
    navigator.share({ title, url }).catch(() => {}); // Closing the share sheet is no fault.
  },

  copyText(text) {
    const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
    const focused = document.activeElement;
    (app.querySelector("dialog") ?? document.body).append(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    focused?.focus({ preventScroll: true });
    return copied;
  },

  copy() {
    // Unlike the clipboard API, this works over plain http.
    app.querySelector("[data-copy]").select();
    return document.execCommand("copy");
  },
};
