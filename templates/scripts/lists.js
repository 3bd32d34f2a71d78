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
