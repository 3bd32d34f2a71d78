"""The files that belong to no one film, each as a path from the site's root and the content."""

import json
from collections.abc import Iterator, Sequence

from generator.content.settings import Settings
from generator.content.textfile import read_text
from generator.publishing import urls
from generator.publishing.assets import assets
from generator.publishing.rendering import BUILT_IN_PAGES, File, Theme
from generator.shipped import MODELS
from generator.summary import catalogue
from generator.summary.card import MovieCard
from generator.text.words import fold

_SCORES = MODELS / "encoder" / "scores.json"
_MOST_SITEMAP_URLS = 50_000


def site_pages(theme: Theme, cards: Sequence[MovieCard]) -> Iterator[File]:
    """The files that belong to no one film."""
    films = sorted(cards, key=_title_order)
    people = catalogue.profiles(films)
    rankings = catalogue.film_rankings(films)
    written = {page.name: page for page in theme.pages}

    yield from assets(theme)
    yield "assets/search.js", _search_index(films, people)
    for person in people:
        yield theme.render("person.html", urls.person_path(person.slug), person=person)
    yield theme.render("people.html", "people/index.html", people=people)
    for name, _ in theme.menu:
        yield theme.render("page.html", f"{name}.html", page=written[name])
    contexts: dict[str, dict[str, object]] = {
        "index": {
            "films": films,
            "rankings": rankings,
            "reviews": sum(film.verdicts.total for film in films),
        },
        "rankings": {"rankings": rankings, "people_rankings": catalogue.people_rankings(people)},
        "method": {"scores": _scores(theme.settings)},
    }
    for name in BUILT_IN_PAGES:
        yield theme.render(f"{name}.html", f"{name}.html", page=written.get(name), **contexts.get(name, {}))
    # A sitemap holds full addresses or nothing.
    if theme.settings.base_url:
        paths = ["index.html", "rankings.html", "method.html", "people/index.html"]
        paths += [f"{name}.html" for name, _ in theme.menu]
        paths += [urls.movie_path(film.slug) for film in films]
        paths += [urls.person_path(person.slug) for person in people]
        yield theme.render("sitemap.xml", "sitemap.xml", paths=paths[:_MOST_SITEMAP_URLS])


def _title_order(card: MovieCard) -> tuple[str, int, str]:
    article, _, rest = card.title.partition(" ")
    return (
        fold(rest if rest and article.lower() in ("the", "a", "an") else card.title),
        card.year or 0,
        card.slug,
    )


def _search_index(films: Sequence[MovieCard], people: Sequence[catalogue.Profile]) -> str:
    """A script, since a page opened from disk may not fetch JSON. With no counts, it rarely changes."""
    rows = [(film.title, str(film.year or "Film"), urls.movie_path(film.slug)) for film in films]
    rows += [(person.name, ", ".join(person.jobs), urls.person_path(person.slug)) for person in people]
    lines = (json.dumps([name, note, urls.link(path)]).replace("<", "\\u003c") for name, note, path in rows)
    return "self.searchIndex = [\n" + "".join(f"{line},\n" for line in lines) + "];\n"


def _scores(settings: Settings) -> object:
    """The shipped model's measured scores, which say nothing of another method or model."""
    if settings.method != "default" or settings.model or not _SCORES.is_file():
        return None
    return json.loads(read_text(_SCORES))
