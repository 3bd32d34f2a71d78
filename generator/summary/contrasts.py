"""Reasons that one group of a film's reviews gives clearly more often than another."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator.summary.charts import Period
from generator.summary.reason_topics import ReasonTopic
from generator.summary.review_page import ReviewPage
from generator.summary.tally import LEAST_VOTES

_CLEAR = 3
"""Standard errors. A film has dozens of reasons, so the usual two would find some in any split."""
_LEAST_GAP = 0.1
_LEAST_REVIEWS = 8
_MOST = 3


class Contrast(NamedTuple):
    """`first` of the `first_base` reviews in one group give a reason, and `second` of those in the other."""

    reason: ReasonTopic
    first: int
    first_base: int
    second: int
    second_base: int

    @property
    def more_in_second(self) -> bool:
        return self.second * self.first_base > self.first * self.second_base


class Trend(NamedTuple):
    """Reasons among the reviews before a date, and among those since."""

    since: str = ""
    changes: tuple[Contrast, ...] = ()


def contrasts(
    reasons: Sequence[ReasonTopic], first: Iterable[ReviewPage], second: Iterable[ReviewPage]
) -> tuple[Contrast, ...]:
    """The clearest first. Long reviews give more of every reason, so one must also stand out among them."""
    groups = _read(first), _read(second)
    sizes = [len(group) for group in groups]
    hits = [[len(topic.review_ids & group) for group in groups] for topic in reasons]
    all_given = [sum(column) for column in zip(*hits, strict=True)]
    if min(sizes) < LEAST_VOTES or not all(all_given):
        return ()
    found = []
    for topic, (one, other) in zip(reasons, hits, strict=True):
        among_reviews, among_reasons = _gap(one, other, *sizes), _gap(one, other, *all_given)
        clarity = min(abs(among_reviews), abs(among_reasons)) if among_reviews * among_reasons > 0 else 0
        wide = abs(one / sizes[0] - other / sizes[1]) >= _LEAST_GAP
        if clarity >= _CLEAR and wide and one + other >= _LEAST_REVIEWS:
            found.append((clarity, Contrast(topic, one, sizes[0], other, sizes[1])))
    return tuple(each for _, each in sorted(found, key=lambda each: -each[0])[:_MOST])


def trend(reasons: Sequence[ReasonTopic], periods: Sequence[Period]) -> Trend:
    """Split at the step that comes nearest to halving the reviews."""
    if len(periods) < 2:
        return Trend()
    sizes = [len(_read(period.readings)) for period in periods]
    cut = min(range(1, len(sizes)), key=lambda cut: (abs(sum(sizes[:cut]) - sum(sizes[cut:])), -cut))
    before, since = (
        [reading for period in part for reading in period.readings] for part in (periods[:cut], periods[cut:])
    )
    return Trend(periods[cut].since, contrasts(reasons, before, since))


def _read(readings: Iterable[ReviewPage]) -> frozenset[str]:
    return frozenset(each.review.id for each in readings if each.has_text and each.english)


def _gap(one: int, other: int, one_base: int, other_base: int) -> float:
    """The difference of two shares, in standard errors."""
    pooled = (one + other) / (one_base + other_base)
    error = math.sqrt(pooled * (1 - pooled) * (1 / one_base + 1 / other_base))
    return (one / one_base - other / other_base) / error if error else 0
