"""The people whom a film's reviews judge, each with all their jobs."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from generator.records import Film, Pair, Person
from generator.summary.evidence import Sentence
from generator.summary.reason_topics import ReasonCounter
from generator.summary.tally import Tally
from generator.summary.topics import Topic, make_topic, topic_key, votes_of
from generator.text.slugs import slugify
from generator.vocabulary import CLASS_OF_ROLE, CLASSES, FeatureClass

_MOST_FEATURED = 6
_FEATURED_VOTES = 3
_CREDIT_NOTE = re.compile(r" \((?:as [^()]*|uncredited)\)| (?:/|aka|a\.k\.a\.|alias) .*")
"""Notes on a credit, and a character's further names, which may be the film's secret."""


@dataclass(frozen=True, slots=True)
class CastMember:
    name: str
    slug: str
    """Empty unless the person has a page."""
    jobs: tuple[Topic, ...]
    """The most judged first."""
    votes: Tally
    """Each review once, however many of the jobs it judges."""
    featured: bool = False


def public_credits(film: Film) -> tuple[Person, ...]:
    return tuple(replace(each, character=_CREDIT_NOTE.sub("", each.character)) for each in film.people)


def gather_cast(
    credits: Sequence[Person], judged: Sequence[tuple[Sentence, Pair]], counter: ReasonCounter
) -> tuple[CastMember, ...]:
    """The featured first, and then the rest by their class and name."""
    by_name: dict[str, list[Topic]] = defaultdict(list)
    for topic in _jobs(credits, judged, counter):
        by_name[slugify(topic.person)].append(topic)
    everyone = []
    for topics in by_name.values():
        jobs = tuple(sorted(topics, key=lambda topic: (-topic.votes.total, topic.key)))
        votes = votes_of(entry for topic in jobs for entry in topic.evidence)
        everyone.append(CastMember(jobs[0].person, jobs[0].person_slug, jobs, votes))
    ranked = sorted(everyone, key=lambda member: (-member.votes.total, member.name))
    top = {each.name for each in ranked[:_MOST_FEATURED] if each.votes.total >= _FEATURED_VOTES}

    def place(member: CastMember) -> tuple[int, str]:
        # By powers of two, so that neighbours do not change places at every vote.
        size = -member.votes.total.bit_length()
        return size if member.featured else CLASSES.index(member.jobs[0].feature_class), member.name

    return tuple(sorted((replace(each, featured=each.name in top) for each in everyone), key=place))


def _jobs(
    credits: Sequence[Person], judged: Sequence[tuple[Sentence, Pair]], counter: ReasonCounter
) -> Iterator[Topic]:
    by_name: dict[tuple[FeatureClass, str], list[tuple[Sentence, Pair]]] = defaultdict(list)
    for sentence, pair in judged:
        if pair.person:
            by_name[pair.feature_class, pair.person].append((sentence, pair))
    # Spellings that share a URL are one person.
    spellings: dict[str, list[tuple[FeatureClass, str]]] = defaultdict(list)
    for job in sorted(by_name):
        spellings[topic_key(*job)].append(job)
    credited = {each.name for each in credits}
    characters = {(CLASS_OF_ROLE[each.role], each.name): each.character for each in reversed(credits)}
    for key, jobs in spellings.items():
        feature_class, name = next((job for job in jobs if job[1] in credited), jobs[0])
        own = [each for job in jobs for each in by_name[job]]
        given = (
            (sentence, each)
            for sentence, pair in own
            for each in sentence.reasons
            if feature_class == FeatureClass.ACTING and pair.person in each.people
        )
        # A bare surname found in the reviews may be someone else in the next film, so it gets no page.
        has_page = name in credited or " " in name
        yield replace(
            make_topic(key, name, own),
            feature_class=feature_class,
            person=name,
            character=characters.get((feature_class, name), ""),
            person_slug=slugify(name) if has_page else "",
            reasons=counter.count(given, name, key),
        )
