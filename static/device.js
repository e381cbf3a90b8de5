// What Python asks of the browser, and what the browser tells it unasked.
import { send } from "./page.js";

const app = document.getElementById("app");
const wide = matchMedia("(min-width: 900px) and (min-height: 500px)");

addEventListener("storage", ({ key }) => {
  if (key === null || (key.startsWith("wayworn:") && key !== "wayworn:screen")) send("follow");
});
addEventListener("pageshow", ({ persisted }) => persisted && send("follow"));
wide.addEventListener("change", () => send("resize"));

window.device = {
  /** After the next frame has been drawn. */
  later: (action) => requestAnimationFrame(() => setTimeout(() => send(action))),
  isWide: () => wide.matches,
  address: () => location.origin + location.pathname,
  // Only Safari on iOS defines `standalone`; it is false outside a Home Screen app.
  shouldInstall: () => navigator.standalone === false,
  canShare: () => Boolean(navigator.share),
  print: () => setTimeout(print),

  download(name, type, text) {
    const href = URL.createObjectURL(new Blob([text], { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  share(title, url) {
    navigator.share({ title, url }).catch(() => {}); // Closing the share sheet is no fault.
  },

  copy() {
    // Unlike the clipboard API, this works over plain http.
    app.querySelector("[data-copy]").select();
    return document.execCommand("copy");
  },
};
