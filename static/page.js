// Carries taps to Python and its HTML back to the page. It knows no rule and no screen.
import { Idiomorph } from "idiomorph";
import { answerPlayers, tellPlayers } from "./audience.js";
import { painted } from "./double-tap.js";
import { isOwn, isPlacing, showMaps } from "./map.js";

const app = document.getElementById("app");
const REGIONS = { top: "header", main: "main", side: "aside", dock: "footer", dialog: "div" };
let python, asker, playing, typing;

const keepOpen = (name, node, change) =>
  // Whether a fold or a dialog is open belongs to the page, though Python may open a fold.
  !(name === "open" && (change === "remove" || node.tagName === "DIALOG")) && !isPlacing(name, node);

function region(id) {
  let element = document.getElementById(id);
  if (!element) app.append((element = Object.assign(document.createElement(REGIONS[id]), { id })));
  return element;
}

function fieldsOf(form, submitter) {
  if (!form) return [];
  const fields = [...new FormData(form, submitter)].filter(([, value]) => typeof value === "string");
  // A browser leaves out a box that is not ticked, but "no" is an answer too.
  for (const box of form.querySelectorAll("input[type=checkbox][value=yes]:not(:checked)")) {
    fields.push([box.name, "no"]);
  }
  return fields.map(([name, value]) => [name, value.toWellFormed?.() ?? value]);
}

function isTouched(control) {
  if (control.type === "checkbox") return control.checked !== control.defaultChecked;
  if (!control.options) return control.value !== control.defaultValue;
  return control.selectedIndex !== Math.max(0, [...control.options].findIndex((one) => one.defaultSelected));
}

/** What has been typed into the open dialog goes with every event, since a repaint may follow. */
function draft() {
  const dialog = app.querySelector("dialog");
  const touched = [...(dialog?.querySelectorAll("form") ?? [])].flatMap((form) => {
    const names = [...form.querySelectorAll("input, select, textarea")].filter(isTouched).map(({ name }) => name);
    return fieldsOf(form).filter(([name]) => names.includes(name));
  });
  return touched.length ? [["touched", JSON.stringify([Number(dialog.dataset.serial), touched])]] : [];
}

export const send = (action, fields = [], file) => python?.(action, JSON.stringify([...fields, ...draft()]), file);

/** Asks Python for something to show, such as a tile of the map. It changes nothing. */
export const look = (question) => asker?.(String(new URLSearchParams(question)));

app.addEventListener("click", ({ target }) => {
  const button = target.closest("button[type=button][data-do]");
  if (button) send(button.dataset.do, "fields" in button.dataset ? fieldsOf(button.form) : []);
  else if (target.matches("dialog[data-light]")) send("close");
});

app.addEventListener("submit", (event) => {
  event.preventDefault();
  clearTimeout(typing); // A redraw would wipe what the form is about to be told.
  const { target, submitter } = event;
  send(submitter?.dataset.do ?? target.dataset.do, fieldsOf(target, submitter));
});

app.addEventListener("change", async ({ target }) => {
  const action = target.dataset.change;
  if (!action) return;
  if (target.type !== "file") {
    send(action, target.form ? fieldsOf(target.form) : [[target.name, target.value]]);
    return;
  }
  const files = [...target.files];
  target.value = "";
  for (const file of files) {
    // One byte past the limit is enough for Python to refuse it.
    const bytes = await file.slice(0, Number(target.dataset.limit) + 1).arrayBuffer();
    send(action, [["filename", file.name]], new Uint8Array(bytes));
  }
});

// A form that shows what saving it would do is redrawn in each pause of the typing.
app.addEventListener("input", ({ target }) => {
  clearTimeout(typing);
  if ("previews" in target.dataset) typing = setTimeout(() => target.isConnected && send("redraw"), 250);
});

app.addEventListener("cancel", (event) => {
  if (event.target.tagName !== "DIALOG") return;
  event.preventDefault();
  send("close");
}, true);

// A second Escape closes a dialog whatever the page says.
app.addEventListener("close", ({ target }) => target.isConnected && target.showModal(), true);

