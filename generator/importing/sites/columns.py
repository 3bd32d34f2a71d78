"""Tell which column plays which role: as the user says, as the site has it, or by header and values."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from statistics import fmean

from generator.content.fields import is_web_link, quoted
from generator.content.ratings import plain_number
from generator.errors import InputError
from generator.importing.formats.table import Table, cell, is_number, written
from generator.importing.headers import (
    CREDIT_ROLES,
    FILM_ID_ROLES,
    VALUES,
    Columns,
    film_in_header,
    headers_for,
    is_known,
    plain,
    rank,
)
from generator.importing.sites.known import Site
from generator.importing.titles import IMDB_ID, read_title

_ROLES = (
    *(
        "headline",
        "film",
        *FILM_ID_ROLES,
        "year",
        "rating",
        "scale",
        "liked",
        "date",
        "watched",
        "tags",
        "id",
    ),
    *("url", "critic", "author", "source", "spoiler", "helpful", "directors", "cast"),
)
_SPEAKS_OF_REVIEWS = re.compile(r"[\w .-]{0,20}(?:review|comment)[\w .-]{0,20}", re.I)
_FLAGS = VALUES["yes"] | VALUES["no"]
_VERDICTS = _FLAGS | VALUES["liked"] | VALUES["disliked"]
_FIRST_YEAR_ONLINE = "1998"


def review_columns(table: Table, site: Site, named: Mapping[str, str], film_is_known: bool) -> Columns | None:
    """None if the table holds no reviews. `film_is_known`: from the command line or the file's name."""
    given = {role: _header_called(table, [name]) for role, name in named.items()}
    columns = _of_site(table, site, given)
    if "text" not in columns:
        columns["text"] = _text_column(table)
    if not columns["text"] and not (site.diary and headers_for("rating", table.headers)):
        return None
    for role, name in named.items():
        if name and not given[role]:
            raise InputError(f"has no column {quoted(name)}. {list_headers(table)}", table.path)
    guessed = [role for role in _ROLES if role not in columns]
    for role in guessed:
        if header := _free(table, columns, role):
            columns[role] = header
    _Doubts(table, columns, guessed).settle(film_is_known)
    return {role: header for role, header in columns.items() if header}


def film_columns(table: Table, site: Site) -> Columns:
    """For a table with a row a film."""
    columns = _of_site(table, site, {})
    roles = {role: role for role in ("film", *FILM_ID_ROLES, "year", *CREDIT_ROLES)}
    for kind, role in (roles | {"title?": "film", "name?": "film", "id?": "film-id"}).items():
        for header in headers_for(kind, table.headers)[:1]:
            if role not in columns or (kind == "title?" and "original" in plain(columns[role])):
                columns[role] = header
    return columns


def names_film(columns: Columns) -> bool:
    return any(columns.get(role) for role in ("film", *FILM_ID_ROLES))


def list_headers(table: Table) -> str:
    shown = ", ".join(quoted(header) for header in table.headers[:30])
    return f"Its columns are {shown}{', …' if len(table.headers) > 30 else '.'}"


def is_prose(values: list[str]) -> bool:
    return 2 * sum(value.count(" ") >= 4 for value in values) > len(values)


def _header_called(table: Table, names: Iterable[str]) -> str:
    exact = [name for name in names if name in table.headers]
    alike = [h for name in names if plain(name) for h in table.headers if plain(h) == plain(name)]
    return next(iter(exact + alike), "")


def _of_site(table: Table, site: Site, given: Columns) -> Columns:
    known = {role: _header_called(table, names.split()) for role, names in site.columns.items()}
    taken = set(given.values()) - {""}
    # A site that has no such column here may still have it under a usual name, but never its rating.
    settled = (role for role, header in known.items() if header or not site.columns[role] or role == "rating")
    return {role: known[role] for role in settled if known[role] not in taken} | given


def _text_column(table: Table) -> str:
    def holds_words(header: str) -> bool:
        is_list = any(isinstance(row.get(header), list) for row in table.sample)
        return not is_list and not (table.values(header) and all(map(is_number, table.values(header))))

    def textiness(header: str) -> tuple[bool, int, float]:
        values = table.values(header)
        return bool(values), -(rank(header, "text") or 0), fmean(map(len, values or [""]))

    alike = [name for name in table.headers if _SPEAKS_OF_REVIEWS.fullmatch(name) and not is_known(name)]
    prose = [header for header in alike if is_prose(table.values(header))]
    candidates = (
        list(filter(holds_words, headers_for("text", table.headers)))
        or (headers_for("summary?", table.headers) if headers_for("author", table.headers) else [])
        or ([table.lone_header] if film_in_header(table.lone_header) else [])
        or (prose if len(prose) == 1 else [])
    )
    return max(candidates, key=textiness, default="")


