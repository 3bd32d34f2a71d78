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
