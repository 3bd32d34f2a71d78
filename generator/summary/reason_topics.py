"""Gather a film's sentences under the reasons that they give."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import groupby, islice

from generator.reasons import Reason
from generator.records import NO_FOCUS, GivenReason, Pair, Span
from generator.summary.evidence import Evidence, Sentence
from generator.vocabulary import FeatureClass, Polarity

_RAREST = 0.02
"""No base rate is taken for lower, or two mentions of a rare reason would outweigh twenty of a common one."""
_RARITY = 0.8
"""At 0 only the counts would matter, and every good film would be praised for the same things."""
_WORD = re.compile(r"\w+(?:[-'’]\w+)*")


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
            # One review may give anything by chance, so among few reviews rarity counts for little.
            usual = max(reason.base_rate, _RAREST) + 1 / self.written
            weight = share * (share / usual) ** _RARITY
            topics.append(ReasonTopic(reason, evidence, ids, len(ids & self.critics), weight, person, topic))
        return tuple(sorted(topics, key=lambda each: (-each.reviews, -each.weight, each.id)))


def _evidence(sentence: Sentence, given: GivenReason, reason: Reason, person: str) -> Evidence:
    return Evidence(sentence, reason.side, _marks(sentence, given, reason, person), given.probability)


def _marks(sentence: Sentence, given: GivenReason, reason: Reason, person: str) -> tuple[Pair, ...]:
    """What gives the reason: the pair that holds its word or is all that is said, or else that word."""
    agreeing = [pair for pair in sentence.pairs if pair.polarity == reason.side]
    agreeing.sort(key=lambda pair: (pair.person != person, not _holds(pair.opinion, given)))
    of_its_class = tuple(pair for pair in agreeing if pair.feature_class == reason.feature_class)[:1]
    if given.focus == NO_FOCUS:
        return of_its_class
    rivals = [each for each in sentence.reasons if each.focus != given.focus]
    words = islice((word.span() for word in _WORD.finditer(sentence.text) if word.end() > given.focus), 1)
    for pair in agreeing:
        if _holds(pair.opinion, given) or _holds(pair.feature, given):
            if not any(_holds(pair.opinion, rival) for rival in rivals):
                return (pair,)
            if _holds(pair.opinion, given):
                # Of "slow, corny and loud", each reason has its own word.
                return tuple(replace(pair, opinion=word) for word in words)
    # A verdict on the whole film may stand beside any reason, and need not be it.
    if (
        of_its_class
        and not rivals
        and len(sentence.pairs) == 1
        and reason.feature_class != FeatureClass.OVERALL
    ):
        return of_its_class
    return tuple(Pair(sentence.index, reason.feature_class, reason.side, None, word) for word in words)


def _holds(span: Span | None, given: GivenReason) -> bool:
    return span is not None and span[0] <= given.focus < span[1]
