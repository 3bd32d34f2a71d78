// The controls of one sentence. `act` makes a change, and `go` opens another view.

import { button, choice, el, hint, menu, nameMenu } from "./dom.js";
import { correctionList } from "./lists.js";
import { addressOf, here } from "./marks.js";

export function sentencePanel(view, data, { act, go }) {
  const change = (type, fields) => act({ type, review: view.review, index: view.index, ...fields });
  const source = [data.title, `review ${data.review}`, data.rating !== null && `${data.rating}/10`].filter(Boolean).join(" · ");
  const isEvidence = data.reasons.length > 0 || data.opinions.some((opinion) => !opinion.set_aside);
  return [
    el("blockquote", { class: data.hidden && "struck" }, data.text),
    el("p", { class: "soft" }, source, here.review !== view.review && [" · ", el("a", { href: addressOf(view) }, "Read it whole")]),
    view.why && el("p", { class: "doubt" }, view.why.join(" · ")),
    el("section", { class: "row" },
      button(data.hidden ? "Show sentence" : "Hide sentence", () => change("Hide", { hidden: !data.hidden }), { key: "h", id: "hide" }),
      button("Hide whole review", () => act({ type: "HideReview", review: view.review }), { class: "quiet" })),
    data.hidden
      ? el("p", {}, "This sentence is hidden from every count, list and quote. It stays in its review.")
      : [opinions(data, change, go), reasons(data, change), isEvidence && quoting(data, change)],
    spoiler(data, change),
    data.corrections.length > 0 && el("section", {}, el("h3", {}, "In movie.md"), correctionList(data.corrections, act, false)),
  ];
}

const sides = (data) => data.choices.sides.map(([value, label], number) => ({ value, label, key: `${number + 1}`, class: value }));

function opinions(data, change, go) {
  const heading = el("h3", {}, data.opinions.length > 1 ? "Opinions" : "Opinion");
  if (data.opinions.length) return el("section", {}, heading, data.opinions.map((each, number) => opinion(data, each, number, change, go)));
  const classes = menu("Class", data.choices.classes, data.choices.classes[0][0], () => {}, { key: "c" });
  const add = (polarity) => change("AddOpinion", { polarity, feature_class: classes.control.value });
  return el("section", {}, heading, el("div", { class: "card" },
    el("p", { class: "soft" }, "None was found. To count this sentence, choose its class and then its side."),
    classes, choice("Side", sides(data), null, add)));
}

function opinion(data, found, number, change, go) {
  const set = (fields) => change("ChangeOpinion", { opinion: number, ...fields });
  const words = found.words.join(" … ");
  const sure = found.probability === null ? "corrected" : `${Math.round(100 * found.probability)}% sure`;
  const top = el("p", { class: "row" }, el("b", { class: "words" }, words), el("span", { class: "soft" }, sure));
  if (found.set_aside) {
    return el("div", { class: "card aside", role: "group", "aria-label": words }, top,
      el("p", { class: "row" }, el("span", { class: "soft" }, `Not counted: ${found.set_aside}.`),
        button("Count it", () => set({ polarity: found.polarity }), { id: `count ${number}` })));
  }
  const several = data.opinions.filter((each) => !each.set_aside).length > 1;
  return el("div", { class: `card ${found.polarity}`, role: "group", "aria-label": words }, top,
    choice("Side", sides(data).map((side) => ({ ...side, id: `${side.value} ${number}` })), found.polarity, (polarity) => set({ polarity })),
    el("div", { class: "fields" },
      menu("Class", data.choices.classes, found.feature_class, (feature_class) => set({ feature_class }), { key: "c", id: `class ${number}` }),
      nameMenu("Person", "Nobody", data.choices.people, found.person ?? "", (person) => set({ person }), { key: "w", id: `person ${number}` })),
    found.shares_words && el("p", { class: "soft" }, "Another opinion has the same words, and changes with this one."),
    (several || found.person) && el("p", { class: "row" },
      several && button("Drop this opinion", () => change("DropOpinion", { opinion: number }), { class: "quiet", id: `drop ${number}` }),
      found.person && button("Merge or remove…", () => go("people", { person: found.person }), { class: "quiet", id: `merge ${number}` })));
}

