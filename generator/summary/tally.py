"""Counts for, against and in between, and the verdict that they support."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from generator.vocabulary import Polarity

LEAST_VOTES = 5
"""Below this there is no verdict and no place in a ranking."""
_Z = 1.96


class Tally(NamedTuple):
    """A count of sentences, or of reviews' votes. Among votes, `neu` holds the mixed ones too."""

    pro: int = 0
    con: int = 0
    neu: int = 0

    @property
    def total(self) -> int:
        return self.pro + self.con + self.neu

    @property
    def percent(self) -> int:
        """The share in favour."""
        return percent(self.pro, self.total)

    @property
    def percent_mixed(self) -> int:
        return percent(self.neu, self.total)

    @property
    def vote(self) -> Polarity:
        """How a review with these sentences votes: with most of them, and mixed on a tie."""
        if self.pro > max(self.con, self.neu):
            return Polarity.PRO
        return Polarity.CON if self.con > max(self.pro, self.neu) else Polarity.NEU

    @property
    def verdict(self) -> str:
        """What these votes say: loved, liked, divided, middling, disliked, panned, or nothing if too few."""
        if self.total < LEAST_VOTES:
            return ""
        # From the shares as pages print them, so that the same figures never get two verdicts.
        pro, neu = self.percent, self.percent_mixed
        con = 100 - pro - neu
        if abs(pro - con) >= 70:
            return "loved" if pro > con else "panned"
        fewer, more = sorted((pro, con))
        if more <= neu:
            return "middling"
        if more - fewer >= 30 or more >= max(50, 2 * fewer):
            return "liked" if pro > con else "disliked"
        return "divided" if 2 * fewer > more else "middling"

    def is_contested(self, share: float) -> bool:
        """Whether the smaller side holds this share of the votes that take a side."""
        return min(self.pro, self.con) >= max(1, share * (self.pro + self.con))


def percent(part: int, whole: int) -> int:
    """Rounding never claims all or none."""
    if part in (0, whole):
        return 100 if part else 0
    return min(99, max(1, int(100 * part / whole + 0.5)))


def tally(polarities: Iterable[str]) -> Tally:
    """Count PRO, CON and NEU."""
    listed = list(polarities)
    return Tally(listed.count(Polarity.PRO), listed.count(Polarity.CON), listed.count(Polarity.NEU))


def votes(by_review: Iterable[Iterable[str]]) -> Tally:
    """Count one vote for each review, from the polarities of its sentences."""
    return tally(tally(polarities).vote for polarities in by_review)


def add_up(tallies: Iterable[Tally]) -> Tally:
    """The sum of several tallies."""
    return Tally(*map(sum, zip(*tallies, strict=True)))


def lower_bound(hits: int, total: int) -> float:
    """The low end of Wilson's 95% interval for a share, so that 5 of 5 stays behind 180 of 200."""
    spread = _Z * math.sqrt(hits * (total - hits) / total + _Z * _Z / 4)
    return (hits + _Z * _Z / 2 - spread) / (total + _Z * _Z)
