// The referee's side of the players' window. It only ever asks Python on the players' behalf.
import { attempt } from "./storage.js";

const id = Math.random();
const channel = attempt(() => new BroadcastChannel("wayworn:players"));

export function answerPlayers(look) {
  channel?.addEventListener("message", ({ data: { ticket, to, players, asked } }) => {
    if (!ticket || (to && to !== id)) return;
    const answer = look({ ...asked, players });
    channel.postMessage({ from: id, answers: ticket, answer });
  });
  addEventListener("pagehide", () => channel?.postMessage({ from: id, news: "leaving" }));
}

export const tellPlayers = () => channel?.postMessage({ from: id, news: "painted" });