addEventListener("keydown", (event) => {
  if (event.altKey || event.target.closest("input, select, textarea") || app.querySelector("dialog")) return;
  const held = event.ctrlKey || event.metaKey;
  const pressed = held ? event.key.toLowerCase() : event.key;
  const key = held ? { z: event.shiftKey ? "y" : "z", y: "y" }[pressed] : pressed;
  const button = key && app.querySelector(`[data-key="${CSS.escape(key)}"]:enabled`);
  if (!button) return;
  event.preventDefault();
  send(button.dataset.do);
});

app.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("[enterkeyhint=next]")) return;
  const boxes = [...event.target.form.querySelectorAll("[enterkeyhint=next]")];
  const next = boxes[boxes.indexOf(event.target) + 1];
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.select();
});

addEventListener("hashchange", openLink);
visualViewport.addEventListener("scroll", fitAboveKeyboard);
visualViewport.addEventListener("resize", () => {
  const box = document.activeElement.closest("dialog :is(input, textarea)");
  if (fitAboveKeyboard()) box?.scrollIntoView({ block: "nearest" });
});

// A phone's keyboard covers the page without resizing it, so dialogs are told what is left in view.
function fitAboveKeyboard() {
  const { height, offsetTop, scale } = visualViewport;
  const covered = Math.abs(scale - 1) < 0.01 && height < document.documentElement.clientHeight - 1;
  const { style } = document.documentElement;
  style.setProperty("--view-top", covered ? `${offsetTop}px` : "");
  style.setProperty("--view-height", covered ? `${height}px` : "");
  return covered;
}

function openLink() {
  const fragment = location.hash.slice(1);
  if (!fragment) return;
  history.replaceState(null, "", location.pathname + location.search);
  send("open-link", [["fragment", fragment]]);
}

function showDialog(html) {
  const dialog = region("dialog");
  const before = dialog.firstElementChild;
  if (before && html.startsWith(`<dialog id="${before.id}" data-serial="${before.dataset.serial}"`)) {
    morph(dialog, html);
  } else {
    const opener = before?.opener ?? document.activeElement;
    dialog.innerHTML = html;
    if (html) Object.assign(dialog.firstElementChild, { opener }).showModal();
    else opener?.focus({ preventScroll: true });
  }
  const wrong = dialog.querySelector("[aria-invalid=true]");
  if (wrong) wrong.focus();
  else dialog.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
}

function morph(element, html) {
  const callbacks = { beforeAttributeUpdated: keepOpen, beforeNodeMorphed: (node) => !isOwn(node) };
  Idiomorph.morph(element, html, { morphStyle: "innerHTML", callbacks });
}

/** Only if it would otherwise go unnoticed, since rows should stay under the finger. */
function reveal(element) {
  if (!element) return;
  const main = region("main");
  const [{ top }, view] = [element.getBoundingClientRect(), main.getBoundingClientRect()];
  if (top < view.top) main.scrollTop -= view.top - top + 6;
  else if (top > view.bottom - 40) main.scrollTop += top - view.bottom + 160;
}

window.page = {
  connect(handler, answerer) {
    [python, asker] = [handler, answerer];
    answerPlayers(look);
    send("resize");
    openLink();
  },

  /** `changed` holds the HTML of each region that differs from the last paint. */
  paint(changed, inPlay) {
    const { dialog, ...regions } = JSON.parse(changed);
    const eyeCatching = () => [...app.querySelectorAll(".member .detail, .panel.alert")];
    const before = eyeCatching();
    for (const [id, html] of Object.entries(regions)) morph(region(id), html);
    if (inPlay !== playing) region("main").scrollTop = 0;
    playing = inPlay;
    if (dialog !== undefined) showDialog(dialog);
    reveal(eyeCatching().find((each) => !before.includes(each)));
    if (changed !== "{}") {
      showMaps(app, look, send);
      // The players' questions wait until the referee has seen the tap.
      requestAnimationFrame(() => setTimeout(tellPlayers));
    }
    painted();
    window.shell.painted(inPlay);
  },
};
