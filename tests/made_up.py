"""Sites of many films from made-up results. No model loads, and a film always gets the same reviews."""

import datetime
import random
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from generator.content.settings import Settings
from generator.publishing.movie_pages import movie_pages
from generator.publishing.site_pages import site_pages
from generator.publishing.theme import load_theme
from generator.reasons import shipped_reasons
from generator.records import Film, GivenReason, Mined, Movie, Pair, Person, Review
from generator.summary.card import make_card
from generator.summary.counting import count
from generator.summary.movie import summarise
from generator.text.slugs import slugify
from generator.vocabulary import Polarity, Role

Written = tuple[Review, Mined]
Made = tuple[Movie, dict[str, Mined]]

_FIRST = "Ada Bruno Clara Dmitri Elif Femi Greta Hugo Imani Jonas Keiko Lars Mina Nuno Olga Pavel".split()
_LAST = "Abara Bellamy Castell Dunmore Eklund Farrow Galvez Holt Ishida Jarvis Kovac Lindqvist".split()
_WORDS = "Amber Broken Crimson Distant Empty Frozen Golden Hollow Iron Jagged Kindly Lonely".split()
_THINGS = "Anchor Bridge Canyon Desert Engine Ferry Garden Harvest Island Journey".split()
_WHERE = "", " at Dawn", " in Winter", " of Lisbon", " by Night"


def written(key: str, reasons: Sequence[str], person: str | None = None, **fields: Any) -> Written:
    """A review with a sentence for each reason. What it says of acting is said of `person`."""
    text, spans, pairs, given = "", [], [], []
    for index, reason in enumerate(shipped_reasons()[each] for each in reasons):
        opening = f"Note {index + 1} of {key} on this film is plain: "
        sentence = f"{opening}{reason.label.lower()}."
        start = len(text) + bool(text)
        text = f"{text} {sentence}".lstrip()
        spans.append((start, len(text)))
        whom = person if reason.feature_class == "PAC" else None
        opinion = (len(opening), len(sentence) - 1)
        pairs.append(Pair(index, reason.feature_class, reason.side, None, opinion, person=whom))
        given.append(GivenReason(index, reason.id, focus=len(opening)))
    each = len(spans)
    mined = Mined(tuple(spans), tuple(pairs), (), 0.9, True, tuple(given), (0.0,) * each, (0.9,) * each)
    return Review(key, text, **fields), mined


def made(title: str, reviews: Iterable[Written], people: Sequence[Person] = (), **fields: Any) -> Made:
    ordered = sorted(reviews, key=lambda each: each[0].id)
    slug = fields.pop("slug", slugify(title))
    movie = Movie(slug, Film(title, tuple(people)), tuple(review for review, _ in ordered), **fields)
    return movie, {review.id: mined for review, mined in ordered}


def saying(title: str, size: int, said: Mapping[str, int], rating: float | None = 8, **fields: Any) -> Made:
    """A film of whose `size` reviews so many give each reason."""
    reviews = (
        written(f"r{n:04}", ["fun", *(key for key, number in said.items() if n < number)], rating=rating)
        for n in range(size)
    )
    return made(title, reviews, **fields)


def titles(number: int) -> list[str]:
    """Up to 600."""
    return [f"{word} {thing}{where}" for where in _WHERE for word in _WORDS for thing in _THINGS][:number]


def by_chance(title: str, size: int, leave_out: Sequence[str] = (), **fields: Any) -> Made:
    """A film with a cast, and some reasons of its own on which its reviews draw."""
    chance = random.Random(title)
    names = [f"{chance.choice(_FIRST)} {chance.choice(_LAST)}" for _ in range(3)]
    people = [Person(names[0], Role.ACTOR), Person(names[1], Role.ACTOR), Person(names[2], Role.DIRECTOR)]
    reasons = [each for each in shipped_reasons().values() if each.id not in leave_out]
    own = {
        side: chance.sample([each.id for each in reasons if each.side == side], 8)
        for side in (Polarity.PRO, Polarity.CON)
    }
    liking, reviews = chance.random() ** 0.5, []
    for number in range(size):
        likes = chance.random() < liking
        side = own[Polarity.PRO if likes else Polarity.CON]
        said = dict.fromkeys(chance.choices(side, weights=range(8, 0, -1), k=3))
        rating = chance.randint(6, 9) if likes else chance.randint(1, 5)
        reviews.append(written(f"r{number:04}", list(said), names[0], rating=rating, **fields))
    return made(title, reviews, people, year=chance.randint(1960, 2024))


def diary_film(title: str, number: int) -> Made:
    """One film of a diary, watched three days after the last. Every tenth is only rated."""
    day = datetime.date(2019, 1, 1) + datetime.timedelta(days=3 * number)
    tags = ("cinema",) if number % 4 == 0 else ("Film Club", "sofa") if number % 25 == 1 else ()
    movie, mined = by_chance(title, 1, watched=day, date=datetime.date(2025, 1, 1), tags=tags)
    (review,) = movie.reviews
    entry = written(review.id, [], rating=review.rating, watched=day, tags=tags)
    reviews = [entry if number % 10 == 9 else (review, mined[review.id])]
    return made(title, reviews, movie.film.people, year=movie.year)


def write_site(folder: Path, films: Iterable[Made], whole: Sequence[str] = (), **settings: Any) -> Path:
    """All that films share, and the own pages of only those whose slugs are in `whole`."""
    theme = load_theme(folder / "no-content", Settings(**settings), [])
    cards, files = [], []
    for movie, mined in films:
        summary = summarise(movie, count(movie, mined), theme.settings)
        cards.append(make_card(summary))
        files += list(movie_pages(theme, summary)) if movie.slug in whole else []
    for path, data in [*files, *site_pages(theme, cards)]:
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder
