"""Precision, recall and F, and tables of figures."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Score:
    """Counts that add up across reviews."""

    right: int = 0
    found: int = 0
    labelled: int = 0

    @classmethod
    def of(cls, found: Set[object], labelled: Set[object]) -> "Score":
        return cls(len(found & labelled), len(found), len(labelled))

    def __add__(self, other: "Score") -> "Score":
        return Score(self.right + other.right, self.found + other.found, self.labelled + other.labelled)

    @property
    def precision(self) -> float:
        return self.right / max(self.found, 1)

    @property
    def recall(self) -> float:
        return self.right / max(self.labelled, 1)

    @property
    def f(self) -> float:
        return 2 * self.right / max(self.found + self.labelled, 1)

    def __str__(self) -> str:
        return f"P {self.precision:.3f}  R {self.recall:.3f}  F {self.f:.3f}  of {self.labelled}"


def table(title: str, rows: Iterable[Sequence[object]]) -> str:
    """A title over rows of cells, in columns."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)
    return "\n  ".join([title, *lines]) + "\n"
