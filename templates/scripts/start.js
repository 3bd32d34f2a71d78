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
