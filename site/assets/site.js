"use strict";
{
// Every page reads without scripts, so all controls are made here and in the files that follow.

const root = new URL("..", document.currentScript.src);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child || child === 0));
  return made;
}

const labelled = (control, label) => (control.setAttribute("aria-label", label), control);
const link = (path, ...children) => element("a", { href: new URL(path, root) }, ...children);
const small = (...children) => element("small", {}, ...children);
const button = (text, onclick, className = "") => element("button", { type: "button", className, onclick }, text);
const field = (label, placeholder = label) =>
  labelled(element("input", { type: "search", placeholder, autocomplete: "off", spellcheck: false }), label);

const figure = new Intl.NumberFormat("en").format;
const outOf = (number, total) => `${figure(number)} of ${figure(total)}`;
const counted = (number, noun) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** A function that loads a data file once. Data comes as a script, since a page on disk may not fetch. */
function dataLoader(file, name, prepare) {
  let loading;
  return () =>
    (loading ??= new Promise((resolve) => {
      if (self[name]) return resolve(prepare(self[name]));
      const script = element("script", { src: new URL(`assets/${file}`, root) });
      script.onload = () => resolve(prepare(self[name]));
      script.onerror = () => ((loading = undefined), resolve(null));
      document.head.append(script);
    }));
}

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

// Finding names in spite of slips, spacing, accents and the way that a number is written.

const LETTERS = { ø: "o", ł: "l", đ: "d", ð: "d", æ: "ae", œ: "oe", ß: "ss", ı: "i", þ: "th", "&": " and " };
const SMALL_WORDS = new Set("the a an and of part episode vol volume chapter film movie 1".split(" "));
const NUMERALS = new Map(
  ["1 2 3 4 5 6 7 8 9 10 11 12 13", "i ii iii iv v vi vii viii ix x xi xii xiii", "one two three four five six seven eight nine ten eleven twelve thirteen"]
    .flatMap((row) => row.split(" ").map((word, index) => [word, index + 1])),
);
/** What each way of matching costs. The cheapest result comes first. */
const COST = { numeral: 0.3, spacing: 0.4, start: 1, smallWord: 1.5, inside: 2.5, slip: 4, startWithSlip: 6, farSlip: 8 };

