"""SQLite files, each table by itself."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial

from generator.errors import InputError
from generator.importing.formats.files import Export
from generator.importing.formats.table import Row, Rows, Table, sampled
from generator.importing.headers import rank

DATABASE_SUFFIXES = (".db", ".sqlite", ".sqlite3")


def read_database(export: Export) -> Iterator[Table]:
    listed = _rows(export, "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'")
    queries = {row["name"]: 'SELECT * FROM "{}"'.format(row["name"].replace('"', '""')) for _, row in listed}
    # A table of members has ids and names, as one of films has.
    of_members = [queries.pop(name) for name in [*queries] if rank(name.rstrip("sS"), "writer") is not None]
    members = {row.get("id"): row for query in of_members for _, row in _rows(export, query)}
    for name, query in queries.items():
        table = sampled(export.path, partial(_with_members, export, query, members))
        yield replace(table, path=export.path / name, sheet=name) if len(queries) > 1 else table


def _with_members(export: Export, query: str, members: dict[object, Row]) -> Rows:
    """Their names are read only to keep them out."""
    for number, row in _rows(export, query):
        member = next((members.get(row[key], {}) for key in row if rank(key, "writer-id") is not None), {})
        yield number, {f"member {key}": member[key] for key in member if key.lower().endswith("name")} | row


def _rows(export: Export, query: str) -> Rows:
    try:
        with closing(sqlite3.connect(f"{export.location.resolve().as_uri()}?mode=ro", uri=True)) as database:
            database.row_factory = sqlite3.Row
            yield from enumerate(map(dict, database.execute(query)), 1)
    except sqlite3.Error as error:
        raise InputError(f"cannot be read as SQLite: {error}. Export it as CSV.", export.path) from None