function reasons(data, change) {
  const give = (ids) => change("GiveReasons", { reasons: ids });
  const all = data.choices.reasons;
  const chips = data.reasons.map((id) => all.find((reason) => reason.id === id)).map(({ id, label, side }) =>
    button(label, () => give(data.reasons.filter((other) => other !== id)), { class: `chip ${side}`, "aria-label": `Remove ${label}` }));

  const list = el("div", { id: "offered", class: "offered", role: "listbox", "aria-label": "Reasons to add", hidden: true });
  const none = el("p", { class: "soft", hidden: true }, "No such reason fits this sentence’s side.");
  let offered = [], active = 0;
  const add = (reason) => reason && ((input.value = ""), give([...data.reasons, reason.id]));
  const input = el("input", {
    role: "combobox", "aria-label": "Add a reason", "aria-controls": "offered", "aria-expanded": false,
    placeholder: "Add a reason…", autocomplete: "off", "data-key": "r", "data-id": "reason",
    oninput: () => offer(0),
    onclick: () => offer(0),
    onblur: () => show(false),
    onkeydown(event) {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (step) (event.preventDefault(), offer(list.hidden ? 0 : active + step));
      if (event.key === "Enter" && !list.hidden) add(offered[active]);
    },
  });

  function show(open) {
    list.hidden = !open || !offered.length;
    none.hidden = !open || offered.length > 0;
    input.setAttribute("aria-expanded", !list.hidden);
  }

  function offer(wanted) {
    const typed = input.value.trim().toLowerCase();
    const rank = ({ id, label, meaning }) => {
      const names = [id, label.toLowerCase()];
      return [names.some((name) => name.startsWith(typed)), names.join().includes(typed), meaning.toLowerCase().includes(typed)].indexOf(true);
    };
    offered = all.filter((reason) => !data.reasons.includes(reason.id) && rank(reason) >= 0).sort((one, other) => rank(one) - rank(other));
    active = (wanted + offered.length) % offered.length;
    list.replaceChildren(...offered.map((reason, number) => el("div", {
      id: `offered-${number}`, class: reason.side, role: "option", "aria-selected": number === active,
      // The input keeps the focus, or the list would close before the click lands.
      onmousedown: (event) => event.preventDefault(),
      onclick: () => add(reason),
    }, el("b", {}, reason.label), el("span", { class: "soft" }, reason.meaning))));
    input.setAttribute("aria-activedescendant", `offered-${active}`);
    show(true);
    for (const node of [list, list.children[active], input]) node?.scrollIntoView({ block: "nearest" });
  }

  return el("section", {}, el("h3", {}, "Reasons", hint("r")), el("div", { class: "chips" }, chips, input), list, none);
}

function quoting(data, change) {
  const options = [{ value: null, label: "Automatic" }, { value: "pin", label: "Pin", key: "p" }, { value: "never_quote", label: "Never", key: "n" }];
  return el("section", {}, el("h3", {}, "As a quote"), choice("As a quote", options, data.quote, (how) => change("Quote", { how }), null),
    data.quote === "pin" && data.folded && el("p", { class: "doubt" }, "A spoiler is not quoted, even if it is pinned."));
}

function spoiler(data, change) {
  const options = [{ value: null, label: "Automatic" }, { value: true, label: "Spoiler", key: "s" }, { value: false, label: "Harmless", key: "a" }];
  return el("section", {}, el("h3", {}, "Spoiler", el("span", { class: "soft" }, data.folded ? "folded now" : "open now")),
    choice("Spoiler", options, data.spoiler, (value) => change("MarkSpoiler", { spoiler: value }), null));
}
