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
