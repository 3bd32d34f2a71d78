"""Tell which column plays which role: by its header, and by its values where that leaves doubt."""

import re
from collections.abc import Mapping
from statistics import fmean

from generator.content.fields import is_web_link, quoted
from generator.errors import InputError
from generator.importing import clues
from generator.importing.headers import (
    FILM_ID_ROLES,
    Columns,
    film_in_header,
    headers_for,
    is_known,
    plain,
    rank,
)
from generator.importing.table import Table, is_number
from generator.importing.titles import IMDB_ID

_PLAIN_ROLES = (
    *("headline", "film", *FILM_ID_ROLES, "year", "rating", "scale", "date"),
    *("id", "url", "author", "source", "spoiler", "helpful"),
)
_SPEAKS_OF_REVIEWS = re.compile(r"[\w .-]{0,20}(?:review|comment)[\w .-]{0,20}", re.I)


def text_column(table: Table, named: Mapping[str, str]) -> str | None:
    """None if the table holds no reviews."""
    if header := _header_called(table, named.get("text", "")):
        return header
    if "text" in named:
        return None
    candidates = [header for header in headers_for("text", table.headers) if _holds_words(table, header)]
    if not candidates and headers_for("author", table.headers):
        candidates = headers_for("summary?", table.headers)
    if not candidates and film_in_header(table.lone_header):
        candidates = [table.lone_header]
    if not candidates:
        alike = [h for h in table.headers if _SPEAKS_OF_REVIEWS.fullmatch(h) and not is_known(h)]
        prose = [header for header in alike if clues.is_prose(table.values(header))]
        candidates = prose if len(prose) == 1 else []
    return max(candidates, key=lambda header: _textiness(table, header), default=None)


def review_columns(table: Table, text: str, named: Mapping[str, str], film_is_known: bool) -> Columns:
    """`film_is_known`: from the command line or the file's name, so that no column need say it."""
    columns = {"text": text}
    for role, name in named.items():
        columns[role] = _header_called(table, name) or ""
        if name and not columns[role]:
            raise InputError(f"has no column {quoted(name)}. {list_headers(table)}", table.path)
    for role in _PLAIN_ROLES:
        free = [header for header in headers_for(role, table.headers) if header not in columns.values()]
        if role not in columns and (filled := [header for header in free if table.values(header)] or free):
            columns[role] = filled[0]
    if "film" in columns and "film" not in named:
        _settle_film(table, columns)
    _settle_id(table, columns)
    _settle_url(table, columns, named)
    _settle_title(table, columns, film_is_known)
    _settle_summary(table, columns)
    if "rating" not in named and "rating" in columns and clues.rates_the_film(table, columns):
        del columns["rating"]
    if "year" not in named and "year" in columns and clues.dates_the_review(table, columns):
        del columns["year"]
    ids = None if "id" in named else columns.get("id")
    if ids and (not clues.is_one_a_review(table, columns, ids) or clues.are_row_numbers(table.values(ids))):
        del columns["id"]
    return {role: header for role, header in columns.items() if header}


def film_columns(table: Table) -> Columns:
    """For a table with a row a film."""
    roles = {role: role for role in ("film", *FILM_ID_ROLES, "year", "cast", "crew", "people")}
    roles |= {"directors": "directors", "writers": "writers"}
    roles |= {"title?": "film", "name?": "film", "id?": "film-id"}
    columns: Columns = {}
    for kind, role in roles.items():
        for header in headers_for(kind, table.headers)[:1]:
            # A plain "title" is the film's usual one, and goes before its original title.
            if role not in columns or (kind == "title?" and "original" in plain(columns[role])):
                columns[role] = header
    return columns


def list_headers(table: Table) -> str:
    shown = ", ".join(quoted(header) for header in table.headers[:30])
    return f"Its columns are {shown}{', …' if len(table.headers) > 30 else '.'}"


def wordiest_header(table: Table) -> str:
    spaces = {header: "".join(set(table.values(header))).count(" ") for header in table.headers}
    return max(spaces, key=lambda header: spaces[header]) if any(spaces.values()) else "HEADER"


def _header_called(table: Table, name: str) -> str | None:
    alike = (header for header in table.headers if plain(name) and plain(header) == plain(name))
    return name if name in table.headers else next(alike, None)


