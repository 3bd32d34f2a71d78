"""The five tables together."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

from generator.exporting.csv_files import as_lines, write_tables
from generator.exporting.rows import EvidenceRow, FilmRow, ReasonRow, ReviewRow, TopicRow
from generator.wording import counted

_MOST_PRINTED = 10


@dataclass(frozen=True, repr=False)
class Tables:
    """Lists of named tuples, joined by `movie` and `review`. `pandas.DataFrame(tables.reasons)` takes one."""

    films: list[FilmRow] = field(default_factory=list)
    reviews: list[ReviewRow] = field(default_factory=list)
    evidence: list[EvidenceRow] = field(default_factory=list)
    reasons: list[ReasonRow] = field(default_factory=list)
    topics: list[TopicRow] = field(default_factory=list)

    def write(self, out: str | PathLike[str]) -> None:
        """Write the CSV files of `sitegen export` into a folder."""
        write_tables([as_lines(self)], Path(out).expanduser())

    def __repr__(self) -> str:
        lines = [f"{film.title}: {_standing(film)}" for film in self.films[:_MOST_PRINTED]]
        if len(self.films) > _MOST_PRINTED:
            lines.append(f"… and {len(self.films) - _MOST_PRINTED:,} more")
        return "\n".join([*lines, self._sizes()])

    def _sizes(self) -> str:
        return f"Rows: {', '.join(f'.{name} {len(rows):,}' for name, rows in vars(self).items())}"


class Analysis(Tables):
    """The tables of one film. `reviews` has a row for each text, in the order given."""

    @property
    def film(self) -> FilmRow:
        return self.films[0]

    @property
    def summary(self) -> str:
        """What the reviews add up to, as a film's page would open."""
        return self.film.summary

    def __repr__(self) -> str:
        heading = f"{self.film.title or 'Untitled'}: {_standing(self.film)}"
        return "\n".join(filter(None, [heading, self.summary, *self._leading_reasons(), self._sizes()]))

    def _leading_reasons(self) -> Iterator[str]:
        for topic in [topic for topic in self.topics if topic.kind == "reason"][:_MOST_PRINTED]:
            yield f"  {'+' if topic.pro_reviews else '-'} {topic.label}: {counted(topic.reviews, 'review')}"


def joined(parts: Iterable[Mapping[str, list[Any]]]) -> Tables:
    """Each part holds rows by their table's name."""
    whole = Tables()
    for part in parts:
        for name, rows in part.items():
            getattr(whole, name).extend(rows)
    return whole


def _standing(film: FilmRow) -> str:
    return f"{film.pro:,} of {counted(film.reviews, 'review')} liked it"
