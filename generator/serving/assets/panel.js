// The panel, which shows one view at a time. A view is plain data, so that it outlives a reload.

import { button, el, present } from "./dom.js";
import { correctionsPanel, peoplePanel, warningsPanel } from "./lists.js";
import { loadQueue, queuePanel } from "./queue.js";
import { sentencePanel } from "./sentence.js";
import { call } from "./server.js";

const loadFilm = ({ film }) => call("Film", { film });
const KINDS = {
  sentence: { title: "Sentence", draw: sentencePanel, load: ({ film, review, index }) => call("Sentence", { film, review, index }) },
  queue: { title: "Queue", draw: queuePanel, load: loadQueue },
  people: { title: "People", draw: peoplePanel, load: loadFilm },
  corrections: { title: "Corrections", draw: correctionsPanel, load: loadFilm },
  warnings: { title: "Warnings", draw: warningsPanel, load: () => call("Remarks") },
};

// `actions` are what a view's controls can do, and `footer` gives the buttons below a view.
export function makePanel(actions, footer) {
  const tabs = el("nav", { "aria-label": "Editor" }), body = el("div", { class: "body" }), foot = el("footer");
  const close = button("✕", actions.close, { class: "close", "aria-label": "Close", title: "Close (Esc)" });
  const node = el("aside", { class: "panel", tabindex: "-1", "aria-label": "Editor", hidden: true }, el("header", {}, tabs, close), body, foot);
  let asked = 0, taken = 0;

  const panel = {
    node,
    view: null,
    data: null,
    place: () => ({ focus: node.getRootNode().activeElement?.dataset.id, inside: node.matches(":focus-within"), top: body.scrollTop }),

    draw(place = panel.place()) {
      const { view, data } = panel;
      node.hidden = !view;
      document.documentElement.toggleAttribute("data-panel", Boolean(view));
      if (!view) return;
      const kinds = [view.kind === "sentence" && "sentence", "queue", view.film && ["people", "corrections"], view.kind === "warnings" && "warnings"];
      tabs.replaceChildren(...present(kinds).map((kind) =>
        button(KINDS[kind].title, () => kind !== view.kind && actions.go(kind), { "aria-current": kind === view.kind, id: `tab ${kind}` })));
      const drawn = !data ? el("p", { class: "soft" }, "Reading…") : data.problem ? el("p", { class: "doubt" }, data.problem)
        : KINDS[view.kind].draw(view, data, { ...actions, redraw: panel.draw });
      body.replaceChildren(...present([drawn]));
      foot.replaceChildren(...present([footer(view)]));
      body.scrollTop = place.top;
      const focused = [...node.querySelectorAll("[data-id]")].findLast((control) => control.dataset.id === place.focus);
      if (place.inside) (focused ?? node).focus({ preventScroll: true });
    },

    // What was drawn before stays until the answer is there, and the same answer draws nothing.
    // Loads overlap when a build ends, and an answer never replaces a later one.
    async load(place) {
      const { view } = panel, ticket = ++asked;
      const take = (data) => {
        if (ticket < taken || view !== panel.view) return false;
        taken = ticket;
        body.inert = false;
        const isNew = place || JSON.stringify(data) !== JSON.stringify(panel.data);
        panel.data = structuredClone(data);
        if (isNew) panel.draw(place);
        place = undefined;
        return true;
      };
      if (view) take(await KINDS[view.kind].load(view, take).catch((refusal) => ({ problem: refusal.message })));
    },

    async open(view) {
      const isLike = view?.kind === "sentence" && panel.view?.kind === "sentence";
      Object.assign(panel, { view, data: isLike ? panel.data : null });
      // The last sentence's controls must not act on this one.
      body.inert = isLike;
      if (!isLike) panel.draw({ inside: true, top: 0 });
      await panel.load({ inside: true, top: 0 });
      if (!view || view !== panel.view) return;
      const chosen = body.querySelector(".chosen");
      chosen?.scrollIntoView({ block: "center" });
      chosen?.querySelector("select").focus();
    },

    // The control that has this shortcut, in the opinion that has the focus if there is one.
    control(key) {
      const within = (scope) => [...(scope?.querySelectorAll("[data-key]") ?? [])].find((each) => each.dataset.key === key && !each.closest("[inert]"));
      return panel.view && (within(node.querySelector(".card:focus-within")) ?? within(node));
    },
  };
  return panel;
}
