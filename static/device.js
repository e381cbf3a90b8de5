// What Python asks of the browser, and what the browser tells it unasked.
import { canShare, download, share } from "./files.js";
import { tabCampaign } from "./last-screen.js";
import { pictureOfMap } from "./map-picture.js";
import { isUnkept } from "./mirror.js";
import { look, send } from "./page.js";

const app = document.getElementById("app");
const wide = matchMedia("(min-width: 900px) and (min-height: 500px)");

wide.addEventListener("change", () => send("resize"));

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
  openPlayers: (campaign) => Boolean(open(`static/players.html#${campaign}`, `players-${campaign}`, "width=1100,height=700")),
  shareMap: (players) => void setTimeout(() => pictureOfMap((asked) => look({ ...asked, players })).then(share)),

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
