"""What the site's script reads. It comes as scripts, since a page opened from disk may not fetch JSON.

A film or a person takes one line, so that a new review changes one.
"""

from collections.abc import Iterable, Iterator, Sequence

import orjson

from generator.publishing import urls
from generator.publishing.posters import artwork
from generator.summary.card import TOLERATED_SHARE, MovieCard
from generator.summary.catalogue import MAIN_CLASSES, Catalogue, ReasonRanking
from generator.summary.diary import Tag
from generator.summary.profiles import Profile
from generator.summary.tally import Tally
from generator.summary.topics import NAMES
from generator.vocabulary import Polarity


def search_index(
    catalogue: Catalogue, people: Sequence[Profile], reasons: Sequence[ReasonRanking], tags: Sequence[Tag]
) -> str:
    """Rows of a name, a note, an address, a weight and other words to find it by."""
    rows: list[Sequence[object]] = [
        (film.title, str(film.year or "Film"), urls.link(urls.movie_path(film.slug)), _weight(film.verdicts))
        for film in catalogue.films
    ]
    rows += map(_person_row, people)
    rows += [
        (reason.label, "Reason", urls.link(urls.shared_reason_path(reason.id)), 0, reason.id)
        for reason, *_ in reasons
    ]
    rows += [(tag.name, "Tag", urls.tag_path(tag.name)) for tag in tags]
    return f"self.searchIndex = {_lines(rows)};\n"


def film_data(catalogue: Catalogue, reasons: Sequence[ReasonRanking]) -> str:
    """The counts by which films are explored and compared. scripts/films.js names the columns."""
    named = [
        (reason.id, reason.label, reason.side.lower(), NAMES[reason.feature_class].label)
        for reason, *_ in reasons
    ]
    fields = {
        "diary": _json(catalogue.diary),
        "least": _json(catalogue.least_reviews),
        "tolerated": _json(TOLERATED_SHARE),
        "classes": _json([NAMES[code][:2] for code in MAIN_CLASSES]),
        "reasons": _lines(named),
        "films": _lines(_film_row(catalogue, film) for film in catalogue.films),
    }
    return f"self.filmData = {{{', '.join(f'{name}: {value}' for name, value in fields.items())}}};\n"


def _weight(votes: Tally) -> int:
    """How well known something is, so coarsely that it rarely changes."""
    return votes.total.bit_length()


def _person_row(person: Profile) -> Sequence[object]:
    note, address = ", ".join(person.jobs), urls.person_path(person.slug)
    if person.anchor:
        note, address = f"{note} · {person.films[0].film.title}", f"{address}#{person.anchor}"
    return person.name, note, address, _weight(person.votes), " ".join(person.aliases)


def _film_row(catalogue: Catalogue, film: MovieCard) -> Sequence[object]:
    scores = dict(zip(("all", "critics", "viewers"), (film.verdicts, *film.camps), strict=False))
    classes = {
        topic.key: topic.votes
        for topic in film.topics
        if not topic.person and topic.feature_class in MAIN_CLASSES
        if topic.votes.verdict or catalogue.diary
    }
    earned = {each.id: each.reviews for each in film.reasons if catalogue.earns(each)}
    others = {each.id: each.reviews for each in film.reasons if each.id not in earned}
    earned |= dict(_earned_classes(catalogue, classes))
    return (
        *(film.slug, film.title, film.year, film.poster, artwork(film.slug), film.summary),
        *(film.rating, film.predicted, _votes(scores), film.written, earned, others, _votes(classes)),
    )


def _earned_classes(catalogue: Catalogue, classes: dict[str, Tally]) -> Iterator[tuple[str, int]]:
    for key, votes in classes.items():
        if (side := catalogue.leaning(votes)) != Polarity.NEU:
            yield f"{key}.{side.lower()}", votes.pro if side == Polarity.PRO else votes.con


def _votes(tallies: dict[str, Tally]) -> dict[str, Sequence[object]]:
    return {key: (*votes, votes.percent, votes.verdict) for key, votes in tallies.items()}


def _lines(rows: Iterable[Sequence[object]]) -> str:
    return "[\n" + "".join(f"{_json(row)},\n" for row in rows) + "]"


def _json(value: object) -> str:
    return orjson.dumps(value).decode().replace("<", "\\u003c")
