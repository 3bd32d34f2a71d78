"""Load the publisher's overrides of the theme, and try them before anything is written."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from generator.content.fields import Warn, ignore, suggestion
from generator.content.pages import Page
from generator.content.settings import Settings
from generator.content.textfile import entries, read_text
from generator.errors import InputError
from generator.publishing.movie_pages import movie_pages
from generator.publishing.rendering import THEME_FOLDER, Theme
from generator.publishing.site_pages import site_pages
from generator.publishing.urls import GENERATOR_TAG
from generator.records import Film, Mined, Movie, Pair, Person, Review
from generator.summary.card import make_card
from generator.summary.counting import Counted, CountedReview
from generator.summary.movie import MovieSummary, summarise
from generator.summary.tally import LEAST_VOTES
from generator.vocabulary import FeatureClass, Polarity, Role

__all__ = ["Theme", "load_theme", "try_out"]

_TAG_WITHIN = 400
_ASSETS = ("site.css", "custom.css")
_TEMPLATE_NAME = re.compile(r"\.(?:html?|xml|j2|jinja2?)$")


def load_theme(content: Path, settings: Settings, pages: Sequence[Page], warn: Warn = ignore) -> Theme:
    """The theme with what `content/templates` overrides."""
    folder = content / "templates"
    listed = entries(folder) if folder.is_dir() else []
    templates = [path for path in listed if path.suffix.lower() in (".html", ".xml") and path.is_file()]
    overrides = tuple((path.name.lower(), read_text(path)) for path in templates)
    # Assets may also lie where the theme has its own.
    nested = [
        path for each in listed if each.name.lower() == "assets" and each.is_dir() for path in entries(each)
    ]
    others = [path for path in (*listed, *nested) if path not in templates]
    theme = Theme(settings, tuple(pages), folder, overrides, _assets(others))
    _warn_of_unused(theme, [*templates, *others], warn)
    return theme


def _assets(paths: list[Path]) -> tuple[Path, ...]:
    assets: dict[str, Path] = {}
    for path in filter(Path.is_file, paths):
        if (other := assets.setdefault(path.name.lower(), path)) != path:
            raise InputError(f"has the same name as {other}. Keep one.", path)
    return tuple(sorted(assets.values()))


def _warn_of_unused(theme: Theme, paths: list[Path], warn: Warn) -> None:
    """A misnamed style sheet or template would change nothing, and leave its author wondering."""
    sources = "\n".join(source for _, source in theme.overrides).lower()
    templates = sorted(path.name for path in THEME_FOLDER.glob("*.*ml"))
    for path in paths:
        name = path.name.lower()
        if path.is_dir() and (name, path.parent) != ("assets", theme.folder):
            warn(InputError(f"is not read. Move its files to {theme.folder}.", path))
        elif name in sources or name in (*templates, *_ASSETS):
            continue
        elif name.endswith(".css") and not any(
            name in read_text(each).lower() for each in theme.assets if each.suffix == ".css"
        ):
            warn(
                InputError(
                    "is not used by any page. Name it custom.css to add it to the theme's styles.", path
                )
            )
        elif _TEMPLATE_NAME.search(name):
            warn(InputError(f"replaces no template, and none uses it. {suggestion(name, templates)}", path))


def try_out(theme: Theme) -> None:
    """Render an example site, so that a broken override is refused before a long job of mining."""
    try:
        if theme.overrides:
            _render_example(replace(theme, pages=(*theme.pages, Page("example", "Example", "Some words."))))
    except InputError as error:
        if not isinstance(error.__cause__, RecursionError):
            raise
        built_in = f'{{% extends "theme/{Path(error.path or "").name.lower()}" %}}'
        problem = f"the template extends or includes itself. To build on the theme's own, write {built_in}."
        raise InputError(problem, error.path, error.line) from None


def _render_example(theme: Theme) -> None:
    summaries = [_specimen(theme.settings, reviews) for reviews in (1, LEAST_VOTES)]
    files = [file for summary in summaries for file in movie_pages(theme, summary)]
    for path, page in [*files, *site_pages(theme, [make_card(summary) for summary in summaries])]:
        if path.endswith(".html") and GENERATOR_TAG not in str(page)[:_TAG_WITHIN]:
            raise InputError(
                f"these templates make {Path(path).name} without the tag that marks a build's pages. "
                'Start with {% extends "base.html" %}, or put {{ generator_tag }} first in <head>.',
                theme.folder,
            )


def _specimen(settings: Settings, reviews: int) -> MovieSummary:
    text = "Ann Example is superb in the best part of her career."
    pair = Pair(0, FeatureClass.ACTING, Polarity.PRO, (0, 11), (15, 21), person="Ann Example")
    mined = Mined(((0, len(text)),), (pair,), (0,))
    listed = [Review(f"r{n}", text, rating=8, date=datetime.date(2000 + n, 1, 1)) for n in range(reviews)]
    movie = Movie(f"film-{reviews}", Film("Film", (Person("Ann Example", Role.ACTOR),)), tuple(listed), 2000)
    return summarise(movie, Counted(tuple(CountedReview(review, mined) for review in listed)), settings)
