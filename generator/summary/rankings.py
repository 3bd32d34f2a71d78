"""The best and the worst films, and the most praised people."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from generator.summary.card import MovieCard
from generator.summary.catalogue import MAIN_CLASSES, Catalogue
from generator.summary.profiles import Profile
from generator.summary.ratings import rating_polarity
from generator.summary.tally import LEAST_VOTES, Tally, add_up, lower_bound
from generator.summary.topics import NAMES
from generator.vocabulary import FeatureClass, Polarity

_PLACES = 10
_MIDDLING_RATING = 5.5
_SHARE_WITH_VERDICTS = 0.05
"""Where fewer films have a verdict, and too few to fill a ranking, they would win for lack of rivals."""
_BEST_PEOPLE = {
    FeatureClass.ACTING: "Actors",
    FeatureClass.DIRECTION: "Directors",
    FeatureClass.WRITERS: "Writers",
    FeatureClass.PRODUCERS: "Producers",
    FeatureClass.MUSICIANS: "Musicians",
    FeatureClass.CREW: "Crew",
}


class Place(NamedTuple):
    """A film or a person in a ranking, with the votes that put them there."""

    subject: MovieCard | Profile
    votes: Tally
    topic: str = ""
    """The key of a film's topic, if the ranking is of one."""


class Ranking(NamedTuple):
    """The top of one list."""

    key: str
    title: str
    places: tuple[Place, ...]
    by_rating: bool = False


def film_rankings(catalogue: Catalogue) -> list[Ranking]:
    """Overall, by rating and in each class. Empty ones are left out."""
    films = catalogue.films
    rated = [
        Ranking("top", "Highest rated", _by_rating(catalogue, Polarity.PRO), True),
        Ranking("bottom", "Lowest rated", _by_rating(catalogue, Polarity.CON), True),
    ]
    with_verdicts = sum(bool(film.verdicts.verdict) for film in films)
    if catalogue.diary:
        rankings = [*rated, *_praised_in_a_diary(films)]
    elif with_verdicts < min(_PLACES, _SHARE_WITH_VERDICTS * len(films)):
        rankings = rated
    else:
        rankings = [
            Ranking("best", "Most liked", _top(_overall(films), _praise)),
            Ranking("divisive", "Most divisive", _top(_overall(films), _discord)),
            Ranking("worst", "Least liked", _top(_overall(films), _blame)),
            *rated,
            *(
                Ranking(NAMES[code].key, f"Best {NAMES[code].label.lower()}", _top(places, _praise))
                for code, places in _by_class(films).items()
            ),
        ]
    return [ranking for ranking in rankings if ranking.places]


def people_rankings(people: Sequence[Profile]) -> list[Ranking]:
    """The most praised in each job, by their votes in all their films."""
    rankings = [
        Ranking(f"best-{title.lower()}", title, _top(_in_job(people, code), _praise))
        for code, title in _BEST_PEOPLE.items()
    ]
    return [ranking for ranking in rankings if ranking.places]


def standing(votes: Tally) -> float:
    """What "most liked" sorts by."""
    return lower_bound(votes.pro, votes.total) if votes.total else 0


def discord(votes: Tally) -> float:
    """What "most divisive" sorts by: the bound on the smaller camp."""
    return lower_bound(min(votes.pro, votes.con), votes.total) if votes.total else 0


def trusted_rating(film: MovieCard, diary: bool) -> float:
    """What "highest rated" sorts by: the mean with a few middling ratings added, so one 10 stays behind.

    A diarist's rating is no sample of anything, and stands as it is.
    """
    if film.rating is None:
        return 0
    added = 0 if diary else LEAST_VOTES
    return (film.rating * film.rated + _MIDDLING_RATING * added) / (film.rated + added)


def _overall(films: Iterable[MovieCard]) -> Iterator[Place]:
    return (Place(film, film.verdicts) for film in films)


def _by_class(films: Iterable[MovieCard]) -> dict[FeatureClass, list[Place]]:
    places: dict[FeatureClass, list[Place]] = defaultdict(list)
    for film in films:
        for topic in film.topics:
            if not topic.person:
                places[topic.feature_class].append(Place(film, topic.votes, topic.key))
    return {code: places[code] for code in MAIN_CLASSES}


def _praised_in_a_diary(films: Sequence[MovieCard]) -> Iterator[Ranking]:
    """With one vote a film, only the sentences tell how much is praised. They stand in for the votes."""
    for code in MAIN_CLASSES:
        entered = (
            (topic.sentences.con - topic.sentences.pro, -(film.rating or 0), film.slug, topic, film)
            for film in films
            for topic in film.topics
            if topic.feature_class == code and not topic.person and topic.votes.vote == Polarity.PRO
        )
        best = heapq.nsmallest(_PLACES, entered)
        places = tuple(Place(film, topic.sentences, topic.key) for *_, topic, film in best)
        yield Ranking(NAMES[code].key, f"Praised for {NAMES[code].phrase}", places)


def _by_rating(catalogue: Catalogue, side: Polarity) -> tuple[Place, ...]:
    def place(film: MovieCard) -> tuple[float, int, int, str]:
        return -side.sign * trusted_rating(film, catalogue.diary), -film.rated, -film.last_seen, film.slug

    rated = (
        film for film in catalogue.films if film.rating is not None and rating_polarity(film.rating) == side
    )
    return tuple(_overall(heapq.nsmallest(_PLACES, rated, key=place)))


def _praise(votes: Tally) -> float:
    return standing(votes) if votes.vote == Polarity.PRO else 0


def _blame(votes: Tally) -> float:
    return lower_bound(votes.total - votes.pro, votes.total) if votes.vote == Polarity.CON else 0


def _discord(votes: Tally) -> float:
    return discord(votes) if min(votes.pro, votes.con) >= votes.total / 5 else 0


def _top(places: Iterable[Place], score: Callable[[Tally], float]) -> tuple[Place, ...]:
    entered = [place for place in places if place.votes.total >= LEAST_VOTES and score(place.votes)]
    return tuple(
        heapq.nsmallest(_PLACES, entered, key=lambda place: (-score(place.votes), place.subject.slug))
    )


def _in_job(people: Sequence[Profile], feature_class: FeatureClass) -> Iterator[Place]:
    for person in people:
        topics = (topic for work in person.films for topic in work.topics)
        if votes := [topic.votes for topic in topics if topic.feature_class == feature_class]:
            yield Place(person, add_up(votes))
