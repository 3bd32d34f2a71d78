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