def _free(table: Table, columns: Columns, role: str) -> str:
    """The likeliest column that is not taken, and whose values fit the role."""
    for header in headers_for(role, table.headers):
        filled = any(isinstance(row.get(header), list) for row in table.sample) or table.values(header)
        if header not in columns.values() and filled:
            words = {value.lower() for value in table.values(header)}
            if words <= {"liked": _VERDICTS, "critic": _FLAGS}.get(role, words) and not (
                role in ("date", "watched") and words <= _FLAGS
            ):
                return header
    free = (header for header in headers_for(role, table.headers) if header not in columns.values())
    return next((header for header in free if not table.values(header)), "")


class _Doubts:
    """Columns whose header has two meanings. The values settle which, or else the user is asked."""

    def __init__(self, table: Table, columns: Columns, guessed: list[str]) -> None:
        self._table, self._columns, self._guessed = table, columns, guessed

    def settle(self, film_is_known: bool) -> None:
        columns = self._columns
        if films := set(self._guess("film")):
            numbers = _whole_numbers(films)  # A few films are called 1941 or 300.
            if all(map(is_web_link, films)):
                columns.setdefault("film-link", columns.pop("film"))
            elif len(numbers) > 4 or max(numbers, default=0) > 9999:
                columns.setdefault("film-id", columns.pop("film"))
            elif "original" in plain(columns["film"]):
                columns["film"] = self._unused("title?") or columns["film"]
        self._settle_id()
        if any("/" in link for link in self._guess("url")) and not self._is_one_a_review(columns["url"]):
            columns.setdefault("film-link", columns.pop("url"))
        self._settle_title(film_is_known)
        self._settle_rating()
        if self._guess("year") and plain(columns["year"]) == "year":
            # The year of each review, taken for the film's, would make a remake of every year.
            groups = self._by_film(columns["year"])
            if 2 * sum(len(set(years)) > 2 and min(years) >= _FIRST_YEAR_ONLINE for years in groups) > len(
                groups
            ):
                del columns["year"]

    def _guess(self, role: str) -> list[str]:
        return self._table.values(self._columns.get(role, "")) if role in self._guessed else []

    def _unused(self, role: str) -> str:
        header = _free(self._table, self._columns, role)
        film = self._columns.get("film")
        repeats_film = all(written(row, header) == written(row, film) for row in self._table.sample)
        return "" if repeats_film else header

    def _settle_id(self) -> None:
        """A plain "id" is the film's where it repeats or the review has another, and else the review's."""
        columns = self._columns
        if header := self._unused("id?"):
            values = self._table.values(header)
            if all(map(IMDB_ID.fullmatch, values)):
                columns.setdefault("imdb-id", header)
            elif self._is_one_a_review(header) and "id" not in columns:
                columns["id"] = header
            elif not _are_row_numbers(values) and not (names_film(columns) and all(map(is_number, values))):
                columns.setdefault("film-id", header)
        if (ids := self._guess("id")) and (_are_row_numbers(ids) or not self._is_one_a_review(columns["id"])):
            del columns["id"]

    def _settle_title(self, film_is_known: bool) -> None:
        columns, title, name = self._columns, self._unused("title?"), self._unused("name?")
        if "film" not in columns and title and self._title_is_film(title, film_is_known):
            columns["film"] = title
        elif "film" not in columns and name and self._name_is_film(name, film_is_known):
            columns["film"] = name
        # "summary" is a headline on Amazon, and a film's plot elsewhere.
        summaries = self._table.values(summary := self._unused("summary?"))
        is_brief = summaries and fmean(map(len, summaries)) < 90 and len(set(summaries)) >= len(summaries[:2])
        for role, header in (
            ("headline", self._unused("title?") or (summary if is_brief else "")),
            ("author", self._unused("name?")),
        ):
            columns.setdefault(role, header)

    def _title_is_film(self, header: str, film_is_known: bool) -> bool:
        if "headline" in self._columns:
            return bool(self._columns["headline"])
        if names_film(self._columns) and (shared := [g for g in self._by_film(header) if len(g) > 1]):
            return all(len(set(titles)) == 1 for titles in shared)
        # Headlines repeat now and then; films' titles do so as a rule, or come with a year.
        titles = [title for title, _ in self._with_texts(header)]
        repeated = sum(count for count in Counter(titles).values() if count > 1)
        if _have_years(titles) or (3 * len(set(titles)) <= 2 * len(titles) and repeated >= 0.6 * len(titles)):
            return True
        years = self._table.values(self._columns.get("year", ""))
        may_be_one_film = len(years) > 3 and len(set(years)) == 1
        return not film_is_known and self._is_dated(header, "the review's headline", not may_be_one_film)

    def _name_is_film(self, header: str, film_is_known: bool) -> bool:
        """If not, it is the reviewer's, which must never become a film's title."""
        if _have_years(self._table.values(header)):
            return True
        return not (film_is_known or names_film(self._columns)) and self._is_dated(header, "the reviewer")

    def _is_dated(self, header: str, other: str, may_tell: bool = True) -> bool:
        """A title beside a year that cannot be the review's own is a film's. Without one, ask."""
        year = self._columns.get("year", "")
        is_old = any(value[:4] < _FIRST_YEAR_ONLINE for value in self._table.values(year))
        is_dated = self._columns.get("date") or self._columns.get("watched")
        if may_tell and year and (plain(year) != "year" or is_dated or is_old):
            return True
        problem = f"cannot tell whether {quoted(header)} is the film or {other}. If it is the film, add"
        remedy = f'--column "film={header}"; if not, name the film: --movie "Title (Year)".'
        raise InputError(f"{problem} {remedy}", self._table.path)

    def _settle_rating(self) -> None:
        """A film's average, copied onto each of its reviews, is nobody's rating."""
        if not self._guess("rating"):
            return
        own = [h for h in headers_for("rating", self._table.headers) if not self._is_average(h)]
        own = [header for header in own if self._table.values(header)]
        rivals = [header for header in own if rank(header, "rating") == rank(own[0], "rating")]
        marks = {
            tuple(plain_number(cell(row, header)) for row in self._table.sample): header for header in rivals
        }
        if len(differing := [header for column, header in marks.items() if any(column)]) > 1:
            problem = (
                f"cannot tell whether {' or '.join(map(quoted, differing))} is the reviewer's own rating."
            )
            raise InputError(f'{problem} Name it: --column "rating={differing[-1]}".', self._table.path)
        if (
            own
            and rank(own[0], "rating")
            and "post file" not in self._table.headers
            and self._may_be_average(own[0])
        ):
            problem = f"cannot tell whether {quoted(own[0])} is the reviewer's rating or the film's average."
            remedy = f'Take it with --column "rating={own[0]}", or leave it out with --column "rating=".'
            raise InputError(f"{problem} {remedy}", self._table.path)
        self._columns["rating"] = next(iter(own), "")

    def _may_be_average(self, header: str) -> bool:
        """One review a film, and marks such as 7.9."""
        groups = self._by_film(header)
        means = sum(len(marks) == 1 and bool((plain_number(marks[0]) or 0) % 0.5) for marks in groups)
        return 2 * means > len(groups) > 1

    def _is_average(self, header: str) -> bool:
        groups = self._by_film(header)
        is_mean = any((plain_number(marks[0]) or 0) % 0.5 for marks in groups if len(marks) > 1)
        is_the_films = plain(header).startswith(("movie", "film"))
        return all(len(set(marks)) == 1 for marks in groups) and (is_mean or is_the_films)

    def _by_film(self, header: str) -> list[list[str]]:
        film = next(filter(None, map(self._columns.get, ("film", *FILM_ID_ROLES))), None)
        groups = defaultdict(list)
        for row in self._table.sample:
            if value := cell(row, header):
                groups[cell(row, film)].append(value)
        return list(groups.values())

    def _with_texts(self, header: str) -> list[tuple[str, str]]:
        """The column's values, without those of rows that a scrape repeated."""
        rows = ((cell(row, header), cell(row, self._columns["text"])) for row in self._table.sample)
        return list(dict.fromkeys(row for row in rows if row[0]))

    def _is_one_a_review(self, header: str) -> bool:
        rows = self._with_texts(header)
        return len({value for value, _ in rows}) > 0.6 * len(rows)


def _have_years(titles: list[str]) -> bool:
    return 2 * sum(read_title(title[:300]).year is not None for title in titles[:100]) > len(titles[:100])


def _are_row_numbers(values: list[str]) -> bool:
    """Also after the rows were sorted or filtered."""
    numbers = _whole_numbers(set(values))
    return bool(numbers) and min(numbers) <= len(values) and 2 * len(numbers) > len(values)


def _whole_numbers(values: set[str]) -> set[int]:
    """None of them, unless all are."""
    return set(map(int, values)) if all(v.isdecimal() and len(v) < 10 for v in values) else set()
