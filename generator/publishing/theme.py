"""Load the publisher's overrides of the theme, and try them before anything is written."""

import datetime
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from generator.content.pages import Page
from generator.content.settings import Settings
from generator.content.textfile import entries, read_text
from generator.errors import InputError
from generator.publishing.movie_pages import movie_pages
from generator.publishing.rendering import Theme
from generator.publishing.site_pages import site_pages
from generator.publishing.urls import GENERATOR_TAG
from generator.records import Film, Mined, Movie, Pair, Person, Review
from generator.summary.card import make_card
from generator.summary.counting import Counted, CountedReview
from generator.summary.movie import MovieSummary, summarise
from generator.summary.tally import LEAST_VOTES
from generator.vocabulary import FeatureClass, Polarity, Role

__all__ = ["Theme", "load_theme"]

_TAG_WITHIN = 400


def load_theme(content: Path, settings: Settings, pages: Sequence[Page]) -> Theme:
    """The theme with what `content/templates` overrides. A broken override raises InputError."""
    folder = content / "templates"
    files = [path for path in entries(folder) if path.is_file()] if folder.is_dir() else []
    templates = [path for path in files if path.suffix.lower() in (".html", ".xml")]
    overrides = tuple((path.name.lower(), read_text(path)) for path in templates)
    theme = Theme(settings, tuple(pages), folder, overrides, tuple(sorted(set(files) - set(templates))))
    if overrides:
        _try_out(replace(theme, pages=(*theme.pages, Page("example", "Example", "Some words."))))
    return theme


def _try_out(theme: Theme) -> None:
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
