"""Gather a film's sentences under what they judge: a class, a person in one job, or an attribute."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from generator.records import Pair
from generator.summary.evidence import Evidence, Sentence
from generator.summary.reason_topics import ReasonTopic
from generator.summary.tally import Tally, tally, votes
from generator.text.slugs import slugify
from generator.vocabulary import POLARITIES, FeatureClass, Polarity

_MOST_LEADING = 2
_LEADING_SHARE = 0.08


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
    reasons: tuple[ReasonTopic, ...] = ()
    """Those of a class, or those said of a person. The most given come first."""

    @property
    def leading(self) -> tuple[ReasonTopic, ...]:
        """The few reasons that enough of the reviews with an opinion give."""
        least = max(2, _LEADING_SHARE * self.votes.total)
        return tuple(reason for reason in self.reasons[:_MOST_LEADING] if reason.reviews >= least)


def make_topic(key: str, label: str, judged: Iterable[tuple[Sentence, Pair]]) -> Topic:
    """Count each sentence once for each polarity that it holds, and each review's vote once."""
    entries: dict[tuple[str, int, int], list[tuple[Sentence, Pair]]] = defaultdict(list)
    for sentence, pair in judged:
        entries[sentence.review, sentence.index, POLARITIES.index(pair.polarity)].append((sentence, pair))
    evidence = tuple(_evidence(entries[place]) for place in sorted(entries))
    return Topic(key, label, evidence, tally(entry.polarity for entry in evidence), votes_of(evidence))


def votes_of(evidence: Iterable[Evidence]) -> Tally:
    """One vote for each review."""
    by_review: dict[str, set[tuple[int, Polarity]]] = defaultdict(set)
    for entry in evidence:
        by_review[entry.sentence.review].add((entry.sentence.index, entry.polarity))
    return votes((polarity for _, polarity in judged) for judged in by_review.values())


def _evidence(judged: list[tuple[Sentence, Pair]]) -> Evidence:
    pairs = tuple(pair for _, pair in judged)
    return Evidence(judged[0][0], pairs[0].polarity, pairs, max(pair.probability for pair in pairs))