/** Words without case, accents or punctuation, so that "amelie" finds "Amélie". */
function fold(text) {
  if (!/[^ -%'-~]/.test(text)) return text.toLowerCase().replaceAll("'", "").replace(/[^a-z0-9]+/g, " ").trim();
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[øłđðæœßıþ&]/g, (letter) => LETTERS[letter])
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

/** Whether so many letters added, dropped, changed or swapped make `typed` into `word`, or into its start. */
function within(slips, typed, word, start = false, i = 0, j = 0) {
  while (i < typed.length && typed[i] === word[j]) i++, j++;
  if (i === typed.length) return start || word.length - j <= slips;
  if (!slips || typed.length - i > word.length - j + slips) return false;
  const after = (here, there) => within(slips - 1, typed, word, start, i + here, j + there);
  return after(1, 1) || after(1, 0) || after(0, 1) || (typed[i] === word[j + 1] && typed[i + 1] === word[j] && after(2, 2));
}

/** A slip in a word of one or two letters can only be told by the words `beside` it. */
function wordCost(typed, word, beside) {
  if (typed === word) return 0;
  if (NUMERALS.has(typed) && NUMERALS.get(typed) === NUMERALS.get(word)) return COST.numeral;
  // Another number is another film, and no slip.
  if (typed[0] <= "9" && /^\d+$/.test(typed)) return word.startsWith(typed) ? COST.inside : Infinity;
  if (word.startsWith(typed)) return COST.start;
  if (NUMERALS.has(typed) ? typed.length < 3 || NUMERALS.has(word) : typed.length < 3 && !beside) return Infinity;
  if (within(1, typed, word)) return typed.length > 3 ? COST.slip : COST.farSlip;
  if (typed.length > 4 && within(1, typed, word, true)) return COST.startWithSlip;
  return typed.length > 7 && Math.abs(typed.length - word.length) < 3 && within(2, typed, word) ? COST.farSlip : Infinity;
}

/**
 * A function from a query to the entries that match it, the best first. An entry has a `name`, and may
 * have `aliases`, a `year` and a `weight`. Much worse matches only fill the result up to `room`.
 */
function finder(entries) {
  const vocabulary = new Map();
  const numbered = (word) => vocabulary.get(word) ?? vocabulary.set(word, vocabulary.size).size - 1;
  const names = entries.map((entry) => {
    const words = fold(entry.name).split(" ");
    const all = entry.aliases ? [...words, ...fold(entry.aliases).split(" ")] : words;
    const joined = words.join("");
    const bare = words.length > 1 && SMALL_WORDS.has(words[0]) ? joined.slice(words[0].length) : joined;
    return { entry, joined, bare, words: all.map(numbered) };
  });
  const known = [...vocabulary.keys()];

  return (query, room = 0) => {
    const typed = fold(query).split(" ");
    const joined = typed.join("");
    if (!joined) return [];
    const needsAll = typed.every((word) => SMALL_WORDS.has(word));
    const terms = typed.map((word) => ({
      word,
      costs: known.map((each) => wordCost(word, each, typed.length > 2)),
      missing: !needsAll && SMALL_WORDS.has(word) ? COST.smallWord : Infinity,
      // Chinese and Japanese have no spaces to find a word by.
      inside: word.length > 3 || word >= "\u2e80",
    }));
    const mayHaveSlip = joined.length > 5 && !typed.some((word) => NUMERALS.has(word)) && !/\d/.test(joined);

    function costByWords(name) {
      let sum = 0;
      for (const { word, costs, missing, inside } of terms) {
        let least = word === name.entry.year ? 0 : missing;
        for (const number of name.words) if (costs[number] < least) least = costs[number];
        if (least > COST.inside && inside && name.joined.includes(word)) least = COST.inside;
        if ((sum += least) === Infinity) break;
      }
      return sum;
    }

    function costAsOneWord(whole) {
      if (whole.startsWith(joined)) return whole === joined ? COST.spacing : COST.inside;
      return mayHaveSlip && within(1, joined, whole) ? COST.slip : Infinity;
    }

    const found = [];
    let best = Infinity;
    for (const name of names) {
      const cost = Math.min(costByWords(name), costAsOneWord(name.joined), costAsOneWord(name.bare));
      if (cost === Infinity) continue;
      best = Math.min(best, cost);
      // Of equal matches, the name that is most nearly just the query wins, and then the better known.
      const surplus = Math.min(0.8, 0.08 * Math.abs(name.joined.length - joined.length), 0.2 + 0.08 * Math.abs(name.bare.length - joined.length));
      const opens = name.bare.startsWith(typed[0]) || name.joined.startsWith(typed[0]);
      found.push({ entry: name.entry, cost, rank: cost + surplus - 0.2 * opens - 0.5 * (name.joined === joined) - 0.02 * (name.entry.weight ?? 0) });
    }
    return found
      .sort((one, other) => one.rank - other.rank)
      .filter(({ cost }, place) => cost < best + (place < room ? COST.startWithSlip : COST.slip))
      .map(({ entry }) => entry);
  };
}

// A long list of which the page holds only the first part.

const SHELF = 120; // As in the style sheet.

/** Fill `list` with what `choose` returns, each made a node by `draw`, whenever the address changes. */
function addShelf(list, choose, draw) {
  let chosen;

  function deal() {
    const wanted = Math.max(SHELF, Number(address.get("shown")) || 0, Number(address.get("at")) || 0);
    list.append(...chosen.slice(list.children.length, wanted).map(draw));
    more.hidden = list.children.length === chosen.length;
  }

  function dealMore() {
    const dealt = list.children.length;
    address.note({ shown: dealt + SHELF });
    deal();
    list.children[dealt].querySelector("a").focus({ preventScroll: true });
  }

  const more = button("Show more", dealMore, "more");
  list.classList.add("dealt");
  list.after(more);
  address.watch(() => {
    chosen = choose();
    list.replaceChildren();
    deal();
  });
  keepPlace(list, () => [...list.children]);
}

/** A function that gives the items whose names match the address's `q`, in their own order. */
function nameFilter(items, input, describe) {
  let find;
  const prepare = () => (find ??= finder(items.map((item) => ({ item, ...describe(item) }))));
  input.addEventListener("focus", prepare);
  return () => {
    if (!fold(address.get("q"))) return items;
    const found = new Set(prepare()(address.get("q")).map(({ item }) => item));
    return items.filter((item) => found.has(item));
  };
}

function addPeopleShelf(list) {
  const people = [...list.children];
  const jobsOf = (node) => node.dataset.jobs?.split(" ") ?? [];
  const jobs = [...new Set(people.flatMap(jobsOf))].sort();
  const input = tied(field("Filter by name"), "q");
  const status = element("output");
  const named = nameFilter(people, input, (node) => ({ name: node.querySelector("a").textContent }));
  list.before(element("div", { className: "tools" }, input, menu("job", "Job", [["", "All jobs"], ...jobs.map((job) => [job, job])]), status));

  function choose() {
    const job = address.get("job");
    const chosen = named().filter((node) => !job || jobsOf(node).includes(job));
    status.value = chosen.length < people.length ? outOf(chosen.length, people.length) : "";
    return chosen;
  }

  addShelf(list, choose, (node) => node);
}

// The search field of every page, and the page of all its results.

const MOST_SUGGESTIONS = 8;

const loadSearch = dataLoader("search.js", "searchIndex", (rows) => {
  const entries = rows.map(([name, note, path, weight, aliases]) => ({ name, note, path, weight, aliases, year: note }));
  const inFolder = (folder) => entries.filter(({ path }) => path.startsWith(folder));
  let films;
  const reasons = finder(inFolder("reasons/"));
  const all = finder(entries);
  return {
    all: (query) => [...all(query, MOST_SUGGESTIONS), ...asWish(query, reasons)],
    films: (query) => (films ??= finder(inFolder("movies/")))(query, MOST_SUGGESTIONS),
  };
});

/** "funny, and not too long" as a way into the list of films, if each of its parts names a reason. */
function asWish(query, findReasons) {
  const parts = query.split(/,|\b(?:and|but)\b|(?=\b(?:not|without)\b)/i).map(fold).filter(Boolean);
  const wishes = parts.map((part) => {
    const unwanted = part.match(/^(?:not|no|without) (?:too |so |very )?(.+)/)?.[1];
    const reason = findReasons(unwanted ?? part)[0];
    return reason && { name: reason.name, unwanted, id: decodeURIComponent(reason.path.slice("reasons/".length, -".html".length)) };
  });
  if (!wishes.every(Boolean) || (wishes.length < 2 && !wishes[0]?.unwanted)) return [];
  const name = wishes.map(({ name, unwanted }) => `${unwanted ? "not " : ""}${name.toLowerCase()}`).join(", ");
  const values = new URLSearchParams(wishes.map(({ id, unwanted }) => [unwanted ? "not" : "want", id]));
  return [{ name: capitalised(name), note: "Explore", path: `index.html?${values}` }];
}

const result = ({ name, note, path }) => link(path, name, " ", small(note));

/** A field that suggests as one types. `suggest` makes links or buttons, and Enter takes the first. */
function suggestingField(input, suggest) {
  const results = element("div", { className: "results" });
  const status = element("output", { className: "unseen" });
  const form = element("form", { className: "search" }, input, results, status);
  const close = () => results.replaceChildren();

  async function update() {
    const search = await loadSearch();
    const query = input.value.trim();
    const { nodes, total } = query && search ? suggest(search, query) : { nodes: [], total: 0 };
    const nothing = element("p", {}, search ? "Nothing found" : "Search could not be loaded");
    results.replaceChildren(...(query && !total ? [nothing] : nodes));
    status.value = query ? `${figure(total)} found` : "";
  }

  input.addEventListener("focus", update);
  input.addEventListener("input", update);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await update();
    results.querySelector("a, button")?.click();
  });
  form.addEventListener("keydown", (event) => {
    const stops = [input, ...results.querySelectorAll("a, button")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
    } else if (event.key === "Escape") {
      input.focus();
      setTimeout(close);
    }
  });
  document.addEventListener("click", (event) => form.contains(event.target) || close());
  return form;
}

