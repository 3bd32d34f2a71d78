"""Gather a film's sentences under what they judge: a class, a person in one job, or an attribute."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from generator.records import Pair
from generator.summary.tally import Tally, tally, votes
from generator.text.slugs import slugify
from generator.vocabulary import POLARITIES, FeatureClass, Polarity


class ClassNames(NamedTuple):
    """What readers see in place of a class's code."""

    key: str
    label: str
    phrase: str
    job: str = ""


NAMES = {
    FeatureClass.OVERALL: ClassNames("overall", "Overall", "the film as a whole"),
    FeatureClass.STORY: ClassNames("story", "Story", "the story"),
    FeatureClass.CHARACTERS: ClassNames("characters", "Characters", "the characters"),
    FeatureClass.VISUALS: ClassNames("visuals", "Visuals", "the visuals"),
    FeatureClass.MUSIC: ClassNames("music", "Music", "the music"),
    FeatureClass.EFFECTS: ClassNames("effects", "Special effects", "the effects"),
    FeatureClass.ACTING: ClassNames("acting", "Acting", "the acting", "Actor"),
    FeatureClass.DIRECTION: ClassNames("direction", "Direction", "the direction", "Director"),
    FeatureClass.WRITERS: ClassNames("writers", "Writers", "the writers", "Writer"),
    FeatureClass.PRODUCERS: ClassNames("producers", "Producers", "the producers", "Producer"),
    FeatureClass.MUSICIANS: ClassNames("musicians", "Musicians", "the musicians", "Musician"),
    FeatureClass.CREW: ClassNames("crew", "Crew", "the crew", "Crew"),
}


def class_label(feature_class: FeatureClass) -> str:
    """A class in plain words: "Music" for MS."""
    return NAMES[feature_class].label


def topic_key(feature_class: FeatureClass, person: str | None = None) -> str:
    """A topic's name in URLs."""
    key = NAMES[feature_class].key
    return f"{key}-{slugify(person)}" if person else key


@dataclass(frozen=True, slots=True)
class Sentence:
    """A sentence of a counted review, with its counted pairs."""

    review: str
    index: int
    text: str
    """Empty if the site may not show it."""
    pairs: tuple[Pair, ...] = ()
    spoiler: bool = False
    near_spoiler: bool = False
    """It is a spoiler or stands close to one, and so is never shown first."""


@dataclass(frozen=True, slots=True)
class Evidence:
    """One entry of a list: a sentence, and those of its pairs that put it there."""

    sentence: Sentence
    polarity: Polarity
    pairs: tuple[Pair, ...]


@dataclass(frozen=True, slots=True)
class Topic:
    """Something judged, with all its evidence in order of review id."""

    key: str
    label: str
    evidence: tuple[Evidence, ...]
    sentences: Tally
    votes: Tally
    feature_class: FeatureClass | None = None
    """None for an attribute."""
    person: str = ""
    character: str = ""
    person_slug: str = ""
    """Empty unless the person has a page."""
    grade: str = ""
    """An attribute's: poor, mixed or good."""
    quotes: tuple[Evidence, ...] = ()


def make_topic(key: str, label: str, judged: Iterable[tuple[Sentence, Pair]]) -> Topic:
    """Count each sentence once for each polarity that it holds, and each review's vote once."""
    entries: dict[tuple[str, int, int], list[tuple[Sentence, Pair]]] = defaultdict(list)
    for sentence, pair in judged:
        entries[sentence.review, sentence.index, POLARITIES.index(pair.polarity)].append((sentence, pair))
    evidence = tuple(
        Evidence(entry[0][0], entry[0][1].polarity, tuple(pair for _, pair in entry))
        for entry in (entries[place] for place in sorted(entries))
    )
    by_review = groupby(evidence, key=lambda entry: entry.sentence.review)
    cast = votes((entry.polarity for entry in group) for _, group in by_review)
    return Topic(key, label, evidence, tally(entry.polarity for entry in evidence), cast)
