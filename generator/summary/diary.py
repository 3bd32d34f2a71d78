"""One writer's site: their timeline, their tags, and what and whom they tend to praise and blame."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.summary.card import Entry, MovieCard
from generator.summary.catalogue import MAIN_CLASSES, Catalogue, ReasonRanking
from generator.summary.profiles import Profile
from generator.summary.tally import Tally, tally
from generator.text.slugs import tag_slug
from generator.vocabulary import FeatureClass, Polarity

_LEAST_FILMS = 2
"""What is said of one film is no tendency."""
_MOST_LISTED = 12


class Viewing(NamedTuple):
    film: MovieCard
    entry: Entry
    again: bool
    """The diary has an earlier day for this film."""


class Month(NamedTuple):
    first_day: datetime.date | None
    """None for the entries without a date."""
    viewings: tuple[Viewing, ...]


class Year(NamedTuple):
    number: int | None
    months: tuple[Month, ...]
    size: int


class Tag(NamedTuple):
    name: str
    viewings: tuple[Viewing, ...]


class Regard(NamedTuple):
    """A person, and in how many films they are praised and blamed."""

    person: Profile
    films: Tally


class Leanings(NamedTuple):
    """What is most often praised, or else blamed."""

    side: Polarity
    reasons: tuple[ReasonRanking, ...]
    people: tuple[Regard, ...]


class Taste(NamedTuple):
    leanings: tuple[Leanings, ...]
    classes: tuple[tuple[FeatureClass, Tally], ...]
    """Counted in films."""
    stars: tuple[tuple[float, int], ...]
    """How many entries have each number of stars, the most stars first."""


def viewings(catalogue: Catalogue) -> list[Viewing]:
    """Every entry, the newest first and those without a date last."""
    found = []
    for film in catalogue.films:
        first = min((entry.day for entry in film.entries if entry.day), default=datetime.date.max)
        for entry in film.entries:
            again = catalogue.diary and film.personal and bool(entry.day and entry.day > first)
            found.append(Viewing(film, entry, again))
    return sorted(found, key=lambda each: -each.entry.day.toordinal() if each.entry.day else 0)


def timeline(listed: Iterable[Viewing]) -> list[Year]:
    by_month = groupby(listed, key=lambda each: each.entry.day and each.entry.day.replace(day=1))
    months = [Month(first_day, tuple(group)) for first_day, group in by_month]
    years = []
    for number, group in groupby(months, key=lambda month: month.first_day.year if month.first_day else None):
        own = tuple(group)
        years.append(Year(number, own, sum(len(month.viewings) for month in own)))
    return years


def tags(listed: Iterable[Viewing]) -> list[Tag]:
    """In order of name. Spellings that share an address are one tag."""
    names: dict[str, str] = {}
    tagged: dict[str, list[Viewing]] = defaultdict(list)
    for viewing in listed:
        for slug, name in {tag_slug(name): name for name in viewing.entry.tags}.items():
            names[slug] = name  # The oldest spelling, which a new entry does not change.
            tagged[slug].append(viewing)
    return [Tag(names[slug], tuple(tagged[slug])) for slug in sorted(tagged)]


def half_stars(rating: float) -> float:
    """A rating out of ten as a number of stars, to the nearest half."""
    return int(rating + 0.5) / 2


def taste(catalogue: Catalogue, reasons: Sequence[ReasonRanking], people: Sequence[Profile]) -> Taste:
    regards = [Regard(each, tally(work.part.votes.vote for work in each.judged)) for each in people]
    topics = [topic for film in catalogue.films for topic in film.topics if not topic.person]
    classes = (
        (code, tally(topic.votes.vote for topic in topics if topic.feature_class == code))
        for code in MAIN_CLASSES
    )
    entries = (entry for film in catalogue.films for entry in film.entries)
    stars = Counter(half_stars(entry.rating) for entry in entries if entry.rating is not None)
    return Taste(
        leanings=tuple(_leanings(side, reasons, regards) for side in (Polarity.PRO, Polarity.CON)),
        classes=tuple((code, films) for code, films in classes if films.total >= _LEAST_FILMS),
        stars=tuple(sorted(stars.items(), reverse=True)),
    )


def _leanings(side: Polarity, reasons: Sequence[ReasonRanking], regards: Sequence[Regard]) -> Leanings:
    def films(regard: Regard) -> int:
        return regard.films.pro if side == Polarity.PRO else regard.films.con

    habits = [each for each in reasons if each.reason.side == side and len(each.earners) >= _LEAST_FILMS]
    people = [each for each in regards if each.films.vote == side and films(each) >= _LEAST_FILMS]
    habits.sort(key=lambda each: -len(each.earners))
    people.sort(key=lambda each: (-films(each), each.films.total))
    return Leanings(side, tuple(habits[:_MOST_LISTED]), tuple(people[:_MOST_LISTED]))