function addSearch(masthead) {
  const form = suggestingField(field("Search films, people and reasons", "Search"), (search, query) => {
    const found = search.all(query);
    const nodes = found.slice(0, MOST_SUGGESTIONS).map(result);
    if (found.length > nodes.length) {
      nodes.push(link(`search/index.html?${new URLSearchParams({ q: query })}`, element("b", {}, `All ${figure(found.length)} results`)));
    }
    return { nodes, total: found.length };
  });
  form.setAttribute("role", "search");
  masthead.append(form);
}

async function addResults(list) {
  const status = element("output");
  list.before(element("div", { className: "tools" }, tied(field("Search for", "A film, a person or a reason"), "q"), status));
  const search = await loadSearch();
  if (!search) return void (status.value = "Search could not be loaded");

  function choose() {
    const found = search.all(address.get("q"));
    status.value = fold(address.get("q")) ? counted(found.length, "result") : "";
    return found;
  }

  addShelf(list, choose, (entry) => element("li", {}, result(entry)));
}

// A film's long lists and the diary. They stay whole in the page, since a count promises that many items.

const oneOrNone = (value) => (value ? [[value, value]] : []);
/** What an item may be filtered by, with the values and labels that it has. */
const FACETS = [
  { name: "by", label: "Critics or viewers", all: "Everyone", of: (node) => [node.dataset.critic === "true" ? ["critics", "Critics"] : ["viewers", "Viewers"]] },
  { name: "source", label: "Source", all: "All sources", of: (node) => oneOrNone(node.dataset.source) },
  { name: "stars", label: "Stars", all: "All ratings", of: ({ dataset: { stars } }) => (stars ? [[stars, counted(Number(stars), "star")]] : []) },
  { name: "tag", label: "Tag", all: "All tags", of: (node) => (node.dataset.tags ? JSON.parse(node.dataset.tags).flatMap(oneOrNone) : []) },
];

