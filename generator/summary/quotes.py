"""Choose the sentences that a movie page shows first.

A sentence's grade depends on its own review alone and takes few values, and within a grade the oldest
review comes first. So a new review displaces a quote only by being plainly better.
"""

import datetime
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from generator.summary.quotability import grade
from generator.summary.review_page import ReviewPage
from generator.summary.topics import Evidence, Topic
from generator.vocabulary import FeatureClass, Polarity

_ANY, _FAIR, _GOOD = 1, 3, 4
"""Least grades. The less a quote is needed, the better it must be."""
_MINORITY_SHARE = 0.12
"""The other side is quoted if it holds this share of the votes."""
_REUSE_COST = 2
"""The grades that a sentence loses for each quote that its review already has on the page."""
_ALIKE = 0.5
_WORD = re.compile(r"\b(?!(?:this|that|with|have|film|movie|very|really|just|were|from|ever|been)\b)\w{4,}")


def with_quotes(topics: Sequence[Topic], readings: Sequence[ReviewPage]) -> list[Topic]:
    """The topics of one page with their quotes, no sentence twice, the larger side first."""
    page = _Page(topics, readings)
    # Each gets one before any gets two. People and the later classes have the least to choose from.
    by_need = sorted(topics, key=lambda topic: (bool(topic.person), bool(topic.votes.verdict)))
    for topic in reversed(by_need):
        page.add(topic, _sides(topic)[0], _ANY)
    for topic in topics:
        if topic.votes.verdict and not topic.person:
            page.add(topic, _sides(topic)[0], _GOOD)
        contested = min(topic.votes.pro, topic.votes.con) >= _MINORITY_SHARE * topic.votes.total
        # The minority is never quoted alone, which would misreport the majority.
        if contested and (page.quotes[topic.key] or topic.votes.vote == Polarity.NEU):
            page.add(topic, _sides(topic)[1], _FAIR)
    return [replace(topic, quotes=tuple(page.quotes[topic.key])) for topic in topics]


class _Page:
    """The quotes chosen so far."""

    def __init__(self, topics: Sequence[Topic], readings: Sequence[ReviewPage]) -> None:
        by_age = sorted(readings, key=lambda reading: reading.review.date or datetime.date.max)
        verdicts = {reading.review.id: reading.verdict for reading in readings}
        self._age = {reading.review.id: place for place, reading in enumerate(by_age)}
        self._graded = {
            topic.key: [(grade(each, verdicts[each.sentence.review]), each) for each in topic.evidence]
            for topic in topics
        }
        self._said: list[frozenset[str]] = []
        self._uses: Counter[str] = Counter()
        self.quotes: dict[str, list[Evidence]] = {topic.key: [] for topic in topics}

    def add(self, topic: Topic, polarity: Polarity, least: int) -> None:
        """Quote the topic's best sentence on this side that says something new, if it has one."""

        def order(graded: tuple[int, Evidence]) -> tuple[int, int]:
            mark, evidence = graded
            review = evidence.sentence.review
            # "Acting" is better shown by a word on the cast than by one more on its star.
            narrow = topic.feature_class == FeatureClass.ACTING and any(
                pair.person for pair in evidence.pairs
            )
            return _REUSE_COST * self._uses[review] + narrow - mark, self._age[review]

        fit = [(mark, each) for mark, each in self._graded[topic.key] if mark >= least]
        for _, evidence in sorted(fit, key=order):
            if evidence.polarity == polarity and self._is_new(evidence, topic):
                self.quotes[topic.key].append(evidence)
                self._said.append(_gist(evidence))
                self._uses[evidence.sentence.review] += 1
                return

    def _is_new(self, evidence: Evidence, topic: Topic) -> bool:
        gist, points = _gist(evidence), _points(evidence) - {topic.person}
        return not any(len(gist & said) >= _ALIKE * len(gist | said) for said in self._said) and not any(
            quote.sentence.review == evidence.sentence.review or points & _points(quote)
            for quote in self.quotes[topic.key]
        )


def _sides(topic: Topic) -> tuple[Polarity, Polarity]:
    return (
        (Polarity.PRO, Polarity.CON) if topic.votes.pro >= topic.votes.con else (Polarity.CON, Polarity.PRO)
    )


def _points(evidence: Evidence) -> set[str]:
    """The opinion words, and the actors: one of them should not speak for the whole cast."""
    opinions = {evidence.sentence.text[slice(*pair.opinion)].lower() for pair in evidence.pairs}
    return opinions | {
        pair.person for pair in evidence.pairs if pair.person and pair.feature_class == FeatureClass.ACTING
    }


def _gist(evidence: Evidence) -> frozenset[str]:
    return frozenset(_WORD.findall(evidence.sentence.text.lower()))
