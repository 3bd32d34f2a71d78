"""Tables with a row a film or a reviewer, whose reviews are a list in one cell."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from generator.errors import InputError
from generator.importing.formats.documents import flatten, literal
from generator.importing.formats.table import Row, Rows, Table, sampled
from generator.importing.headers import CREDIT_ROLES, LIST_NAME, headers_for, plain, rank
from generator.importing.sites.columns import film_columns
from generator.importing.sites.known import Site

# Names for a film's columns that a review's own do not have.
_CARRIED = {"film": "movie title", "year": "movie year", "film-id": "movie id"}
_CARRIED |= {"imdb-id": "imdb id", "tmdb-id": "tmdb id", "directors": "directors"}
# Who wrote the reviews, and whether they were public.
_SHARED = ("writer", "private", "public", "status")


def list_in(value: Any) -> list[Any] | None:
    if isinstance(value, str) and value.startswith("[") and value.rstrip().endswith("]"):
        value = literal(value)
    return value if isinstance(value, list) else None


def nested_reviews(table: Table, named: str | None) -> Table | None:
    """A row a review, if the table keeps them in lists. `named` is the user's word for the text column."""
    for header in table.headers:
        # TMDB appends reviews to a film's details as {"reviews": {"results": […]}}.
        is_text = any(rank(part, "text") is not None for part in header.split("."))
        if not is_text and (not named or plain(header) != plain(named)):
            continue
        filled = [row[header] for row in table.sample[:20] if row.get(header)]
        if 2 * sum(list_in(value) is not None for value in filled) > len(filled):
            return sampled(table.path, partial(_rows, table, header))
    return None


def _rows(table: Table, column: str) -> Rows:
    carried = _carried(table, column)
    for line, row in table.rows():
        if (items := list_in(row.get(column) or [])) is None:
            raise InputError(f'the list of reviews in "{column}" is broken or cut short.', table.path, line)
        shared = {name: row[header] for header, name in carried.items() if header in row}
        for review in _reviews(row, column, items):
            yield line, shared | review


def _carried(table: Table, column: str) -> dict[str, str]:
    """What a row hands down to its reviews, by its own header, with the one that it has there."""
    carried = {header: header for role in _SHARED for header in headers_for(role, table.headers)}
    about = film_columns(table, Site())
    if plain(about.get("film", "name")) == "name" and about.keys() <= {"film", "film-id"}:
        # It may as well be a reviewer's, and its id must not make one film of all theirs.
        carried |= {about.pop("film"): LIST_NAME} if "film" in about else {}
        reviews = (item for row in table.sample[:20] for item in list_in(row.get(column)) or ())
        inner = {header for review in reviews if isinstance(review, dict) for header in flatten(review)}
        if headers_for("author", table.headers) or headers_for("film", inner):
            return carried
    carried |= dict.fromkeys(headers_for("url", table.headers)[:1], "movie link")
    for role, header in about.items():
        if role == "film-link" or "asin" in plain(header):  # The header tells what kind of id it is.
            carried[header] = header
        elif role in _CARRIED:
            carried[header] = _CARRIED[role]
    return carried


def _reviews(row: Row, column: str, items: list[Any]) -> Iterator[Row]:
    """Other lists of the same length hold each review's rating, date and so on."""
    own = (h for h in row if h != column and all(rank(h, role) is None for role in CREDIT_ROLES))
    beside = {h.removesuffix("s"): cells for h in own if len(cells := list_in(row[h]) or []) == len(items)}
    for n, item in enumerate(items):
        if isinstance(item, dict):
            yield flatten(item["node"] if isinstance(item.get("node"), dict) else item)  # As in GraphQL.
        else:
            yield {header: cells[n] for header, cells in beside.items()} | {column: item}