/** Cut a long list into parts, of which the browser lays out only those on the screen. */
function cutUp(list) {
  const items = [...list.children];
  list.classList.add("dealt");
  if (items.length <= SHELF) return;
  list.replaceChildren();
  const parts = [];
  while (items.length) parts.push(element("ul", { className: `${list.className} part` }, ...items.splice(0, SHELF / 2)));
  list.replaceWith(...parts);
}

function facetMenu({ name, label, all, of }, nodes) {
  const values = nodes.map(of);
  const options = [...new Map(values.flat())].sort(([one], [other]) => one.localeCompare(other, "en"));
  const divides = options.length > 1 || values.some((each) => !each.length);
  return menu(name, label, [["", all], ...(divides || address.get(name) ? options : [])]);
}

/** Open spoilers survive Back and reload, but stay out of the address, which may be passed on. */
function spoilerButton(folds) {
  const toggle = button("", () => (address.note({}, { spoilers: !history.state?.spoilers }), draw()));
  function draw() {
    const open = Boolean(history.state?.spoilers);
    for (const fold of folds) fold.open = open;
    toggle.textContent = open ? "Hide spoilers" : "Show spoilers";
  }
  draw();
  return toggle;
}

/** Without scripts, #critics and #viewers filter by the style sheet. With them, the menu does. */
function takeOverHash() {
  const by = location.hash.slice(1);
  if (by !== "critics" && by !== "viewers") return;
  address.set({ by });
  location.replace("#"); // Unlike a change of the history, this also ends :target.
}

function addListFilter(lists) {
  const all = (selector) => [...lists.querySelectorAll(selector)];
  takeOverHash();
  addEventListener("hashchange", takeOverHash);
  all("section ul").forEach(cutUp);
  const nodes = all("section li");
  const spoilers = all("li details");
  const status = element("output");
  const controls = [tied(field("Filter this list"), "q"), ...FACETS.map((facet) => facetMenu(facet, nodes))];
  lists.prepend(element("div", { className: "tools" }, ...controls, spoilers.length > 0 && spoilerButton(spoilers), status));
  let texts;

  function update() {
    const words = fold(address.get("q")).split(" ").filter(Boolean);
    const facets = FACETS.filter(({ name }) => address.get(name));
    const filtered = words.length + facets.length > 0;
    if (words.length) texts ??= nodes.map((node) => fold([...node.querySelectorAll("a")].map((each) => each.textContent).join(" ")));
    nodes.forEach((node, index) => {
      const fits = facets.every(({ name, of }) => of(node).some(([value]) => value === address.get(name)));
      node.toggleAttribute("hidden", !(fits && words.every((word) => texts[index].includes(word))));
    });
    for (const part of all(".part, .group, [data-more]")) {
      const left = part.querySelectorAll("li:not([hidden])").length;
      part.style.setProperty("--items", left);
      part.hidden = filtered && !left;
    }
    for (const nav of all("section > nav")) nav.hidden = filtered;
    const open = lists.querySelector(":scope > section:is(:target, :has(:target))") ?? lists;
    const [found, total] = ["section li:not([hidden])", "section li"].map((selector) => open.querySelectorAll(selector).length);
    status.value = filtered ? outOf(found, total) : "";
  }

  address.watch(update);
  for (const type of ["hashchange", "load"]) addEventListener(type, update);
  keepPlace(lists, () => nodes);
}

/** A link to a sentence opens the folds around it, which not every browser does by itself. */
function addCurtains(review) {
  const curtains = [...review.querySelectorAll("details.curtain")];
  if (curtains.length > 1) review.prepend(element("p", {}, spoilerButton(curtains)));

  function reveal() {
    const target = document.getElementById(location.hash.slice(1));
    if (!target?.closest("details:not([open])")) return;
    for (let fold; (fold = target.closest("details:not([open])")); ) fold.open = true;
    target.scrollIntoView();
  }

  addEventListener("hashchange", reveal);
  reveal();
}

// What assets/films.js says of every film. A trait is a reason, or a class that is praised or faulted.

