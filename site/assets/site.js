// Search, sorting and filters. Every page reads without them, so their controls are made here.
(() => {
  "use strict";

  const root = new URL("..", document.currentScript.src);
  const MOST_RESULTS = 8;
  const SHELF = 120; // As in the style sheet.
  const LETTERS = { ø: "o", ł: "l", đ: "d", ð: "d", æ: "ae", œ: "oe", ß: "ss", ı: "i", þ: "th", "&": " and " };

  /** Words without case, accents or punctuation, so that "amelie" finds "Amélie". */
  const fold = (text) =>
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[\p{M}'’]/gu, "")
      .replace(/[øłđðæœßıþ&]/g, (letter) => LETTERS[letter])
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim();

  /** A test of folded text: it holds every word of the query, or all of it written as one ("walle"). */
  const matcher = (query) => {
    const words = fold(query).split(" ");
    const joined = words.join("");
    return (text) => words.every((word) => text.includes(word)) || (text[0] === joined[0] && text.replaceAll(" ", "").startsWith(joined));
  };

  const element = (tag, properties, ...children) => {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  };
  const labelled = (control, label) => (control.setAttribute("aria-label", label), control);
  const field = (label, placeholder = label) =>
    labelled(element("input", { type: "search", placeholder, autocomplete: "off" }), label);
  const menu = (label, options) =>
    labelled(element("select", {}, ...options.map(([value, text]) => new Option(text, value))), label);
  const shown = (number, total) => `${number.toLocaleString("en")} of ${total.toLocaleString("en")}`;

  function addSearch(masthead) {
    const input = field("Search films and people", "Search");
    const results = element("div", { className: "results" });
    const status = element("output", { className: "unseen" });
    const form = element("form", { className: "search", role: "search" }, input, results, status);
    let loading;

    const load = () =>
      (loading ??= new Promise((resolve) => {
        const script = element("script", { src: new URL("assets/search.js", root) });
        script.onload = () => resolve(self.searchIndex.map(([name, note, url]) => ({ name, note, url, key: fold(name) })));
        script.onerror = () => ((loading = undefined), resolve([]));
        document.head.append(script);
      }));

    async function search() {
      const entries = await load();
      const query = fold(input.value);
      const matches = matcher(query);
      const opens = (key) => key.startsWith(query) || key.startsWith(`the ${query}`);
      const rank = ({ key }) => (key === query ? 0 : opens(key) ? 1 : key.includes(` ${query}`) ? 2 : 3);
      const found = query ? entries.filter(({ key, note }) => matches(`${key} ${+note || ""}`)) : [];
      const links = [0, 1, 2, 3]
        .flatMap((wanted) => found.filter((entry) => rank(entry) === wanted))
        .slice(0, MOST_RESULTS)
        .map(({ name, note, url }) => element("a", { href: new URL(url, root) }, name, " ", element("small", {}, note)));
      results.replaceChildren(...(query && !links.length ? [element("p", {}, "Nothing found")] : links));
      status.value = query ? `${found.length} found` : "";
    }

    input.addEventListener("focus", load);
    input.addEventListener("input", search);
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      await search();
      results.querySelector("a")?.click();
    });
    form.addEventListener("keydown", (event) => {
      const stops = [input, ...results.querySelectorAll("a")];
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (step) {
        event.preventDefault();
        stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
      } else if (event.key === "Escape") {
        input.focus();
        results.replaceChildren();
      }
    });
    document.addEventListener("click", (event) => form.contains(event.target) || results.replaceChildren());
    masthead.append(form);
  }

  /** Filter and sort a long list, and keep only the first part of the result in the page. */
  function addShelf(list, label, menus = [], arrange = (items) => items) {
    const items = [...list.children].map((node) => ({ node, data: node.dataset }));
    const input = field(label);
    const status = element("output");
    const more = element("button", { className: "more", type: "button" }, "Show more");
    const tools = element("div", { className: "tools" }, input, ...menus, status);
    const key = (item) => (item.key ??= fold(`${item.node.querySelector("a").textContent} ${item.data.year ?? ""}`));
    let found;

    function deal() {
      const dealt = list.children.length;
      list.append(...found.slice(dealt, dealt + SHELF).map((item) => item.node));
      more.hidden = list.children.length === found.length;
    }

    function update() {
      const matches = matcher(input.value);
      found = arrange(input.value ? items.filter((item) => matches(key(item))) : [...items]);
      status.value = found.length < items.length ? shown(found.length, items.length) : "";
      list.replaceChildren();
      deal();
    }

    tools.addEventListener("input", update);
    more.addEventListener("click", deal);
    update();
    list.classList.add("dealt");
    list.before(tools);
    list.after(more);
  }

  function addFilmShelf(list) {
    const films = [...list.children].map((node) => node.dataset);
    const decade = (film) => String(film.year - (film.year % 10));
    const decades = [...new Set(films.map(decade))].filter(Number).sort((a, b) => b - a);
    const verdicts = ["loved", "liked", "divided", "middling", "disliked", "panned"].filter((verdict) =>
      films.some((film) => film.verdict === verdict),
    );
    const orders = [
      ["liked", "Most liked"],
      ["divisive", "Most divisive"],
      ["rating", "Highest rated"],
      ["reviews", "Most reviewed"],
      ["year", "Newest"],
    ].filter(([key]) => films.some((film) => film[key] !== films[0][key]));
    const order = menu("Sort by", [["", "A to Z"], ...orders]);
    const verdict = menu("Verdict", [["", "All verdicts"], ...verdicts.map((each) => [each, each[0].toUpperCase() + each.slice(1)])]);
    const period = menu("Decade", [["", "All years"], ...decades.map((each) => [each, `${each}s`])]);
    verdict.hidden = !verdicts.length;
    period.hidden = decades.length < 2;
    addShelf(list, "Filter by title", [order, verdict, period], (items) => {
      const kept = items.filter(
        ({ data }) => (!verdict.value || data.verdict === verdict.value) && (!period.value || decade(data) === period.value),
      );
      if (!order.value) return kept;
      for (const item of kept) item.score = Number(item.data[order.value]);
      return kept.sort((a, b) => b.score - a.score);
    });
  }

  /** Cut a long list into parts, of which the browser lays out only those on the screen. */
  function cutUp(list) {
    const items = [...list.children];
    list.classList.add("dealt");
    if (items.length <= SHELF) return;
    list.replaceChildren();
    const parts = [];
    while (items.length) {
      const part = element("ul", { className: `${list.className} part` }, ...items.splice(0, SHELF / 2));
      part.style.setProperty("--items", part.children.length);
      parts.push(part);
    }
    list.replaceWith(...parts);
  }

  function addListFilter(lists) {
    lists.querySelectorAll("ul").forEach(cutUp);
    const input = field("Filter this list");
    const status = element("output");
    const tools = element("div", { className: "tools" }, input);
    let items;

    function update() {
      items ??= [...lists.querySelectorAll("li")].map((node) => ({ node, key: fold(node.querySelector("a").textContent) }));
      const matches = matcher(input.value);
      for (const { node, key } of items) node.toggleAttribute("hidden", !matches(key));
      for (const part of lists.querySelectorAll(".part")) {
        part.style.setProperty("--items", part.querySelectorAll("li:not([hidden])").length);
      }
      const open = lists.querySelector("section:target") ?? lists;
      const [found, total] = ["li:not([hidden])", "li"].map((selector) => open.querySelectorAll(selector).length);
      status.value = input.value ? shown(found, total) : "";
    }

    if (lists.querySelector("details")) {
      const toggle = element("button", { type: "button" }, "Show spoilers");
      let open = false;
      toggle.addEventListener("click", () => {
        open = !open;
        for (const fold of lists.querySelectorAll("details")) fold.open = open;
        toggle.textContent = open ? "Hide spoilers" : "Show spoilers";
      });
      tools.append(toggle);
    }
    tools.append(status);
    input.addEventListener("input", update);
    addEventListener("hashchange", () => input.value && update());
    lists.prepend(tools);
  }

  const enhance = (selector, add) => document.querySelectorAll(selector).forEach(add);
  enhance(".masthead", addSearch);
  enhance(".films", addFilmShelf);
  enhance(".people:has(li)", (list) => addShelf(list, "Filter by name"));
  enhance(".lists", addListFilter);
})();
