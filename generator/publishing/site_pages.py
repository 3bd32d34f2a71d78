"""The files that belong to no one film, each as a path from the site's root and the content."""

import json
from collections.abc import Iterator, Sequence

from generator.content.settings import Settings
from generator.content.textfile import read_text
from generator.publishing import script_data, urls
from generator.publishing.assets import assets
from generator.publishing.rendering import BUILT_IN_PAGES, File, Theme
from generator.shipped import MODELS
from generator.summary import diary
from generator.summary.card import MovieCard
from generator.summary.catalogue import Catalogue, ReasonRanking, make_catalogue, reason_rankings
from generator.summary.profiles import NamePage, name_pages
from generator.summary.rankings import film_rankings, people_rankings

_SCORES = MODELS / "encoder" / "scores.json"
_MOST_SITEMAP_URLS = 50_000
_UNLISTED = ("404.html", "search/index.html", "compare/index.html")
"""Pages that a search engine would find empty."""

_Page = tuple[str, str, dict[str, object]]
"""A template, a path and a context."""


def site_pages(theme: Theme, cards: Sequence[MovieCard]) -> Iterator[File]:
    """Those that are linked to come first, so a killed build leaves no dead link."""
    catalogue = make_catalogue(cards, theme.settings)
    names = name_pages(catalogue.films)
    people = [person for name in names for person in name.people]
    reasons = reason_rankings(catalogue, theme.settings)
    viewings = diary.viewings(catalogue)
    tags = diary.tags(viewings)
    # Only pages that films share may say what kind of site this is.
    shared = {"diary": catalogue.diary, "tags": tags}

    yield ".nojekyll", ""
    yield from assets(theme)
    yield "assets/search.js", script_data.search_index(catalogue, people, reasons, tags)
    yield "assets/films.js", script_data.film_data(catalogue, reasons)
    pages: list[_Page] = [
        *_people_pages(names),
        *_reason_pages(reasons),
        *_tag_pages(tags),
        ("search_results.html", "search/index.html", {}),
        ("side_by_side.html", "compare/index.html", {}),
    ]
    if catalogue.diary:
        pages.append(("diary_timeline.html", "diary/index.html", {"years": diary.timeline(viewings)}))
        pages.append(
            ("diary_taste.html", "diary/taste.html", {"taste": diary.taste(catalogue, reasons, people)})
        )
    rankings = film_rankings(catalogue)
    contexts: dict[str, dict[str, object]] = {
        "index": _front(catalogue, viewings) | {"rankings": rankings},
        "rankings": {"rankings": rankings, "people_rankings": people_rankings(people)},
        "method": {"scores": _scores(theme.settings)},
    }
    written = {page.name: page for page in theme.pages}
    pages += [("page.html", f"{name}.html", {"page": written[name]}) for name, _ in theme.menu]
    pages += [
        (f"{name}.html", f"{name}.html", {"page": written.get(name), **contexts.get(name, {})})
        for name in BUILT_IN_PAGES
    ]
    for template, path, context in pages:
        yield theme.render(template, path, **shared, **context)
    # A sitemap holds full addresses or nothing.
    if theme.settings.base_url:
        paths = [path for _, path, _ in pages if path not in _UNLISTED]
        yield from _sitemaps(theme, sorted([*paths, *(urls.movie_path(card.slug) for card in cards)]))


def _front(catalogue: Catalogue, viewings: Sequence[diary.Viewing]) -> dict[str, object]:
    return {
        "films": catalogue.films,
        "reviews": len(viewings) if catalogue.diary else sum(film.verdicts.total for film in catalogue.films),
        "viewings": viewings,
    }


def _people_pages(names: Sequence[NamePage]) -> Iterator[_Page]:
    for everyone, people in names:
        yield "person.html", urls.person_path(everyone.slug), {"person": everyone, "namesakes": people}
    yield "people.html", "people/index.html", {"people": [each for name in names for each in name.people]}


def _reason_pages(reasons: Sequence[ReasonRanking]) -> Iterator[_Page]:
    for ranking in reasons:
        yield "reason_films.html", urls.shared_reason_path(ranking.reason.id), ranking._asdict()
    yield "reason_list.html", "reasons/index.html", {"rankings": reasons}


def _tag_pages(tags: Sequence[diary.Tag]) -> Iterator[_Page]:
    for tag in tags:
        yield "tag_entries.html", urls.tag_path(tag.name), {"tag": tag, "years": diary.timeline(tag.viewings)}
    if tags:
        yield "tag_list.html", "tags/index.html", {}


def _sitemaps(theme: Theme, paths: Sequence[str]) -> Iterator[File]:
    """Past the most that one may hold, sitemap.xml lists several others."""
    if len(paths) <= _MOST_SITEMAP_URLS:
        yield theme.render("sitemap.xml", "sitemap.xml", paths=paths)
        return
    steps = range(0, len(paths), _MOST_SITEMAP_URLS)
    starts = {f"sitemap-{number}.xml": start for number, start in enumerate(steps, 1)}
    for name, start in starts.items():
        yield theme.render("sitemap.xml", name, paths=paths[start : start + _MOST_SITEMAP_URLS])
    yield theme.render("sitemaps.xml", "sitemap.xml", paths=list(starts))


def _scores(settings: Settings) -> object:
    """The shipped model's measured scores, which say nothing of another method or model."""
    if settings.method != "default" or settings.model or not _SCORES.is_file():
        return None
    return json.loads(read_text(_SCORES))