const loadFilms = dataLoader("films.js", "filmData", (data) => {
  const votesOf = (row) => row && { pro: row[0], con: row[1], neu: row[2], total: row[0] + row[1] + row[2], percent: row[3], verdict: row[4] };
  const reasons = data.reasons.map(([id, label, side, group]) => ({
    id,
    label,
    side,
    group,
    tolerated: data.tolerated,
    count: (film) => film.earned[id] ?? film.others[id] ?? 0,
    base: (film) => film.written,
    path: (film) => `${film.folder}reasons/${encodeURIComponent(id)}.html#reviews`,
  }));
  const classes = data.classes.flatMap(([key, name]) =>
    [["pro", "praised"], ["con", "faulted"]].map(([side, verb], place) => ({
      id: `${key}.${side}`,
      label: `${name} ${verb}`,
      side,
      group: name,
      key,
      tolerated: 1 / 3,
      count: (film) => film.classes[key]?.[place] ?? 0,
      base: (film) => film.votes(key)?.total ?? 0,
      path: (film) => `${film.folder}evidence/${key}.html#${side}`,
    })),
  );
  const films = data.films.map(([slug, title, year, poster, artwork, summary, rating, predicted, scores, written, earned, others, classes]) => ({
    ...{ slug, title, year, poster, artwork, summary, rating, predicted, written, earned, others, classes },
    folder: `movies/${encodeURIComponent(slug)}/`,
    votes: (key) => votesOf(classes[key] ?? scores[key]),
  }));
  const earners = countEarners(films);
  const traits = [...classes, ...reasons].map((trait) => ({ ...trait, earners: earners.get(trait.id) ?? 0 }));
  return { ...data, films: new Map(films.map((film) => [film.slug, film])), traits: new Map(traits.map((trait) => [trait.id, trait])) };
});

/** How many of these films earn each trait. */
function countEarners(films) {
  const earners = new Map();
  for (const film of films) for (const id in film.earned) earners.set(id, (earners.get(id) ?? 0) + 1);
  return earners;
}

/** The low end of Wilson's 95% interval, by which the site's rankings go too. */
function lowerBound(hits, total) {
  const z = 1.96;
  return total && (hits + (z * z) / 2 - z * Math.sqrt((hits * (total - hits)) / total + (z * z) / 4)) / (total + z * z);
}

/** How surely a film has a trait, and how surely it lacks it. */
const surelyHas = (film, trait) => lowerBound(trait.count(film), trait.base(film));
const surelyLacks = (film, trait) => lowerBound(trait.base(film) - trait.count(film), trait.base(film));
const earns = (film, trait) => Object.hasOwn(film.earned, trait.id);
const filmName = ({ title, year }) => (year ? `${title} (${year})` : title);
const slugOf = (path) => decodeURIComponent(path.match(/movies\/([^/]+)/)?.[1] ?? "");

// The list of films: filtered and sorted by what reviews say, each card saying why it is there.

const VERDICTS = ["loved", "liked", "divided", "middling", "disliked", "panned"];
const ORDERS = { watched: "Last watched", liked: "Most liked", divisive: "Most divisive", rating: "Highest rated", reviews: "Most reviewed", year: "Newest" };
const MOST_SHARED_SHOWN = 3;

/** What the address asks of a film. */
function readWishes(data) {
  const traits = (ids) => ids.map((id) => data.traits.get(id)).filter(Boolean);
  const [wanted, unwanted, [sortedBy]] = [address.all("want"), address.all("not"), [address.get("sort")]].map(traits);
  const model = data.films.get(address.get("like"));
  const praised = [...data.traits.values()].filter((trait) => model && trait.side === "pro" && !trait.key && trait.count(model));
  const earned = praised.filter((trait) => earns(model, trait));
  // What few films are praised for says more than what all are.
  const likeness = (earned.length ? earned : praised).map((trait) => ({
    trait,
    most: surelyHas(model, trait),
    rarity: Math.log(1 + data.films.size / (trait.earners || 1)),
  }));
  const shared = (film) =>
    likeness
      .filter(({ trait }) => earns(film, trait))
      .map(({ trait, most, rarity }) => ({ trait, worth: rarity * Math.min(most, surelyHas(film, trait)) }));
  const sum = (items, worth) => items.reduce((total, item) => total + worth(item), 0);
  const spared = (film, trait) => film.written >= data.least && trait.count(film) < trait.tolerated * (trait.base(film) || 1);

  return {
    ...{ wanted, unwanted, sortedBy, model, shared },
    any: Boolean(wanted.length || unwanted.length || model),
    fits: (film) =>
      wanted.every((trait) => earns(film, trait)) &&
      unwanted.every((trait) => spared(film, trait)) &&
      (!model || (film !== model && likeness.some(({ trait }) => earns(film, trait)))),
    match: (film) =>
      sum(wanted, (trait) => surelyHas(film, trait)) +
      sum(unwanted, (trait) => surelyLacks(film, trait)) / 2 +
      sum(shared(film), ({ worth }) => worth) +
      (film.rating ?? 0) / 1e4,
  };
}

