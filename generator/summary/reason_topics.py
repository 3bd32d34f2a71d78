"""Gather a film's sentences under the reasons that they give."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby

from generator.reasons import Reason
from generator.records import GivenReason
from generator.summary.evidence import Evidence, Sentence
from generator.vocabulary import Polarity

_RAREST = 0.02
"""No base rate is taken for lower, or two mentions of a rare reason would outweigh twenty of a common one."""


@dataclass(frozen=True, slots=True)
class ReasonTopic:
    """A reason with all its evidence in order of review id: for the film, or as said of one person."""

    reason: Reason
    evidence: tuple[Evidence, ...]
    review_ids: frozenset[str]
    critics: int
    """How many of its reviews are critics'."""
    weight: float
    """The share of reviews that probably give it, raised by how far that exceeds its base rate."""
    person: str = ""
    topic: str = ""
    """The key of the person's topic."""
    quotes: tuple[Evidence, ...] = ()

    @property
    def id(self) -> str:
        return self.reason.id

    @property
    def label(self) -> str:
        return self.reason.label

    @property
    def side(self) -> Polarity:
        return self.reason.side

    @property
    def reviews(self) -> int:
        return len(self.review_ids)

    @property
    def by_review(self) -> list[tuple[str, list[Evidence]]]:
        """Each review's id with those of its sentences that the site may show, the wholly folded last."""
        shown = (entry for entry in self.evidence if entry.sentence.text)
        reviews = [(key, list(group)) for key, group in groupby(shown, lambda entry: entry.sentence.review)]
        return sorted(reviews, key=lambda review: all(entry.sentence.spoiler for entry in review[1]))


@dataclass(frozen=True, slots=True)
class ReasonCounter:
    """What counting reasons needs to know of a film."""

    reasons: Mapping[str, Reason]
    written: int
    critics: frozenset[str]

    def count(
        self, given: Iterable[tuple[Sentence, GivenReason]], person: str = "", topic: str = ""
    ) -> tuple[ReasonTopic, ...]:
        """The reasons that most reviews give come first."""
        entries: dict[str, dict[tuple[str, int], Evidence]] = defaultdict(dict)
        for sentence, each in given:
            if reason := self.reasons.get(each.reason):
                entries[reason.id][sentence.review, sentence.index] = _evidence(
                    sentence, each, reason, person
                )
        topics = []
        for key, places in entries.items():
            reason, evidence = self.reasons[key], tuple(places[place] for place in sorted(places))
            by_sureness = sorted(evidence, key=lambda entry: entry.probability)
            surest = {entry.sentence.review: entry.probability for entry in by_sureness}
            ids, share = frozenset(surest), math.fsum(surest.values()) / self.written
            weight = share * math.log(math.e + share / max(reason.base_rate, _RAREST))
            topics.append(ReasonTopic(reason, evidence, ids, len(ids & self.critics), weight, person, topic))
        return tuple(sorted(topics, key=lambda each: (-each.reviews, -each.weight, each.id)))


def _evidence(sentence: Sentence, given: GivenReason, reason: Reason, person: str) -> Evidence:
    """The pair to mark is on the reason's side, and holds its word or else is the nearest of its class."""
    agreeing = [pair for pair in sentence.pairs if pair.polarity == reason.side]
    agreeing = [pair for pair in agreeing if pair.person == person] or agreeing
    if not any(pair.opinion[0] <= given.focus < pair.opinion[1] for pair in agreeing):
        agreeing = [pair for pair in agreeing if pair.feature_class == reason.feature_class] or agreeing
    agreeing.sort(key=lambda pair: max(pair.opinion[0] - given.focus, given.focus - pair.opinion[1], 0))
    return Evidence(sentence, reason.side, tuple(agreeing[:1]), given.probability)
