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
