"""Tell which column plays which role: as the user says, as the site has it, or by its header."""

from collections.abc import Mapping
from statistics import fmean

from generator.content.fields import quoted
from generator.errors import InputError
from generator.importing.formats.table import Table, is_number
from generator.importing.headers import (
    CREDIT_ROLES,
    FILM_ID_ROLES,
    VALUES,
    Columns,
    film_in_header,
    headers_for,
    plain,
    rank,
)
from generator.importing.sites.known import Site

_ROLES = (
    *("headline", "film", *FILM_ID_ROLES, "year", "rating", "scale", "liked", "date", "watched"),
    *("tags", "id", "url", "critic", "author", "source", "spoiler", "helpful", "directors", "cast"),
)
_FLAGS = VALUES["yes"] | VALUES["no"]
_WORDS_OF_ROLE = {"critic": _FLAGS, "liked": _FLAGS | VALUES["liked"] | VALUES["disliked"]}


def review_columns(table: Table, site: Site, named: Mapping[str, str]) -> Columns | None:
    """None if the table holds no reviews. An empty header says that no column has the role."""
    given = {role: table.header(name) for role, name in named.items()}
    columns = _of_site(table, site, given)
    if "text" not in columns:
        columns["text"] = _text_column(table)
    if not columns["text"] and not (site.diary and headers_for("rating", table.headers)):
        return None
    for role, name in named.items():
        if name and not given[role]:
            raise InputError(f"has no column {quoted(name)}. {list_headers(table)}", table.path)
    for role in _ROLES:
        if role not in columns and (header := free_column(table, columns, role)):
            columns[role] = header
    return columns


def film_columns(table: Table, site: Site) -> Columns:
    """For a table with a row a film."""
    columns = _of_site(table, site, {})
    roles = {role: role for role in ("film", *FILM_ID_ROLES, "year", *CREDIT_ROLES)}
    for kind, role in (roles | {"title?": "film", "name?": "film", "id?": "film-id"}).items():
        for header in headers_for(kind, table.headers)[:1]:
            if role not in columns or (kind == "title?" and "original" in plain(columns[role])):
                columns[role] = header
    return columns


def free_column(table: Table, columns: Columns, role: str) -> str:
    """The likeliest column that is not taken and whose values fit the role, or else an empty one."""
    free = [header for header in headers_for(role, table.headers) if header not in columns.values()]
    for header in free:
        words = [value.lower() for value in table.values(header)]
        fits = role not in _WORDS_OF_ROLE or most([word in _WORDS_OF_ROLE[role] for word in words])
        is_flag = role in ("date", "watched") and _FLAGS.issuperset(words)
        if (words or _holds_lists(table, header)) and fits and not is_flag:
            return header
    return next((header for header in free if not table.values(header)), "")


def most(truths: list[bool]) -> bool:
    return 2 * sum(truths) > len(truths)


def names_film(columns: Columns) -> bool:
    return any(columns.get(role) for role in ("film", *FILM_ID_ROLES))


def list_headers(table: Table) -> str:
    shown = ", ".join(quoted(header) for header in table.headers[:30])
    return f"Its columns are {shown}{', …' if len(table.headers) > 30 else '.'}"


def _of_site(table: Table, site: Site, given: Columns) -> Columns:
    known = {role: table.header(*names.split()) for role, names in site.columns.items()}
    taken = set(given.values()) - {""}
    # A site that has no such column here may still have it under a usual name, but never its rating.
    settled = (role for role, header in known.items() if header or not site.columns[role] or role == "rating")
    return {role: known[role] for role in settled if known[role] not in taken} | given


def _text_column(table: Table) -> str:
    def holds_words(header: str) -> bool:
        values = table.values(header)
        return not _holds_lists(table, header) and not (values and all(map(is_number, values)))

    def textiness(header: str) -> tuple[bool, int, float]:
        values = table.values(header)
        return bool(values), -(rank(header, "text") or 0), fmean(map(len, values or [""]))

    lone = table.lone_header if film_in_header(table.lone_header) else ""
    return max(filter(holds_words, headers_for("text", table.headers)), key=textiness, default=lone)


def _holds_lists(table: Table, header: str) -> bool:
    return any(isinstance(row.get(header), list) for row in table.sample)
