"""SQLite files, each table by itself."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial

from generator.errors import InputError
from generator.importing.formats.files import Export
from generator.importing.formats.table import Rows, Table, sampled
from generator.importing.headers import rank

DATABASE_SUFFIXES = (".db", ".sqlite", ".sqlite3")


def read_database(export: Export) -> Iterator[Table]:
    listed = _rows(export, "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'")
    # A table of members has ids and names, as one of films has.
    names = [row["name"] for _, row in listed if rank(row["name"].rstrip("sS"), "writer") is None]
    for name in names:
        rows = partial(_rows, export, 'SELECT * FROM "{}"'.format(name.replace('"', '""')))
        yield (
            replace(sampled(export.path / name, rows), sheet=name)
            if names[1:]
            else sampled(export.path, rows)
        )


def _rows(export: Export, query: str) -> Rows:
    try:
        with closing(sqlite3.connect(f"{export.location.resolve().as_uri()}?mode=ro", uri=True)) as database:
            database.row_factory = sqlite3.Row
            yield from enumerate(map(dict, database.execute(query)), 1)
    except sqlite3.Error as error:
        raise InputError(f"cannot be read as SQLite: {error}. Export it as CSV.", export.path) from None