def _holds_words(table: Table, header: str) -> bool:
    if any(isinstance(row.get(header), list) for row in table.sample):
        return False
    values = table.values(header)
    return not values or not all(map(is_number, values))


def _textiness(table: Table, header: str) -> tuple[bool, int, float]:
    values = table.values(header)
    return bool(values), -(rank(header, "text") or 0), fmean(map(len, values or [""]))


def _free(table: Table, columns: Columns, kind: str) -> str | None:
    free = (header for header in headers_for(kind, table.headers) if header not in columns.values())
    return next((header for header in free if table.values(header)), None)


def _settle_film(table: Table, columns: Columns) -> None:
    """A column called "movie" may hold links or numbers, and not titles."""
    values = set(table.values(columns["film"]))
    if values and all(map(is_web_link, values)):
        columns.setdefault("film-link", columns.pop("film"))
    elif clues.are_film_numbers(values):
        columns.setdefault("film-id", columns.pop("film"))


def _settle_id(table: Table, columns: Columns) -> None:
    """A plain "id" is the film's where it repeats or the review has another, and else the review's."""
    if not (header := _free(table, columns, "id?")):
        return
    values = table.values(header)
    if all(map(IMDB_ID.fullmatch, values)):
        columns.setdefault("imdb-id", header)
    elif clues.is_one_a_review(table, columns, header) and "id" not in columns:
        columns["id"] = header
    elif not clues.are_row_numbers(values) and not (
        clues.names_film(columns) and all(map(is_number, values))
    ):
        columns.setdefault("film-id", header)


def _settle_url(table: Table, columns: Columns, named: Mapping[str, str]) -> None:
    """A link that many reviews share leads to their film."""
    header = columns.get("url")
    if not header or "url" in named or not any("/" in value for value in table.values(header)):
        return
    if not clues.is_one_a_review(table, columns, header):
        columns.setdefault("film-link", columns.pop("url"))


def _settle_title(table: Table, columns: Columns, film_is_known: bool) -> None:
    title, name = _free(table, columns, "title?"), _free(table, columns, "name?")
    if "film" not in columns:
        if title and _title_is_film(table, columns, title, film_is_known):
            columns["film"], title = title, None
        elif name and _name_is_film(table, columns, name, film_is_known):
            columns["film"], name = name, None
    if title and not clues.repeats_film(table, columns, title):
        columns.setdefault("headline", title)
    if name and not clues.repeats_film(table, columns, name):
        columns.setdefault("author", name)


def _title_is_film(table: Table, columns: Columns, header: str, film_is_known: bool) -> bool:
    if "headline" in columns:
        return bool(columns["headline"])
    if key := next((columns[role] for role in FILM_ID_ROLES if columns.get(role)), None):
        titles = clues.by_film(table, columns, header)
        # Amazon's "title" is always the headline.
        if rank(key, "film-id") in (0, 1) or any(len(set(group)) > 1 for group in titles):
            return False
        if any(len(group) > 1 for group in titles):
            return True
    if clues.reads_as_films(table, columns, header):
        return True
    if film_is_known:
        return False
    if clues.tells_release_year(table, columns) and not clues.may_be_one_film(table, columns):
        return True
    raise _film_or(table, header, "the review's headline")


def _name_is_film(table: Table, columns: Columns, header: str, film_is_known: bool) -> bool:
    """If not, it is the reviewer's, which must never become a film's title."""
    if any(plain(other) == "letterboxduri" for other in table.headers) or clues.have_years(
        table.values(header)
    ):
        return True
    if film_is_known or clues.names_film(columns):
        return False
    if clues.tells_release_year(table, columns):
        return True
    raise _film_or(table, header, "the reviewer")


def _film_or(table: Table, header: str, other: str) -> InputError:
    remedy = (
        f'If it is the film, add --column "film={header}"; if not, name the film: --movie "Title (Year)".'
    )
    return InputError(f"cannot tell whether {quoted(header)} is the film or {other}. {remedy}", table.path)


def _settle_summary(table: Table, columns: Columns) -> None:
    """Amazon's headline is called "summary", as is a film's plot elsewhere."""
    if header := _free(table, columns, "summary?"):
        values = table.values(header)
        if fmean(map(len, values)) < 90 and (len(values) == 1 or len(set(values)) > 1):
            columns.setdefault("headline", header)
