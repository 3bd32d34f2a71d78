// The queue of doubtful things: all of one film's, or the first few of each film's.

import { button, el } from "./dom.js";
import { call, lookedAt } from "./server.js";

const A_FILM = 4;
const A_BATCH = 16;
const MOST_FILMS_A_BATCH = 25;

const keyOf = ({ film, text }) => `${film}/${text}`;
export const isOpen = (doubt) => !lookedAt[keyOf(doubt)];
export const settle = (doubt) => (lookedAt[keyOf(doubt)] = true);

async function doubtsOf(film) {
  const { title, doubts } = await call("Queue", { film });
  return doubts.map((doubt) => ({ ...doubt, film, title })).filter(isOpen);
}

// Each film has to be read, so the whole site's queue comes a batch at a time. `soFar` shows a part.
export async function loadQueue(view, soFar) {
  if (view.film) return { doubts: await doubtsOf(view.film) };
  const films = await call("Films"), doubts = [];
  let next = view.from ?? 0;
  for (const film of films.slice(next, next + MOST_FILMS_A_BATCH)) {
    doubts.push(...(await doubtsOf(film)).slice(0, A_FILM));
    next += 1;
    if (doubts.length >= A_BATCH || !soFar({ doubts, loading: true })) break;
  }
  return { doubts, next: next < films.length ? next : null };
}

export function queuePanel(view, { doubts, next, loading }, { go, visit, redraw }) {
  const open = doubts.filter(isOpen);
  const item = (doubt, number) => el("li", {},
    !view.film && doubt.film !== open[number - 1]?.film && el("h3", {}, doubt.title),
    button(doubt.text, () => visit(open, number), { class: doubt.review ? "item quoted" : "item", id: keyOf(doubt) }),
    el("p", { class: "row" }, el("span", { class: "doubt" }, doubt.why.join(" · ")),
      button("Looks right", () => (settle(doubt), redraw()), { class: "quiet", id: `right ${number}` })));
  return [
    el("p", { class: "soft" }, `What readers see first on ${view.film ? "this film’s page" : "the pages of the most reviewed films"}, where the miner is least sure.`),
    el("ul", {}, open.map(item)),
    loading ? el("p", { class: "soft" }, "Reading the films…") : !open.length && el("p", {}, "Nothing here is in doubt."),
    view.film ? button("Queue of all films", () => go("queue", { film: null })) : next && button("More films", () => go("queue", { film: null, from: next })),
  ];
}
