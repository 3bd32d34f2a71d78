"""What spans films: each person's work, and the rankings."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from generator.summary.card import MovieCard, TopicCard
from generator.summary.ratings import rating_polarity
from generator.summary.tally import LEAST_VOTES, Tally, add_up, lower_bound
from generator.summary.topics import NAMES
from generator.vocabulary import FeatureClass, Polarity

_PLACES = 10
_JOB_SHARE = 0.1
"""A job with less of a person's votes is listed with its film, but is not what they are known as."""
_BEST = {
    FeatureClass.STORY: "Best story",
    FeatureClass.CHARACTERS: "Best characters",
    FeatureClass.VISUALS: "Best visuals",
    FeatureClass.MUSIC: "Best music",
    FeatureClass.EFFECTS: "Best special effects",
    FeatureClass.ACTING: "Best acting",
    FeatureClass.DIRECTION: "Best direction",
}
_BEST_PEOPLE = {
    FeatureClass.ACTING: "Actors",
    FeatureClass.DIRECTION: "Directors",
    FeatureClass.WRITERS: "Writers",
    FeatureClass.PRODUCERS: "Producers",
    FeatureClass.MUSICIANS: "Musicians",
    FeatureClass.CREW: "Crew",
}


class Work(NamedTuple):
    """A person's jobs in one film, the most written about first."""

    film: MovieCard
    topics: tuple[TopicCard, ...]


class Profile(NamedTuple):
    """A person across their films, the newest first."""

    slug: str
    name: str
    jobs: tuple[str, ...]
    works: tuple[Work, ...]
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
    by_rating: bool = False


def profiles(cards: Sequence[MovieCard]) -> list[Profile]:
    """Everyone who has a page, in order of slug."""
    works: dict[str, list[Work]] = defaultdict(list)
    for card in sorted(cards, key=lambda card: (-(card.year or 0), card.slug)):
        jobs: dict[str, list[TopicCard]] = defaultdict(list)
        for topic in sorted(card.topics, key=lambda topic: (-topic.votes.total, topic.key)):
            if topic.person_slug:
                jobs[topic.person_slug].append(topic)
        for slug, topics in jobs.items():
            works[slug].append(Work(card, tuple(topics)))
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
    return [ranking for ranking in rankings if ranking.places] or _by_rating(cards)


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


def _by_rating(cards: Sequence[MovieCard]) -> list[Ranking]:
    """For a site such as one viewer's diary, where no film has the reviews for a verdict."""
    rankings = []
    for key, title, side, sign in (
        ("top", "Highest rated", Polarity.PRO, -1),
        ("bottom", "Lowest rated", Polarity.CON, 1),
    ):
        rated = [
            (sign * card.rating, -card.verdicts.total, card.slug, card)
            for card in cards
            if card.rating is not None and rating_polarity(card.rating) == side
        ]
        if places := tuple(Place(card, card.verdicts) for *_, card in heapq.nsmallest(_PLACES, rated)):
            rankings.append(Ranking(key, title, places, by_rating=True))
    return rankings


def _praise(votes: Tally) -> float:
    return standing(votes) if votes.vote == Polarity.PRO else 0


def _blame(votes: Tally) -> float:
    return lower_bound(votes.total - votes.pro, votes.total) if votes.vote == Polarity.CON else 0


def _discord(votes: Tally) -> float:
    return discord(votes) if min(votes.pro, votes.con) >= votes.total / 5 else 0


def _top(places: Sequence[Place], score: Callable[[Tally], float]) -> tuple[Place, ...]:
    entered = [place for place in places if place.votes.total >= LEAST_VOTES and score(place.votes)]
    return tuple(
        heapq.nsmallest(_PLACES, entered, key=lambda place: (-score(place.votes), place.subject.slug))
    )


def _in_job(people: Sequence[Profile], feature_class: FeatureClass) -> Iterator[Place]:
    for person in people:
        topics = (topic for work in person.works for topic in work.topics)
        if votes := [topic.votes for topic in topics if topic.feature_class == feature_class]:
            yield Place(person, add_up(votes))


def _profile(slug: str, works: Sequence[Work]) -> Profile:
    topics = [topic for work in works for topic in work.topics]
    jobs: Counter[str] = Counter()
    for topic in topics:
        jobs[NAMES[topic.feature_class].job] += topic.votes.total
    return Profile(
        slug=slug,
        name=max(topic.person for topic in topics),  # Of two spellings, the one with its accents.
        jobs=tuple(job for job in sorted(jobs) if jobs[job] >= _JOB_SHARE * jobs.total()),
        works=tuple(works),
        votes=add_up(topic.votes for topic in topics),
    )
