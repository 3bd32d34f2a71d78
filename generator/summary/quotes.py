"""Choose the sentences that a film's page shows first.

A sentence's grade takes few values, and within a grade the oldest review comes first. So a new review
displaces a quote only by being plainly better.
"""

import datetime
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from generator.summary.evidence import Evidence
from generator.summary.grading import PINNED
from generator.summary.reason_topics import ReasonTopic
from generator.summary.review_page import ReviewPage
from generator.summary.topics import Topic
from generator.vocabulary import FeatureClass, Polarity

_BARS = ((50, 4, 3, 5), (20, 3, 3, 4), (0, 2, 2, 3))
"""From so many reviews: the least grade for a main reason, a side of a divided topic, and any other quote.

The more there is to choose from and the less a quote is needed, the better it must be. A divided topic
needs two, so its bar is the lowest.
"""
_MAIN_SHARE = 0.25
"""Of the reviews, for a reason to be a main one."""
_SURE, _PLAIN = 0.65, 0.9
"""That a sentence belongs in its list: to be quoted at all, and to be preferred for a reason."""
_MINORITY_SHARE = 0.3
"""Of a topic's votes for and against. With so many, the smaller side is quoted too."""
_ALIKE = 0.5
_WORD = re.compile(r"\w{4,}")


class QuotePicker:
    """Quotes for one page, on which no sentence stands twice. What asks first has the first choice."""

    def __init__(self, readings: Sequence[ReviewPage], written: int) -> None:
        self._written = written
        by_age = sorted(readings, key=lambda reading: reading.review.date or datetime.date.max)
        self._age = {reading.review.id: place for place, reading in enumerate(by_age)}
        self._verdicts = {reading.review.id: reading.verdict for reading in readings}
        self._for_reason, self._for_side, self._for_topic = next(
            grades for reviews, *grades in _BARS if written >= reviews
        )
        self._said: list[frozenset[str]] = []
        self._uses: Counter[str] = Counter()

    def for_reason(self, topic: ReasonTopic) -> ReasonTopic:
        def strays(entry: Evidence) -> int:
            # In a list of many complaints, each is only a bystander.
            others = len(entry.sentence.reasons) - 1 + max(0, len(entry.sentence.pairs) - 2)
            return others + (entry.probability < _PLAIN) + _concedes(entry)

        least = self._for_reason if topic.reviews >= _MAIN_SHARE * self._written else self._for_topic
        return replace(topic, quotes=self._keep([self._best(topic.evidence, least, strays)]))

    def for_topic(self, topic: Topic) -> Topic:
        """The larger side first. A divided topic is quoted on both sides or on neither."""

        def strays(entry: Evidence) -> int:
            # "Acting" is better shown by a word on the cast than by one more on its star.
            narrow = topic.feature_class == FeatureClass.ACTING and not topic.person
            aside = 2 * len(entry.pairs) < len(entry.sentence.pairs)
            return aside + (narrow and any(pair.person for pair in entry.pairs))

        votes = topic.votes
        sides = (Polarity.PRO, Polarity.CON) if votes.pro >= votes.con else (Polarity.CON, Polarity.PRO)
        divided = votes.is_contested(_MINORITY_SHARE)
        least = (self._for_side, self._for_side) if divided else (self._for_topic, PINNED)
        plain = [each for each in topic.evidence if each.sentence.grade == PINNED or not _concedes(each)]
        best = [
            self._best((entry for entry in plain if entry.polarity == side), mark, strays)
            for side, mark in zip(sides, least, strict=True)
        ]
        if divided and not all(best):
            best = [entry for entry in best if entry and entry.sentence.grade == PINNED]
        return replace(topic, quotes=self._keep(best))

    def _best(
        self, evidence: Iterable[Evidence], least: int, strays: Callable[[Evidence], int]
    ) -> Evidence | None:
        def order(entry: Evidence) -> tuple[int, int, int]:
            """Each doubt about its place here costs a step, as does each quote that its review has."""
            sentence = entry.sentence
            # Sarcasm and misreadings are mostly found in sentences that go against their review.
            contrary = {self._verdicts[sentence.review], entry.polarity} == {Polarity.PRO, Polarity.CON}
            doubts = contrary + strays(entry)
            return (
                doubts + self._uses[sentence.review] - sentence.grade,
                self._age[sentence.review],
                sentence.index,
            )

        def is_fit(entry: Evidence) -> bool:
            return entry.sentence.grade >= (least if entry.probability >= _SURE else PINNED)

        return next(filter(self._is_new, sorted(filter(is_fit, evidence), key=order)), None)

    def _is_new(self, entry: Evidence) -> bool:
        gist = _gist(entry)
        return entry.sentence.grade == PINNED or not any(
            len(gist & said) >= _ALIKE * len(gist | said) for said in self._said
        )

    def _keep(self, entries: Iterable[Evidence | None]) -> tuple[Evidence, ...]:
        kept: dict[tuple[str, int], Evidence] = {}
        for entry in filter(None, entries):
            kept.setdefault((entry.sentence.review, entry.sentence.index), entry)
            self._said.append(_gist(entry))
            self._uses[entry.sentence.review] += 1
        return tuple(kept.values())


def _concedes(entry: Evidence) -> bool:
    return any(pair.polarity != entry.polarity for pair in entry.sentence.pairs)


def _gist(entry: Evidence) -> frozenset[str]:
    return frozenset(_WORD.findall(entry.sentence.text.lower()))
