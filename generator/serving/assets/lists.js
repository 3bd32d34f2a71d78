// The views that list things: a film's people and corrections, and the build's warnings.

import { button, counted, el, nameMenu } from "./dom.js";
import { here } from "./marks.js";

export function peoplePanel(view, data, { act }) {
  const row = ({ name, reviews, credited }) => {
    const others = data.names.filter((other) => other !== name);
    const merge = (into) => into && act({ type: "MergePerson", person: name, into });
    return el("li", { class: name === view.person && "chosen", role: "group", "aria-label": name },
      el("p", { class: "row" }, el("b", {}, name), el("span", { class: "soft" }, counted(reviews, "review"), !credited && " · not in the credits")),
      name === view.person && view.why && el("p", { class: "doubt" }, view.why.join(" · ")),
      el("div", { class: "row actions" },
        nameMenu("Merge into", "Merge into…", others, "", merge, { id: `merge ${name}` }),
        button("Remove", () => act({ type: "RemovePerson", person: name }), { id: `remove ${name}` })));
  };
  return [
    el("p", { class: "soft" }, `${data.title}. `, data.people.length
      ? "Merging gives someone’s sentences to another. Removing takes the name away, and the sentences still count for their class."
      : "No review judges anyone by name."),
    el("ul", { class: "people" }, data.people.map(row)),
  ];
}

export function correctionsPanel(view, data, { act }) {
  const onItsPage = here.review && here.film === view.film;
  return [
    el("p", { class: "soft" }, `${data.title} has ${counted(data.corrections.length, "correction")} in its movie.md.`),
    correctionList(data.corrections.toReversed(), act, true),
    onItsPage && el("section", {}, button("Hide this review", () => act({ type: "HideReview", review: here.review }))),
  ];
}

export function correctionList(corrections, act, withQuotes) {
  return el("ul", {}, corrections.map(({ number, line, says, review, quote, problem }) => el("li", { class: "row" },
    el("div", {}, el("b", {}, says),
      withQuotes && quote && el("p", { class: "quoted" }, quote),
      el("p", { class: "soft" }, withQuotes && review && `review ${review} · `, `line ${line}`),
      problem && el("p", { class: "doubt" }, problem)),
    button("Remove", () => act({ type: "Withdraw", correction: number }), { class: "quiet", "aria-label": `Remove: ${says}`, id: "withdraw" }))));
}

export function warningsPanel(view, remarks) {
  if (!remarks.length) return el("p", {}, "The last build had nothing to remark on.");
  return el("ul", {}, remarks.map((remark) => el("li", { class: remark.startsWith("warning") ? "warning" : "soft" }, remark)));
}