/** The lines of a card that say why its film is listed, each leading to the sentences. */
function whyListed(film, { wanted, unwanted, sortedBy, model, shared }) {
  const share = (trait) => (trait.base(film) > 1 ? outOf(trait.count(film), trait.base(film)) : "");
  const line = (trait, className, label, note) => {
    if (!trait.count(film)) return element("p", { className }, label, " ", small(note));
    // A class's list is of sentences, so its number of reviews stays outside the link.
    const [inside, outside] = trait.key ? ["", small(note)] : [small(note), ""];
    return element("p", { className }, link(trait.path(film), label, " ", inside), outside);
  };
  const common = shared(film).sort((one, other) => other.worth - one.worth).map(({ trait }) => trait);
  const had = new Set([...wanted, ...common.slice(0, MOST_SHARED_SHOWN), ...(sortedBy?.count(film) ? [sortedBy] : [])]);
  const rarely = (trait) => (trait.count(film) ? `only ${share(trait)}` : trait.base(film) > 1 ? `none of ${figure(trait.base(film))}` : trait.base(film) ? "not said" : "too few say");
  const both = model && new URLSearchParams([["film", model.slug], ["film", film.slug]]);
  return [
    ...[...had].map((trait) => line(trait, trait.side, trait.label, share(trait))),
    ...unwanted.map((trait) => line(trait, "spared", `${trait.label}?`, rarely(trait))),
    ...(both ? [element("p", {}, link(`compare/index.html?${both}`, "Side by side"))] : []),
  ];
}

/** A button that opens the traits that can be asked for, or ruled out, grouped by class. */
function traitPicker(name, label, data, firstSide) {
  const other = name === "want" ? "not" : "want";
  const without = (from, id) => address.all(from).filter((each) => each !== id);
  const offered = [...data.traits.values()].filter((trait) => trait.earners).sort((one, two) => two.earners - one.earners);
  const boxes = offered.map((trait) => {
    const box = element("input", { type: "checkbox", name, value: trait.id, autocomplete: "off" });
    box.onchange = () => address.set({ [name]: [...without(name, trait.id), box.checked && trait.id], [other]: without(other, trait.id) });
    const number = small();
    return { trait, box, number, node: element("label", { className: `chip ${trait.side}` }, box, trait.label, number) };
  });
  const contrary = firstSide === "pro" ? "Faults, if you like them" : "Merits, if you can do without";
  const heading = (trait) => (trait.side === firstSide ? trait.group : contrary);
  const groups = [...new Set([...data.reasons.map(([, , , group]) => group), ...offered.map(({ group }) => group), contrary])].map((group) =>
    element("fieldset", {}, element("legend", {}, group), ...boxes.filter(({ trait }) => heading(trait) === group).map(({ node }) => node)),
  );
  const panel = element("div", { className: "picker", id: `pick-${name}`, hidden: true, tabIndex: 0 }, ...groups.filter((group) => group.elements.length));
  const opener = button(label, () => {
    const open = panel.hidden;
    for (const each of opener.parentElement.querySelectorAll("[aria-controls]")) {
      each.setAttribute("aria-expanded", each === opener && open);
      document.getElementById(each.getAttribute("aria-controls")).hidden = !(each === opener && open);
    }
  });
  opener.setAttribute("aria-controls", panel.id);
  opener.setAttribute("aria-expanded", false);
  opener.hidden = !offered.length;

  /** Offer only what some of the listed films have. */
  function update(earners) {
    const chosen = address.all(name);
    for (const { trait, box, number } of boxes) {
      box.checked = chosen.includes(trait.id);
      box.disabled = !box.checked && !earners.get(trait.id);
      number.textContent = name === "want" && !box.disabled ? ` ${figure(earners.get(trait.id) ?? 0)}` : "";
    }
  }

  return { opener, panel, update };
}

/** What has been asked for, each with a way to take it back. */
function wishChips({ wanted, unwanted, model }) {
  const chip = (text, className, changes) => labelled(button(text, () => address.set(changes), `chip ${className}`), `Remove: ${text}`);
  const less = (name, { id }) => ({ [name]: address.all(name).filter((each) => each !== id) });
  return [
    ...(model ? [chip(`Praised for the same things as ${filmName(model)}`, "neu", { like: "" })] : []),
    ...wanted.map((trait) => chip(trait.label, trait.side, less("want", trait))),
    ...unwanted.map((trait) => chip(`Not: ${trait.label}`, "neu", less("not", trait))),
  ];
}

