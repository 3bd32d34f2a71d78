"""A sentence as pages show it, and as an entry of a list."""

from dataclasses import dataclass

from generator.records import GivenReason, Pair
from generator.vocabulary import Polarity


@dataclass(frozen=True, slots=True)
class Sentence:
    """A sentence of a review, with its counted pairs and reasons."""

    review: str
    index: int
    text: str
    """Empty if the site may not show it."""
    pairs: tuple[Pair, ...] = ()
    spoiler: bool = False
    """It is folded wherever it stands."""
    near_spoiler: bool = False
    """It is a spoiler or too likely to be one, and so is never shown first."""
    reasons: tuple[GivenReason, ...] = ()
    spoiling: float = 0.0
    """The probability that it gives the plot away, whatever the reviewer says of that."""
    grade: int = 0
    """How good a quote it is, in the coarse steps of `grading`. At 0 it is never quoted."""
    quotation: bool = False
    """The words are someone else's."""

    @property
    def is_evidence(self) -> bool:
        return bool(self.pairs or self.reasons)


@dataclass(frozen=True, slots=True)
class Evidence:
    """One entry of a list: a sentence, and those of its pairs that put it there."""

    sentence: Sentence
    polarity: Polarity
    pairs: tuple[Pair, ...]
    probability: float = 1.0
    """That it belongs in this list."""
