"""What spans films: each person's work, and the rankings."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from generator.records import PEOPLE_CLASSES
from generator.summary.card import MovieCard, TopicCard
from generator.summary.tally import LEAST_VOTES, Tally, add_up, lower_bound
from generator.summary.topics import NAMES

_PLACES = 10
_BEST = {
    "ST": "Best story",
    "CH": "Best characters",
    "VP": "Best visuals",
    "MS": "Best music",
    "SE": "Best special effects",
    "PAC": "Best acting",
    "PDR": "Best direction",
}
_BEST_PEOPLE = {
    "PAC": "Actors",
    "PDR": "Directors",
    "PSC": "Writers",
    "PPR": "Producers",
    "PMS": "Musicians",
    "PTC": "Crew",
}


class Work(NamedTuple):
    """One job in one film."""

    film: MovieCard
    topic: TopicCard


class Profile(NamedTuple):
    """A person across their films, the newest first."""

    slug: str
    name: str
    jobs: tuple[str, ...]
    works: tuple[Work, ...]
    films: int
    votes: Tally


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


def profiles(cards: Sequence[MovieCard]) -> list[Profile]:
    """Everyone who has a page, in order of slug."""
    works: dict[str, list[Work]] = defaultdict(list)
    for card in sorted(cards, key=lambda card: (-(card.year or 0), card.slug)):
        for topic in sorted(card.topics, key=lambda topic: topic.key):
            if topic.person_slug:
                works[topic.person_slug].append(Work(card, topic))
    return [_profile(slug, works[slug]) for slug in sorted(works)]


def film_rankings(cards: Sequence[MovieCard]) -> list[Ranking]:
    """The best, most divisive and least liked films, and the best in each class. Empty ones are left out."""
    overall = [Place(card, card.verdicts) for card in cards]
    by_class: dict[str, list[Place]] = defaultdict(list)
    for card in cards:
        for topic in card.topics:
            if not topic.person:
                by_class[topic.feature_class].append(Place(card, topic.votes, topic.key))
    rankings = [
        Ranking("best", "Most liked", _top(overall, _praise)),
        Ranking("divisive", "Most divisive", _top(overall, _discord)),
        Ranking("worst", "Least liked", _top(overall, _blame)),
        *(Ranking(NAMES[code].key, title, _top(by_class[code], _praise)) for code, title in _BEST.items()),
    ]
    return [ranking for ranking in rankings if ranking.places]


def people_rankings(people: Sequence[Profile]) -> list[Ranking]:
    """The most praised in each job, by their votes in all their films."""
    rankings = [
        Ranking(f"best-{title.lower()}", title, _top(list(_in_job(people, code)), _praise))
        for code, title in _BEST_PEOPLE.items()
    ]
    return [ranking for ranking in rankings if ranking.places]


def standing(votes: Tally) -> float:
    """What "most liked" sorts by."""
    return lower_bound(votes.pro, votes.total) if votes.total else 0


def discord(votes: Tally) -> float:
    """What "most divisive" sorts by: the bound on the smaller camp."""
    return lower_bound(min(votes.pro, votes.con), votes.total) if votes.total else 0


def _praise(votes: Tally) -> float:
    return standing(votes) if votes.vote == "PRO" else 0


def _blame(votes: Tally) -> float:
    return _praise(Tally(votes.con, votes.pro, votes.neu))


def _discord(votes: Tally) -> float:
    return discord(votes) if min(votes.pro, votes.con) >= votes.total / 5 else 0


def _top(places: Sequence[Place], score: Callable[[Tally], float]) -> tuple[Place, ...]:
    entered = [place for place in places if place.votes.total >= LEAST_VOTES and score(place.votes)]
    return tuple(
        heapq.nsmallest(_PLACES, entered, key=lambda place: (-score(place.votes), place.subject.slug))
    )


def _in_job(people: Sequence[Profile], feature_class: str) -> Iterator[Place]:
    for person in people:
        if votes := [work.topic.votes for work in person.works if work.topic.feature_class == feature_class]:
            yield Place(person, add_up(votes))


def _profile(slug: str, works: Sequence[Work]) -> Profile:
    classes = {work.topic.feature_class for work in works}
    return Profile(
        slug=slug,
        name=max(work.topic.person for work in works),  # Of two spellings, the one with its accents.
        jobs=tuple(NAMES[code].job for code in PEOPLE_CLASSES if code in classes),
        works=tuple(works),
        films=len({work.film.slug for work in works}),
        votes=add_up(work.topic.votes for work in works),
    )
