// The sentences and people of the page, found by their markup alone, so that any theme gets controls.

import { decoded } from "./live.js";
import { page } from "./server.js";

const REVIEW = /^\/?movies\/([^/]+)\/(reviews\/[^/]+\.html)$/;
const [, pageFilm] = page.path.match(/^movies\/([^/]+)\//) ?? [];
const [, , pageReview] = page.path.match(REVIEW) ?? [];
export const here = { film: pageFilm, review: pageReview };

const LINKS = 'a[href*="reviews/"][href*=".html#s"]';
const SPANS = `[data-review] :is([data-s], [id^="s"])${here.review ? ', [id^="s"]' : ""}`;

function at(address, index) {
  const url = new URL(address, document.baseURI);
  const [, film, review] = (url.origin === location.origin && decoded(url.pathname).match(REVIEW)) || [];
  return film && /^\d+$/.test(index) ? { film, review, index: Number(index) } : null;
}

function sentenceOf(node) {
  if (node.matches(LINKS)) return at(node.href, node.hash.slice(2));
  return at(node.closest("[data-review]")?.dataset.review ?? location.pathname, node.dataset.s ?? node.id.slice(1));
}

// The sentence that a node lies in, as { node, film, review, index }.
export function sentenceAround(inner) {
  const node = inner.closest?.(`${LINKS}, ${SPANS}`);
  const sentence = node && sentenceOf(node);
  return sentence && { node, ...sentence };
}

export const sentences = () => [...document.querySelectorAll(`${LINKS}, ${SPANS}`)].map(sentenceAround).filter(Boolean);

export const same = (one, other) => ["film", "review", "index"].every((key) => one[key] === other[key]);

export const addressOf = ({ film, review, index }) => `/movies/${encodeURIComponent(film)}/${review ? `${review}#s${index}` : "index.html"}`;

// The person whose name, as a heading or a link to their page, a node lies in.
export function personAround(inner) {
  const row = here.film && inner.closest?.("[data-person]");
  const name = row && inner.closest("h1, h2, h3, h4, li[data-person] > :first-child");
  return name && row.contains(name) ? row.dataset.person : null;
}

export function setCorrecting(on) {
  document.documentElement.toggleAttribute("data-correcting", on);
  for (const { node } of sentences().filter(({ node }) => !node.href)) {
    node.toggleAttribute("data-sentence", on);
    for (const [name, value] of [["tabindex", "0"], ["role", "button"]]) {
      if (on) node.setAttribute(name, value);
      else node.removeAttribute(name);
    }
  }
}

export function setCurrent(node) {
  document.querySelector("[data-current-sentence]")?.removeAttribute("data-current-sentence");
  node?.setAttribute("data-current-sentence", "");
}

export function unfold(node) {
  for (let fold = node.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

// Whether it would be seen once its folds were open.
export function isReachable(node) {
  let outermost = node;
  for (let fold = node.closest("details"); fold; fold = fold.parentElement.closest("details")) outermost = fold;
  return outermost.getClientRects().length > 0;
}

// Scroll a node out from under the panel, which on a phone covers the lower part of the screen.
export function reveal(node, panel) {
  const box = node.getBoundingClientRect(), cover = panel.getBoundingClientRect();
  const room = cover.left > 0 ? innerHeight : cover.top;
  if (box.top < 0 || box.bottom > room) scrollBy({ top: box.top - Math.max(12, (room - box.height) / 3), behavior: "instant" });
}
