// The address holds the state. Controls write to it, and lists are drawn from it and from nothing else.

const address = {
  values: new URLSearchParams(location.search),
  watchers: [],
  get: (name) => address.values.get(name) ?? "",
  all: (name) => [...new Set(address.values.getAll(name))],

  /** Write values or lists of them, without drawing anything. An empty one is removed. */
  note(changes, state = {}) {
    for (const [name, value] of Object.entries(changes)) {
      address.values.delete(name);
      for (const each of [value].flat()) if (each) address.values.append(name, each);
    }
    const url = new URL(location.href);
    url.search = address.values;
    clearTimeout(address.retry);
    try {
      history.replaceState({ ...history.state, ...state }, "", url);
    } catch {
      // Browsers refuse a long burst of changes.
      address.retry = setTimeout(() => address.note({}, state), 1000);
    }
  },

  /** Change what is listed. The list then starts from its top. */
  set(changes) {
    address.note({ at: "", shown: "", ...changes });
    address.redraw();
  },

  watch(draw) {
    address.watchers.push(draw);
    draw();
  },

  redraw: () => address.watchers.forEach((draw) => draw()),
};

addEventListener("popstate", ({ state }) => {
  address.values = new URLSearchParams(location.search);
  // A link within the page takes the query along, and with it the place that the reader is leaving.
  if (!state && address.get("at")) address.note({ at: "" });
  address.redraw();
});

/** Tie a field or a menu to one value of the address. */
function tied(control, name) {
  control.addEventListener(control.matches("select") ? "change" : "input", () => address.set({ [name]: control.value }));
  address.watch(() => {
    if (control.value !== address.get(name)) control.value = address.get(name);
    control.defaultValue = control.value; // After Back, WebKit resets a field to this.
  });
  return control;
}

/** A menu of [value, text, group], the first value being empty. It is hidden if it offers no choice. */
function menu(name, label, options) {
  const select = labelled(element("select", { autocomplete: "off" }), label);
  const asked = address.get(name);
  // A shared address may ask for what this list lacks, and the menu must still say why nothing is shown.
  if (asked && !options.some(([value]) => value === asked)) options = [...options, [asked, asked]];
  for (const label of new Set(options.map(([, , group]) => group))) {
    const parent = label ? select.appendChild(element("optgroup", { label })) : select;
    parent.append(...options.filter(([, , group]) => group === label).map(([value, text]) => new Option(text, value)));
  }
  select.hidden = options.length < 2;
  return tied(select, name);
}

/**
 * Keep the reader's place in a list, as the number of the item at the top of the window.
 * The browser's own way counts pixels, which differ once a list is filtered, or laid out in parts.
 */
function keepPlace(list, items) {
  const SETTLING_FRAMES = 8;
  let timer;
  let settling = 0;

  function topItem() {
    const all = items();
    const { left, top } = list.getBoundingClientRect();
    const x = left + parseFloat(getComputedStyle(list).paddingLeft) + 30;
    for (let y = 1; top < 0 && y < innerHeight; y += 16) {
      const index = all.indexOf(document.elementFromPoint(x, y)?.closest("li"));
      if (index >= 0) return [index, all[index].getBoundingClientRect().top];
    }
    return [0, 0];
  }

  function save() {
    clearTimeout(timer);
    if (settling) return;
    const [index, offset] = topItem();
    history.scrollRestoration = index ? "manual" : "auto";
    if (index || address.get("at")) address.note({ at: index && index + 1 }, { offset });
  }

  function settle() {
    const item = items()[address.get("at") - 1];
    if (!item || !settling) return void (settling = 0);
    scrollBy(0, item.getBoundingClientRect().top - (history.state?.offset ?? 0));
    if (--settling) requestAnimationFrame(settle);
  }

  /** Parts of a list get their true height only on the screen, so the item is followed for a moment. */
  function restore() {
    const running = settling;
    settling = SETTLING_FRAMES;
    if (!running) settle();
  }

  addEventListener("scroll", () => (clearTimeout(timer), (timer = setTimeout(save, 150))), { passive: true });
  addEventListener("click", (event) => event.target.closest("a") && save(), true);
  for (const type of ["wheel", "pointerdown", "keydown"]) addEventListener(type, () => (settling = 0), { passive: true });
  for (const type of ["pageshow", "popstate"]) addEventListener(type, restore);
  restore();
}
