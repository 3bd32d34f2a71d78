// Building blocks. Text only ever becomes a text node, so a review cannot become markup.

export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-") && value != null) node.setAttribute(name, value);
    else if (value != null && value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

export const present = (children) => children.flat(Infinity).filter((child) => child instanceof Node || (child && typeof child === "string"));

export const hint = (key) => key && el("kbd", { "aria-hidden": "true" }, key.toUpperCase());

// `key` is its shortcut, and `id` lets the focus find it again after the panel is drawn anew.
export function button(label, onclick, { key, id = label, ...attributes } = {}) {
  const shortcut = { "data-key": key, "aria-keyshortcuts": key };
  return el("button", { type: "button", onclick, "data-id": id, ...shortcut, ...attributes }, label, hint(key));
}

// One of a few values. Choosing the current one again chooses `otherwise`, if there is one.
export function choice(name, options, current, choose, otherwise) {
  const buttons = options.map(({ value, label, ...attributes }) => {
    const pick = () => (value !== current ? choose(value) : otherwise !== undefined && otherwise !== current && choose(otherwise));
    return button(label, pick, { id: `${name} ${value}`, "aria-pressed": value === current, ...attributes });
  });
  return el("div", { class: "choice", role: "group", "aria-label": name }, buttons);
}

const STEPPING_PAUSE = 900;

// `options` are pairs of value and label.
export function menu(label, options, current, choose, { key, id = label } = {}) {
  let stepping = false, timer;
  const commit = () => {
    clearTimeout(timer);
    if (select.value !== current) choose((current = select.value));
  };
  const select = el("select", {
    "data-id": id, "data-key": key, "aria-label": label,
    // On a closed menu each arrow or letter is a change, and only the last is meant.
    onkeydown: (event) => (event.key === "Enter" ? commit() : (stepping = true)),
    onkeyup: () => (stepping = false),
    onchange: () => (clearTimeout(timer), stepping ? (timer = setTimeout(commit, STEPPING_PAUSE)) : commit()),
  }, options.map(([value, text]) => el("option", { value, selected: value === current }, text)));
  return el("label", { class: "field" }, el("span", {}, label, hint(key)), select);
}

const TYPED = "\n";

// A menu of names, whose last entry lets one be typed.
export function nameMenu(label, none, names, current, choose, attributes) {
  const options = [["", none], ...names.map((name) => [name, name]), [TYPED, "Someone else…"]];
  const field = menu(label, options, current, (name) => (name === TYPED ? type() : choose(name)), attributes);
  function type() {
    const input = el("input", { "aria-label": "Name", placeholder: "Full name", required: true, pattern: ".*\\S.*" });
    const onsubmit = (event) => (event.preventDefault(), input.blur(), choose(input.value));
    field.replaceWith(el("form", { class: "typed", onsubmit }, input, el("button", {}, "Save")));
    input.focus();
  }
  return field;
}

export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
