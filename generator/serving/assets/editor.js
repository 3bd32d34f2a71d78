// The editor that `sitegen serve` adds to every page. It lives in a shadow root, apart from the site's styles.

import { makeBar } from "./bar.js";
import { button, el } from "./dom.js";
import { follow, look } from "./live.js";
import * as marks from "./marks.js";
import { makePanel } from "./panel.js";
import { settle } from "./queue.js";
import { call, page, session } from "./server.js";

// Another site could frame this page, and lay its own bait over the buttons.
const isFramed = window.top !== window;
const host = el("sitegen-editor", { "aria-busy": true, style: "visibility:hidden" });
const root = host.attachShadow({ mode: "open" });
const bar = makeBar({ toggle: () => setCorrecting(!session.correcting), queue: () => toggle("queue"), warnings: () => toggle("warnings"), undo });
const panel = makePanel({ act, go, visit, close }, footer);
let current = null, isBusy = true, builds;

function setBusy(busy) {
  host.setAttribute("aria-busy", (isBusy = busy));
}

function setCorrecting(on) {
  session.correcting = on;
  bar.buttons.correct.setAttribute("aria-pressed", on);
  marks.setCorrecting(on);
  if (!on) close();
  else if (!isBusy && !panel.view) bar.tell("Choose any sentence or name to correct it.");
}

// Views

async function open(view, node) {
  if (view && view.kind !== "warnings" && !session.correcting) setCorrecting(true);
  if (!panel.view) bar.tell("");
  // Making room for the panel moves the page's lines.
  const top = node?.getBoundingClientRect().top;
  const opened = panel.open(view);
  if (node) scrollBy({ top: node.getBoundingClientRect().top - top, behavior: "instant" });
  markCurrent(node);
  await opened;
  if (current?.isConnected && panel.view === view) marks.reveal(current, panel.node);
}

function markCurrent(node) {
  const sentence = panel.view?.kind === "sentence" ? panel.view : null;
  current = sentence && (node ?? marks.sentences().find((each) => marks.same(each, sentence))?.node);
  marks.setCurrent(current);
}

function go(kind, fields) {
  open({ kind, film: panel.view?.film ?? marks.here.film, ...fields });
}

function toggle(kind) {
  if (panel.view?.kind === kind) close();
  else open({ kind, film: marks.here.film });
}

function close() {
  if (!panel.view) return;
  const back = current ?? bar.buttons.correct, top = current?.getBoundingClientRect().top;
  open(null);
  back.focus({ preventScroll: true });
  if (top !== undefined) scrollBy({ top: back.getBoundingClientRect().top - top, behavior: "instant" });
}

function openSentence({ node, ...sentence }) {
  marks.unfold(node);
  open({ kind: "sentence", ...sentence }, node);
}

// One of the queue's doubts, on the page where readers meet it.
function visit(doubts, number) {
  const doubt = doubts[number], { film, review, index, why } = doubt;
  const queue = { doubts, number, film: panel.view.queue ? panel.view.queue.film : panel.view.film };
  const view = review ? { kind: "sentence", film, review, index, why, queue } : { kind: "people", film, person: doubt.text, why, queue };
  if (page.path === `movies/${film}/index.html`) open(view);
  else leave(marks.addressOf({ film }), { view, arriving: true });
}

function step(by) {
  const { queue } = panel.view ?? {};
  if (queue) return queue.doubts[queue.number + by] ? visit(queue.doubts, queue.number + by) : go("queue", { film: queue.film });
  const all = marks.sentences().filter(({ node }) => marks.isReachable(node));
  const at = all.findIndex(({ node }) => node === (current ?? document.activeElement));
  const next = at >= 0 ? all[at + by] : all.find(({ node }) => node.getBoundingClientRect().bottom > 0);
  if (next) openSentence(next);
}

function footer({ kind, queue }) {
  if (kind !== "sentence" && !queue) return null;
  const right = () => (settle(queue.doubts[queue.number]), step(1));
  return [
    button("Previous", () => step(-1), { key: "k" }),
    queue && [el("span", { class: "soft" }, `${queue.number + 1} of ${queue.doubts.length}`), button("Looks right", right, { key: "y" })],
    button("Next", () => step(1), { key: "j" }),
  ];
}

// Changes

function act(change) {
  const { film } = panel.view, hidesReview = change.type === "HideReview";
  const leavesPage = hidesReview && marks.here.film === film && marks.here.review === change.review;
  return write("Correct", { film, version: panel.data.version, change }, (done) => {
    if (hidesReview) open({ kind: "corrections", film });
    if (leavesPage) leave(marks.addressOf({ film }), { view: panel.view, done });
    return leavesPage;
  });
}

function undo() {
  return write("Undo", {});
}

