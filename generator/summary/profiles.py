"""Each person's work across the films."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from generator.summary.card import CastCard, MovieCard, TopicCard
from generator.summary.tally import Tally, add_up
from generator.summary.topics import NAMES

_JOB_SHARE = 0.1
"""An uncredited job with less of a person's votes is listed with its film, but not with their name."""


class Work(NamedTuple):
    """A person on one film. Their judged jobs are in `topics`, the most written about first."""

    film: MovieCard
    part: CastCard
    topics: tuple[TopicCard, ...]


class Profile(NamedTuple):
    """A person across their films, the newest first."""

    slug: str
    name: str
    jobs: tuple[str, ...]
    films: tuple[Work, ...]
    votes: Tally
    """Each review votes once."""
    anchor: str = ""
    """Their section of the page, if they share it with a namesake."""

    @property
    def judged(self) -> tuple[Work, ...]:
        return tuple(work for work in self.films if work.topics)

    @property
    def works(self) -> tuple[tuple[MovieCard, tuple[TopicCard, ...]], ...]:
        """For publishers' templates."""
        return tuple((work.film, work.topics) for work in self.films)

    @property
    def wikidata(self) -> str:
        return max(work.part.wikidata for work in self.films)

    @property
    def aliases(self) -> list[str]:
        return sorted({alias for work in self.films for alias in work.part.aliases})


class NamePage(NamedTuple):
    """An address comes from a name alone, and so may hold several people."""

    everyone: Profile
    """All of that name, as if they were one."""
    people: tuple[Profile, ...]


def name_pages(cards: Sequence[MovieCard]) -> list[NamePage]:
    """Everyone who is credited or judged by their full name, in order of slug."""
    works: dict[str, list[Work]] = defaultdict(list)
    for card in sorted(cards, key=lambda card: (-(card.year or 0), card.slug)):
        jobs: dict[str, list[TopicCard]] = defaultdict(list)
        for topic in sorted(card.topics, key=lambda topic: (-topic.votes.total, topic.key)):
            jobs[topic.person_slug].append(topic)
        for part in card.cast:
            works[part.slug].append(Work(card, part, tuple(jobs[part.slug])))
    return [_name_page(works[slug]) for slug in sorted(works)]


def _name_page(works: Sequence[Work]) -> NamePage:
    """Among namesakes, a credit without an id is nobody's in particular, and stands apart."""
    everyone = _profile(works)
    ids = {work.part.wikidata for work in works}
    if len(ids - {""}) < 2:
        return NamePage(everyone, (everyone,))
    people = (
        _profile([work for work in works if work.part.wikidata == key])._replace(anchor=key or "others")
        for key in sorted(ids, key=lambda key: (not key, key))
    )
    return NamePage(everyone, tuple(people))


def _profile(works: Sequence[Work]) -> Profile:
    judged: Counter[str] = Counter()
    for topic in (topic for work in works for topic in work.topics):
        judged[NAMES[topic.feature_class].job] += topic.votes.total
    jobs = {job for job in judged if judged[job] >= _JOB_SHARE * judged.total()}
    return Profile(
        slug=works[0].part.slug,
        name=max(work.part.name for work in works),  # Of two spellings, the one with its accents.
        jobs=tuple(sorted(jobs.union(*(work.part.jobs for work in works)))),
        films=tuple(works),
        votes=add_up(work.part.votes for work in works),
    )