function filmMenus(cards, data) {
  const values = (of) => [...new Set(cards.map(of))].filter(Boolean);
  const differs = (key) => cards.some((card) => card.facts[key] !== cards[0].facts[key]);
  const decades = values((card) => card.decade).sort((one, other) => other - one);
  const verdicts = values((card) => card.facts.verdict);
  const orders = Object.entries(ORDERS).filter(([key]) => differs(key) && !(data.diary && ["liked", "divisive"].includes(key)));
  const traits = [...data.traits.values()].filter(({ id, earners }) => earners || id === address.get("sort")).sort((one, other) => one.label.localeCompare(other.label, "en"));
  const sort = menu("sort", "Sort by", [["", "A to Z"], ["title", "A to Z"], ...orders, ...traits.map(({ id, label, key }) => [id, label, key ? "By part" : "By reason"])]);
  return [
    sort,
    menu("verdict", "Verdict", [["", "All verdicts"], ...VERDICTS.filter((each) => verdicts.includes(each) && !data.diary).map((each) => [each, capitalised(each)])]),
    menu("decade", "Decade", [["", "All years"], ...(decades.length > 1 || address.get("decade") ? decades : []).map((each) => [each, `${each}s`])]),
  ];
}

async function addExplorer(list) {
  const data = await loadFilms();
  if (!data) return list.classList.add("dealt");
  const cards = [...list.children].flatMap((node) => {
    const film = data.films.get(slugOf(node.querySelector("a")?.getAttribute("href") ?? ""));
    return film ? [{ node, film, facts: { ...node.dataset }, decade: film.year ? String(film.year - (film.year % 10)) : "" }] : [];
  });
  if (!cards.length) return list.classList.add("dealt");

  const input = tied(field("Filter by title", "Title"), "q");
  const named = nameFilter(cards, input, ({ film }) => ({ name: film.title, year: String(film.year) }));
  const [sort, ...menus] = filmMenus(cards, data);
  const pickers = [traitPicker("want", "I want", data, "pro"), traitPicker("not", "But not", data, "con")];
  const [chips, status] = [element("span"), element("output")];
  const clear = button("Clear all", () => address.set({ q: "", want: "", not: "", like: "", verdict: "", decade: "" }), "plain");
  list.before(
    element("div", { className: "tools" }, ...pickers.map(({ opener }) => opener), input, sort, ...menus),
    ...pickers.map(({ panel }) => panel),
    element("div", { className: "wishes" }, chips, status, clear),
  );
  let wishes;

  function choose() {
    wishes = readWishes(data);
    const [order, verdict, decade] = ["sort", "verdict", "decade"].map(address.get);
    const chosen = named().filter((card) => (!verdict || card.facts.verdict === verdict) && (!decade || card.decade === decade) && wishes.fits(card.film));
    for (const card of chosen) {
      card.score = wishes.sortedBy ? surelyHas(card.film, wishes.sortedBy) : order ? Number(card.facts[order]) || 0 : wishes.any ? wishes.match(card.film) : 0;
    }
    const earners = countEarners(chosen.map(({ film }) => film));
    for (const picker of pickers) picker.update(earners);
    sort.options[0].text = wishes.any ? "Best match" : "A to Z";
    sort.options[1].hidden = sort.options[1].disabled = !wishes.any && order !== "title";
    chips.replaceChildren(...wishChips(wishes));
    clear.hidden = chosen.length === cards.length && !wishes.any;
    status.value = clear.hidden ? "" : chosen.length ? `${outOf(chosen.length, cards.length)} films` : "No film matches all of that.";
    return chosen.sort((one, other) => other.score - one.score);
  }

  function draw({ node, film }) {
    const lines = whyListed(film, wishes);
    node.querySelector(".matches")?.remove();
    if (lines.length) node.append(element("div", { className: "matches" }, ...lines));
    return node;
  }

  addShelf(list, choose, draw);
  // A link that asks a question should open on its answer.
  if (wishes.any && !address.get("at") && performance.getEntriesByType("navigation")[0]?.type === "navigate") input.parentElement.scrollIntoView();
}

// Two or three films side by side.

const MOST_COMPARED = 3;
const REASONS_OF_EACH = 4;

function bar(pro, neu, con) {
  const made = element("span", { className: "bar" });
  made.style.cssText = `--p:${pro};--n:${neu};--c:${con}`;
  return made;
}

/** A share of reviews in favour with its base, and its verdict with the votes that decide it. */
function votesCell(votes, path, predicted = 0) {
  if (!votes?.total) return [];
  const { pro, neu, con, total, percent, verdict } = votes;
  const share = verdict ? [element("b", {}, `${percent}%`), ` of ${figure(total)}`] : [`${outOf(pro, total)} in favour`];
  const notes = [verdict && capitalised(verdict), neu && `${figure(neu)}\u00a0mixed`, predicted && `${figure(predicted)}\u00a0predicted`];
  return [link(path, ...share), verdict && bar(pro, neu, con), small(notes.filter(Boolean).join(" · "))];
}

function reasonCell(film, trait) {
  const [count, base] = [trait.count(film), trait.base(film)];
  if (!count) return base ? [small(base > 1 ? `none of ${figure(base)}` : "not said")] : [];
  const meter = element("span", { className: `meter ${trait.side}` });
  meter.style.setProperty("--share", count / base);
  return [link(trait.path(film), element("b", {}, figure(count)), ` of ${figure(base)}`), meter];
}

