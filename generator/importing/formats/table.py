"""The one shape that every export is read into."""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

from generator.errors import InputError
from generator.importing.headers import film_in_header, is_known, plain
from generator.text.missing import is_no_value

Row = dict[str, Any]
"""Cells by header: text, or from JSON and spreadsheets also numbers, dates and lists."""
Rows = Iterator[tuple[int, Row]]
"""Each with its line, or its place in the file."""

SAMPLE_ROWS = 1000
ROWS_ABOVE_HEADER = 30
NAMED_AFTER = "film name"
"""The column for the film that a text file or its folder is named after."""
ENDS_EARLY, MARKDOWN = "\0ends early", "\0markdown"
"""Marks on a row, and no headers: the file ends in it without a line end; its text is Markdown."""


@dataclass(frozen=True, slots=True)
class Table:
    path: Path
    """As the user knows it, also for a file inside an archive."""
    headers: tuple[str, ...]
    sample: tuple[Row, ...]
    """The first rows, by which the columns are recognised."""
    rows: Callable[[], Rows]
    """Streams the whole table, as often as it is called."""
    rows_starting_with: Callable[[Container[str]], Rows] | None = None
    """Where the format allows it: only the rows with one of these first cells, much faster."""
    from_file_names: bool = False
    """Its ids and titles are the names of files and folders."""
    sheet: str = ""
    """Of a workbook or a database that has several. It is also the last part of `path`."""
    left_out: Mapping[str, int] = field(default_factory=dict)
    """How many files gave no row, by cause."""

    @property
    def file_name(self) -> str:
        return (self.path.parent if self.sheet else self.path).name

    @property
    def lone_header(self) -> str:
        """Of a table that has one column with a name."""
        named = [header for header in self.headers if not header.startswith("(column ")]
        return named[0] if len(named) == 1 else ""

    def header(self, *names: str) -> str:
        """The column that has one of these names, in any spelling; "" if there is none."""
        exact = [name for name in names if name in self.headers]
        alike = [h for name in names if plain(name) for h in self.headers if plain(h) == plain(name)]
        return next(iter(exact + alike), "")

    def values(self, header: str) -> list[str]:
        """The sample's cells that say something."""
        return [text for row in self.sample if (text := cell(row, header))]


def sampled(path: Path, rows: Callable[[], Rows]) -> Table:
    sample = tuple(row for _, row in islice(rows(), SAMPLE_ROWS))
    headers = {header: None for row in sample for header in row}
    return Table(path, tuple(h for h in headers if h not in (ENDS_EARLY, MARKDOWN)), sample, rows)


def written(row: Row, header: str | None) -> str:
    """A cell as text, without outer spaces."""
    value = row.get(header) if header else None
    if isinstance(value, str):
        return value.strip()
    if value is None or value != value or isinstance(value, list | dict | bytes):
        return ""
    # Spreadsheets and data frames turn 17 into 17.0.
    return str(value).removesuffix(".0")


def cell(row: Row, header: str | None) -> str:
    """A cell as text, or "" for the many ways of writing that it is empty."""
    text = written(row, header)
    return "" if len(text) < 10 and is_no_value(text) else text


def is_number(text: str) -> bool:
    return bool(re.fullmatch(r"-?[\d.,]+", text))


def find_header(rows: Sequence[Sequence[str]], named: Iterable[str]) -> tuple[int, int]:
    """How many names of columns the likeliest header holds, and its index. Titles may stand above it."""
    wanted = {plain(header) for header in named if header}
    scores = [sum(plain(text) in wanted or is_known(text) for text in row if len(text) < 60) for row in rows]
    widths = [sum(map(bool, map(str.strip, row))) for row in rows]
    usual = max(filter(None, widths), key=lambda width: (widths.count(width), width), default=0)
    # A title is narrower than the table; a row of reviews is not, so the header is not below one.
    # A data frame's index has no name.
    nameless = [len(row) == usual > 1 and not row[0] for row in rows]
    first_full = next((n for n, width in enumerate(widths) if width + nameless[n] >= usual), 0)
    best = max(range(len(rows)), key=lambda n: (scores[n], widths[n] if scores[n] else 0), default=0)
    is_likely = bool(rows) and scores[best] > (best > first_full and usual > 1)
    if is_likely and (usual == 1 or widths[best] > 1 or (len(rows[best]) > 1 and rows[best][-1])):
        return scores[best], best
    lone = (n for n, row in enumerate(rows) if usual == 1 and film_in_header("".join(row).strip()))
    return 0, max(islice(lone, 1), default=first_full)


def keyed_rows(path: Path, header: Sequence[str], records: Iterable[tuple[int, Sequence[Any]]]) -> Rows:
    """Rows of cells under their headers, without empty rows and repeats of the header."""
    headers, width, repeat = unique_headers(header), len(header), list(header)
    for line, cells in records:
        if len(cells) > width and any(map(_is_filled, cells[width:])):
            problem = f"the row has {len(cells)} cells, and the header {width}."
            raise InputError(f"{problem} Put quotes round text that holds the separator.", path, line)
        if any(map(_is_filled, cells)) and cells != repeat:
            yield line, dict(zip(headers, cells, strict=False))


def unique_headers(header: Sequence[str]) -> tuple[str, ...]:
    names: dict[str, None] = {}
    for number, text in enumerate(header, 1):
        name = " ".join(text.split())
        names[name if name and name not in names else f"{name} (column {number})".strip()] = None
    return tuple(names)


def _is_filled(value: object) -> bool:
    return value is not None and value != "" and not (isinstance(value, str) and value.isspace())