// `afterwards` says whether it has left the page.
async function write(type, fields, afterwards = () => false) {
  if (isBusy) return;
  setBusy(true);
  let done = "";
  try {
    ({ done } = await call(type, fields));
    if (afterwards(done)) return;
    bar.tell(done);
  } catch (refusal) {
    bar.tell(refusal.message, true);
  }
  const [{ status, outdated }] = await Promise.all([look(), panel.load(panel.place())]);
  bar.show(status);
  if (outdated && done) reload();
  else setBusy(false);
}

// Reloading

// A reload would cancel the way to another page. The pause ends by itself, since a download leaves nothing.
const LEAVING_MS = 5000;
let leftAt = -Infinity;
addEventListener("beforeunload", () => void (leftAt = performance.now()));

function leave(address, kept) {
  setBusy(true);
  session.kept = kept;
  if (address) location.assign(address);
  else location.reload();
}

function reload() {
  const unfolded = Boolean(current?.closest("details[open]")), top = current?.getBoundingClientRect().top;
  leave(null, { view: panel.view, data: panel.data, place: panel.place(), done: bar.told(), unfolded, top });
}

async function resume({ view, data, place = { inside: true, top: 0 }, done, unfolded, top, arriving }) {
  if (done) bar.tell(done);
  if (!view) return;
  if (arriving) return open(view);
  Object.assign(panel, { view, data }).draw(place);
  markCurrent();
  if (current && unfolded) marks.unfold(current);
  if (current && top !== undefined && current.checkVisibility?.()) scrollBy({ top: current.getBoundingClientRect().top - top, behavior: "instant" });
  await panel.load();
}

function onLook({ status, outdated }) {
  bar.show(status);
  if (isBusy || performance.now() - leftAt < LEAVING_MS) return;
  const field = root.activeElement;
  if (outdated && !(field?.matches("input") && field.value)) return reload();
  // What was typed into movie.md may change the panel and not the page.
  if (!status || status.builds === builds) return;
  builds = status.builds;
  if (panel.view?.kind !== "queue") panel.load();
}

// The pointer and the keyboard

function onChoose(event) {
  const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!session.correcting || !plain || event.target === host) return;
  const sentence = marks.sentenceAround(event.target), person = marks.personAround(event.target);
  if (!sentence && !person) return;
  event.preventDefault();
  event.stopPropagation();
  if (isBusy) return;
  if (sentence) openSentence(sentence);
  else open({ kind: "people", film: marks.here.film, person });
}

function onKey(event) {
  const target = event.composedPath()[0], key = event.key?.toLowerCase();
  const isField = target.matches?.("input, textarea, select") || target.isContentEditable;
  if (key === "escape" && panel.view) return isField && event.target === host ? panel.node.focus() : close();
  if (event.ctrlKey || event.metaKey) {
    const isTyping = isField && (event.target !== host || (target.matches("input") && target.value));
    if (key === "z" && !event.shiftKey && !isTyping && session.correcting && !bar.buttons.undo.hidden) undo();
    return;
  }
  if (isField || event.altKey || event.isComposing) return;
  if ((key === "enter" || key === " ") && target.hasAttribute?.("data-sentence")) return onChoose(event);
  const shortcut = (session.correcting || key === "e") && shortcutFor(key);
  if (!shortcut) return;
  event.preventDefault();
  if (!isBusy && (!event.repeat || "jk".includes(key))) shortcut();
}

function shortcutFor(key) {
  if (key === "j" || key === "k") return () => step(key === "j" ? 1 : -1);
  const control = panel.control(key) || Object.values(bar.buttons).find((each) => each.dataset.key === key && !each.hidden);
  if (!control) return null;
  return () => {
    if (panel.node.contains(control)) control.focus();
    control.click();
  };
}

async function start() {
  const styles = el("link", { rel: "stylesheet", href: new URL("editor.css", import.meta.url) });
  const styled = new Promise((resolve) => (styles.onload = styles.onerror = resolve));
  root.append(styles, panel.node, bar.node);
  document.body.append(host);
  host.toggleAttribute("data-unbuilt", document.documentElement.hasAttribute("data-unbuilt"));
  host.toggleAttribute("data-framed", isFramed);
  const [first] = await Promise.all([look(), styled]);
  host.removeAttribute("style");
  bar.show(first.status);
  builds = first.status?.builds;
  if (!isFramed) {
    const kept = session.kept ?? {};
    session.kept = null;
    setCorrecting(Boolean(session.correcting));
    await resume(kept);
    addEventListener("click", onChoose, true);
    addEventListener("keydown", onKey);
    // A page that the Back button brings back was left in the middle of something.
    addEventListener("pageshow", (event) => event.persisted && setBusy(false));
  }
  setBusy(false);
  onLook(first);
  follow(onLook);
}

start();