function filmHeading(film) {
  const poster = film.poster
    ? element("img", { className: "poster", src: new URL(film.folder + film.poster, root), alt: "" })
    : element("span", { className: `poster ${film.artwork}`, ariaHidden: "true" });
  poster.dataset.title = film.title;
  const remove = button("Remove", () => address.set({ film: address.all("film").filter((slug) => slug !== film.slug) }), "plain");
  return element("th", { scope: "col" }, link(`${film.folder}index.html`, poster, filmName(film)), labelled(remove, `Remove ${film.title}`));
}

function comparison(films, data) {
  const row = (label, cell) => {
    const cells = films.map((film) => element("td", {}, ...cell(film)));
    return cells.some((each) => each.hasChildNodes()) && element("tr", {}, element("th", { scope: "row" }, label), ...cells);
  };
  const part = (heading, rows) =>
    rows.some(Boolean) && element("tbody", {}, element("tr", {}, element("th", { scope: "rowgroup", colSpan: films.length + 1 }, heading)), ...rows);
  const reasons = (side) => {
    const all = [...data.traits.values()].filter((trait) => !trait.key && trait.side === side);
    const leading = (film) => all.filter((trait) => earns(film, trait)).sort((one, other) => other.count(film) - one.count(film)).slice(0, REASONS_OF_EACH);
    const strength = (trait) => Math.max(...films.map((film) => surelyHas(film, trait)));
    const shown = [...new Set(films.flatMap(leading))].sort((one, other) => strength(other) - strength(one));
    return shown.map((trait) => row(trait.label, (film) => reasonCell(film, trait)));
  };
  const score = (key) => (film) => votesCell(film.votes(key), `${film.folder}index.html`, key === "all" && film.predicted);
  const table = element(
    "table",
    {},
    element("thead", {}, element("tr", {}, element("td"), ...films.map(filmHeading))),
    part("The verdict", [
      row("Liked it", score("all")),
      row("Critics", score("critics")),
      row("Viewers", score("viewers")),
      row("Average rating", ({ rating }) => (rating === null ? [] : [element("b", {}, String(rating)), "/10"])),
      row("In short", ({ summary }) => [element("p", {}, summary)]),
    ]),
    part("What they liked", reasons("pro")),
    part("What they disliked", reasons("con")),
    part("Part by part", data.classes.map(([key, name]) => row(name, (film) => votesCell(film.votes(key), `${film.folder}evidence/${key}.html`)))),
  );
  table.style.setProperty("--films", films.length);
  return table;
}

async function addComparer(place) {
  const data = await loadFilms();
  if (!data) return place.replaceChildren("The films could not be loaded.");
  const chosen = () => address.all("film").filter((slug) => data.films.has(slug)).slice(0, MOST_COMPARED);
  const input = field("Add a film");
  const picker = suggestingField(input, (search, query) => {
    const found = search.films(query).map(({ path }) => data.films.get(slugOf(path))).filter((film) => film && !chosen().includes(film.slug));
    const add = ({ slug }) => {
      input.value = "";
      address.set({ film: [...chosen(), slug] });
      input.focus();
      input.dispatchEvent(new Event("input"));
    };
    return { nodes: found.slice(0, MOST_SUGGESTIONS).map((film) => button(filmName(film), () => add(film))), total: found.length };
  });
  const [hint, sheet] = [element("output", { className: "note" }), element("div")];
  place.replaceChildren(element("div", { className: "tools" }, picker, hint), sheet);
  address.watch(() => {
    const films = chosen().map((slug) => data.films.get(slug));
    picker.hidden = films.length === MOST_COMPARED;
    hint.value = ["Choose two or three films.", "Choose another film.", "", "Remove a film to add another."][films.length];
    sheet.replaceChildren(films.length ? comparison(films, data) : "");
  });
}

// Which parts of a page get which controls.

/** Following the skip link would change :target, by which a page chooses the list to show. */
function skipInPlace(skip) {
  skip.addEventListener("click", (event) => {
    event.preventDefault();
    Object.assign(document.querySelector("main"), { tabIndex: -1 }).focus();
  });
}

addEventListener("DOMContentLoaded", () => {
  const enhance = (selector, add) => document.querySelectorAll(selector).forEach((node) => add(node));
  enhance(".skip", skipInPlace);
  enhance(".masthead", addSearch);
  enhance(".found", addResults);
  enhance(".films", addExplorer);
  enhance(".compare", addComparer);
  enhance(".people:has(li)", addPeopleShelf);
  enhance(".lists", addListFilter);
  enhance("article.review", addCurtains);
});
}
