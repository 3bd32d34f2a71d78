"""What an import understood and did, for the command line to print."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(slots=True)
class Cases:
    """How often something happened, and where first."""

    count: int
    line: int | None
    example: str = ""


@dataclass(slots=True)
class TableReport:
    path: Path
    may_be_private: bool = False
    """It holds private entries too, and does not mark them."""
    understood: dict[str, str] = field(default_factory=dict)
    """For each role, the column or whatever else was taken for it."""
    left_out: list[str] = field(default_factory=list)
    """The other columns."""
    outcomes: Counter[str] = field(default_factory=Counter)
    """Reviews "added", "updated" and "already there"."""
    skipped: dict[str, Cases] = field(default_factory=dict)
    noticed: dict[str, Cases] = field(default_factory=dict)

    def skip(self, reason: str, line: int | None = None, count: int = 1) -> None:
        self.skipped.setdefault(reason, Cases(0, line)).count += count

    def notice(self, what: str, line: int | None, example: str = "") -> None:
        self.noticed.setdefault(what, Cases(0, line, example)).count += 1


@dataclass(slots=True)
class Report:
    tables: list[TableReport] = field(default_factory=list)
    """Those that held reviews."""
    facts: list[tuple[Path, str, int]] = field(default_factory=list)
    """For each file of titles or credits: which it holds, and how many of the films it covers."""
    new_films: list[tuple[str, str]] = field(default_factory=list)
    """Each with its folder."""
    completed_films: list[tuple[str, str]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    kept_apart: list[tuple[str, str]] = field(default_factory=list)
    """Titles without a year, each with the film that it may be, or may be remade as."""
    nameless: list[str] = field(default_factory=list)
    """The IMDb ids of the films that have no title yet."""
    starts_republishing: bool = False
    """A film got its first imported reviews, and the site would show them whole."""

    @property
    def added(self) -> int:
        return sum(table.outcomes["added"] for table in self.tables)
