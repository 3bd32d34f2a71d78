"""CSV and TSV."""

import csv
import re
from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from generator.errors import InputError
from generator.importing.formats.files import MOST_ROW_CHARACTERS, Export
from generator.importing.formats.table import (
    ENDS_EARLY,
    ROWS_ABOVE_HEADER,
    SAMPLE_ROWS,
    Rows,
    Table,
    find_header,
    keyed_rows,
    sampled,
    unique_headers,
)

Dialect = dict[str, Any]

_SEPARATORS = ",\t;|"
_HEAD_LINES = 2 * SAMPLE_ROWS
_LONE_QUOTE = re.compile(r'[^\t\n"\\]"[^\t\n"]')
_CUT_IN_QUOTES = "unexpected end of data"


def read_delimited(export: Export, named: Iterable[str]) -> Table:
    """`named` are headers that the user says are there."""
    csv.field_size_limit(MOST_ROW_CHARACTERS)
    head = list(islice(export.lines(), _HEAD_LINES))
    if "\0" in "".join(head[:1]):
        raise InputError("is not text. Save it as CSV, JSON or xlsx.", export.path)
    separator, index, header = _layout(head, tuple(named))
    dialect = _dialect(head, separator, header)

    def rows() -> Rows:
        last = [""]
        records = islice(_records(export, dialect, last), index + 1, None)
        if len(header) == 1:  # A list of reviews, whose commas nobody thought of quoting.
            records = ((line, [separator.join(cells).rstrip(separator)]) for line, cells in records)  # type: ignore[assignment]
        for line, row in keyed_rows(export.path, header, records):
            yield line, row if last[0].endswith("\n") else row | {ENDS_EARLY: True}

    def rows_starting_with(keys: Container[str]) -> Rows:
        with export.open() as file:
            kept = (numbered for numbered in enumerate(file, 1) if numbered[1].partition("\t")[0] in keys)
            records = ((number, line.rstrip("\n").split("\t")) for number, line in kept)
            yield from keyed_rows(export.path, header, records)

    shortcut = rows_starting_with if dialect.get("quoting") == csv.QUOTE_NONE else None
    return replace(sampled(export.path, rows), headers=unique_headers(header), rows_starting_with=shortcut)


def _layout(head: list[str], named: tuple[str, ...]) -> tuple[str, int, list[str]]:
    """The separator under which a row reads most like a header, and that row with its index."""
    layouts = []
    for separator in _SEPARATORS:
        reader = csv.reader(head, delimiter=separator, skipinitialspace=True)
        rows = list(islice(reader, ROWS_ABOVE_HEADER)) or [[]]
        known, index = find_header(rows, named)
        width, below = len(rows[index]), [len(row) for row in rows[index + 1 :] if row]
        is_grid = width > 1 and below.count(width) >= max(2, 0.8 * len(below))
        layouts.append(((known > 1, is_grid, known, width), (separator, index, rows[index])))
    return max(layouts, key=lambda layout: layout[0])[1]


def _dialect(head: list[str], separator: str, header: list[str]) -> Dialect:
    quoted = {"delimiter": separator, "strict": True, "skipinitialspace": len(header) > 1}
    unquoted = {"delimiter": separator, "quoting": csv.QUOTE_NONE}
    # A program that quotes would have doubled a quote in the middle of a cell. IMDb's dumps never quote.
    is_dump = header[:1] in (["tconst"], ["nconst"]) and not any('""' in line for line in head)
    if separator == "\t" and (is_dump or any(map(_LONE_QUOTE.search, head))):
        return unquoted
    dialects = [quoted, quoted | {"escapechar": "\\"}, *([unquoted] if separator == "\t" else [])]
    return next((dialect for dialect in dialects if _reads(head, dialect)), quoted)


def _reads(head: list[str], dialect: Dialect) -> bool:
    try:
        list(csv.reader(head, **dialect))
    except csv.Error as error:
        return str(error) == _CUT_IN_QUOTES and len(head) == _HEAD_LINES
    return True


def _records(export: Export, dialect: Dialect, last: list[str]) -> Iterator[tuple[int, list[str]]]:
    """`last` is kept at the line that was read last."""

    def lines() -> Iterator[str]:
        for last[0] in export.lines():
            yield last[0]

    reader, line = csv.reader(lines(), **dialect), 1
    with suppress(csv.Error):
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
        return
    problem = 'a quote in this row is never closed, or not doubled. Inside quotes, write " as "".'
    raise InputError(problem, export.path, line)
