// The players' window. It runs no Python and reads no save: it shows what the referee's window tells it.
import { Idiomorph } from "idiomorph";
import { share } from "./files.js";
import { pictureOfMap } from "./map-picture.js";
import { isOwn, isPlacing, showMaps } from "./map.js";
import { setInPlay } from "./table.js";

const PATIENCE_MS = 4000;
const QUIET_MS = 3000;
const PENDING_MS = 30;

const [app, gone, save] = ["app", "gone", "save"].map((id) => document.getElementById(id));
const channel = new BroadcastChannel("wayworn:players");
const players = location.hash.slice(1); // the campaign
const waiting = new Map();
let referee; // the window that answered last
let shown, timer, busy, behind;

/** Undefined if nobody has that campaign open. */
function look(asked, to = referee) {
  const ticket = Math.random();
  channel.postMessage({ ticket, to, players, asked });
  return new Promise((done) => {
    waiting.set(ticket, { done, to });
    setTimeout(done, PATIENCE_MS);
  }).finally(() => waiting.delete(ticket));
}

function show(html) {
  gone.hidden = html !== undefined;
  if (html === undefined) referee = undefined;
  else if (html !== shown) {
    const callbacks = { beforeNodeMorphed: (node) => !isOwn(node), beforeAttributeUpdated: (name, node) => !isPlacing(name, node) };
    Idiomorph.morph(app, (shown = html), { morphStyle: "innerHTML", callbacks });
  }
  save.hidden = !gone.hidden || !app.querySelector(".map");
}

/** Only a tap can have changed the map's tiles. */
async function refresh(tapped) {
  behind ||= tapped;
  if (busy) return;
  clearTimeout(timer);
  const [before, stale] = [shown, behind || !gone.hidden];
  [busy, behind] = [true, false];
  show(await look({}));
  busy = false;
  if (gone.hidden && (stale || shown !== before)) showMaps(app, look);
  const soon = behind || (gone.hidden && app.querySelector("[data-pending]"));
  timer = setTimeout(refresh, soon ? PENDING_MS : QUIET_MS);
}

channel.onmessage = ({ data: { from, answers, answer, news } }) => {
  const asker = waiting.get(answers);
  if (asker && (answer !== undefined || asker.to)) {
    referee = from;
    asker.done(answer);
  } else if (news === "leaving" && from === referee) {
    show(undefined);
  } else if (news === "painted") {
    // A question that was put before that window was there will never be answered.
    if (!gone.hidden) for (const { done } of waiting.values()) done();
    refresh(true);
  }
};

save.onclick = async () => {
  save.disabled = true;
  await pictureOfMap(look).then(share, () => show(undefined));
  save.disabled = false;
};
addEventListener("hashchange", () => location.reload());
setInPlay(true);
refresh(true);
