"""Summarise one film: all that its pages show, counted and chosen."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from generator.content.settings import Settings
from generator.records import Movie, Pair
from generator.summary import overview
from generator.summary.attributes import find_attributes
from generator.summary.counting import Counted
from generator.summary.quotes import with_quotes
from generator.summary.review_page import Passage, ReviewPage, guarded, read
from generator.summary.spoilers import names_a_secret
from generator.summary.tally import Tally, tally
from generator.summary.topics import Sentence, Topic, class_label, make_topic, topic_key
from generator.text.slugs import slugify
from generator.vocabulary import CLASS_OF_ROLE, CLASSES, FeatureClass, Role

_MOST_FEATURED = 9
_FEATURED_VOTES = 3
_GLANCE_SHARE = 0.1
_CREDIT_NOTE = re.compile(r" \((?:as [^()]*|uncredited)\)| (?:/|aka|a\.k\.a\.|alias) .*")
"""Notes on a credit, and a character's further names, which may be the film's secret."""


@dataclass(frozen=True, slots=True)
class MovieSummary:
    """A film as its pages show it. It holds no text that the settings keep off the site."""

    slug: str
    title: str
    year: int | None
    imdb_id: str
    introduction: str
    poster: Path | None
    directors: tuple[str, ...]
    description: str
    provenance: str
    verdicts: Tally
    """The reviews' verdicts: their own ratings, or else predictions."""
    predicted: int
    rating: float | None
    ratings: tuple[overview.Column, ...]
    years: tuple[overview.Column, ...]
    classes: tuple[Topic, ...]
    people: tuple[Topic, ...]
    """Those with a sub-headline of their own."""
    also_mentioned: tuple[Topic, ...]
    attributes: tuple[Topic, ...]
    readings: tuple[ReviewPage, ...]
    duplicates: int
    not_english: int

    @property
    def lone_review(self) -> tuple[Passage, ...]:
        """A film's only review is shown on its page."""
        return guarded(self.readings[0].passages) if len(self.readings) == 1 else ()

    @property
    def at_a_glance(self) -> tuple[Topic, ...]:
        """The classes that enough of the reviews judge for a bar to mean something."""
        least = _GLANCE_SHARE * len(self.readings)
        return tuple(topic for topic in self.classes if topic.votes.verdict or topic.votes.total >= least)

    @property
    def poster_name(self) -> str:
        """The poster's file name on the site, if there is one."""
        return f"poster{self.poster.suffix.lower()}" if self.poster else ""

    @property
    def topics(self) -> tuple[Topic, ...]:
        """Everything that has a page of evidence."""
        return self.classes + self.people + self.also_mentioned + self.attributes


def summarise(movie: Movie, counted: Counted, settings: Settings) -> MovieSummary:
    """Count the film's sentences and votes, and choose its quotes."""
    readings = tuple(read(review, movie.film.title, settings) for review in counted.reviews)
    judged = [(each, pair) for reading in readings for each in reading.sentences for pair in each.pairs]
    classes = list(_classes(judged))
    everyone = sorted(
        _people(movie, judged), key=lambda topic: (CLASSES.index(topic.feature_class), topic.key)
    )
    people = _most_judged(everyone)
    # A lone review is shown whole, and quoting it would say everything twice.
    if len(readings) > 1:
        quoted = with_quotes(classes + people, readings)
        classes, people = quoted[: len(classes)], quoted[len(classes) :]
    people = [topic for topic in people if topic.quotes or topic.votes.verdict]
    featured = {topic.key for topic in people}
    verdicts = tally(reading.verdict for reading in readings)
    return MovieSummary(
        slug=movie.slug,
        title=movie.film.title,
        year=movie.year,
        imdb_id=movie.imdb_id,
        introduction=movie.introduction,
        poster=movie.poster,
        directors=tuple(dict.fromkeys(each.name for each in movie.film.people if each.role == Role.DIRECTOR)),
        description=overview.describe(verdicts, classes),
        provenance=overview.provenance(readings),
        verdicts=verdicts,
        predicted=sum(reading.predicted for reading in readings),
        rating=overview.mean_rating(readings),
        ratings=overview.rating_spread(readings),
        years=overview.over_the_years(readings),
        classes=tuple(classes),
        people=tuple(people),
        also_mentioned=tuple(topic for topic in everyone if topic.key not in featured),
        attributes=tuple(_attributes(counted, {reading.review.id: reading for reading in readings})),
        readings=readings,
        duplicates=len(counted.duplicates),
        not_english=len(counted.not_english),
    )


def _classes(judged: Sequence[tuple[Sentence, Pair]]) -> Iterator[Topic]:
    for feature_class in CLASSES:
        if own := [(sentence, pair) for sentence, pair in judged if pair.feature_class == feature_class]:
            topic = make_topic(topic_key(feature_class), class_label(feature_class), own)
            yield replace(topic, feature_class=feature_class)


def _people(movie: Movie, judged: Sequence[tuple[Sentence, Pair]]) -> Iterator[Topic]:
    """A topic for each person in each of their jobs."""
    by_name: dict[tuple[FeatureClass, str], list[tuple[Sentence, Pair]]] = defaultdict(list)
    for sentence, pair in judged:
        if pair.person:
            by_name[pair.feature_class, pair.person].append((sentence, pair))
    # Spellings that share a URL are one person.
    spellings: dict[str, list[tuple[FeatureClass, str]]] = defaultdict(list)
    for job in sorted(by_name):
        spellings[topic_key(*job)].append(job)
    credited = {each.name for each in movie.film.people}
    characters = {
        (CLASS_OF_ROLE[each.role], each.name): each.character for each in reversed(movie.film.people)
    }
    for key, jobs in spellings.items():
        feature_class, name = next((job for job in jobs if job[1] in credited), jobs[0])
        # A bare surname found in the reviews may be someone else in the next film, so it gets no page.
        has_page = name in credited or " " in name
        yield replace(
            make_topic(key, name, [each for job in jobs for each in by_name[job]]),
            feature_class=feature_class,
            person=name,
            character=_CREDIT_NOTE.sub("", characters.get((feature_class, name), "")),
            person_slug=slugify(name) if has_page else "",
        )


def _most_judged(people: Sequence[Topic]) -> list[Topic]:
    ranked = sorted(people, key=lambda topic: (-topic.votes.total, topic.key))
    top = [topic for topic in ranked[:_MOST_FEATURED] if topic.votes.total >= _FEATURED_VOTES]
    # By powers of two, so that neighbours do not change places at every vote.
    return sorted(top, key=lambda topic: (-topic.votes.total.bit_length(), topic.key))


def _attributes(counted: Counted, readings: Mapping[str, ReviewPage]) -> Iterator[Topic]:
    harmless = (attribute for attribute in find_attributes(counted) if not names_a_secret(attribute.name))
    by_key = {f"about-{slugify(attribute.name)}": attribute for attribute in harmless}
    for key, attribute in by_key.items():
        judged = [(readings[review].sentences[pair.sentence], pair) for review, pair in attribute.evidence]
        yield replace(make_topic(key, attribute.name, judged), grade=attribute.grade)
