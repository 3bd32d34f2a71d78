"""Columns whose header has two meanings. The values settle which, or else the user is asked."""

from collections import defaultdict
from collections.abc import Container

from generator.content.fields import is_web_link, quoted
from generator.content.ratings import plain_number
from generator.errors import InputError
from generator.importing.formats.table import Table, cell, is_number, written
from generator.importing.headers import FILM_ID_ROLES, LIST_NAME, VALUES, Columns, headers_for, plain, rank
from generator.importing.sites.columns import free_column, most, names_film
from generator.importing.titles import IMDB_ID, read_title

FIRST_YEAR_ONLINE = "1998"


class Doubts:
    """`said` are the roles that the user or the site has settled."""

    def __init__(self, table: Table, columns: Columns, said: Container[str]) -> None:
        self._table, self._columns, self._said = table, dict(columns), said

    def settled(self, film_is_known: bool, is_diary: bool) -> Columns:
        """`film_is_known`: from the command line or the file's name."""
        self._settle_film()
        self._settle_ids()
        self._settle_title_and_name(film_is_known)
        if self._guess("rating") and not is_diary:
            self._columns["rating"] = self._own_rating()
        if self._guess("year") and plain(header := self._columns["year"]) == "year":
            # The year of each review, taken for the film's, would make a remake of every year.
            films = self._by_film(header)
            if most([len(set(years)) > 2 and min(years) >= FIRST_YEAR_ONLINE for years in films]):
                del self._columns["year"]
        return {role: header for role, header in self._columns.items() if header}

    def _settle_film(self) -> None:
        if films := set(self._guess("film")):
            columns, numbers = self._columns, _whole_numbers(films)  # A few films are called 1941 or 300.
            if all(map(is_web_link, films)):
                columns.setdefault("film-link", columns.pop("film"))
            elif len(numbers) > 4 or max(numbers, default=0) > 9999:
                columns.setdefault("film-id", columns.pop("film"))
            elif "original" in plain(columns["film"]):
                columns["film"] = self._unused("title?") or columns["film"]

    def _settle_ids(self) -> None:
        """A plain "id" or "url" is the film's where it repeats, and else the review's."""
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
        if any("/" in link for link in self._guess("url")) and not self._is_one_a_review(columns["url"]):
            columns.setdefault("film-link", columns.pop("url"))

    def _settle_title_and_name(self, film_is_known: bool) -> None:
        columns, title = self._columns, self._unused("title?")
        name = LIST_NAME if LIST_NAME in self._table.headers else self._unused("name?")
        if "film" not in columns and title and self._title_is_film(title, film_is_known):
            columns["film"] = title
        elif "film" not in columns and name and self._name_is_film(name, film_is_known):
            columns["film"] = name
        columns.setdefault("headline", self._unused("title?"))
        columns.setdefault("author", self._unused("name?"))

    def _title_is_film(self, header: str, film_is_known: bool) -> bool:
        if "headline" in self._columns:
            return bool(self._columns["headline"])
        if names_film(self._columns) and (shared := [g for g in self._by_film(header) if len(g) > 1]):
            return all(len(set(titles)) == 1 for titles in shared)
        # Headlines repeat now and then; films' titles do so as a rule, or come with a year.
        if self._has_years(header) or not self._is_one_a_review(header):
            return True
        years = self._table.values(self._columns.get("year", ""))
        may_be_one_film = len(years) > 3 and len(set(years)) == 1
        is_open = not film_is_known or (len(set(years)) > 1 and min(years) < FIRST_YEAR_ONLINE)
        return is_open and self._is_dated(header, "the review's headline", not may_be_one_film)

    def _name_is_film(self, header: str, film_is_known: bool) -> bool:
        """If not, it is the reviewer's, which must never become a film's title."""
        is_needed = not film_is_known and (header == LIST_NAME or not names_film(self._columns))
        return self._has_years(header) or (is_needed and self._is_dated(header, "the reviewer"))

    def _is_dated(self, header: str, other: str, may_tell: bool = True) -> bool:
        """A title beside a year that cannot be the review's own is a film's. Without one, ask."""
        year = self._columns.get("year", "")
        is_old = any(value[:4] < FIRST_YEAR_ONLINE for value in self._table.values(year))
        is_dated = self._columns.get("date") or self._columns.get("watched")
        if may_tell and year and (plain(year) != "year" or is_dated or is_old):
            return True
        problem = f"cannot tell whether {quoted(header)} is the film or {other}. If it is the film, add"
        remedy = f'--column "film={header}"; if not, name the film: --movie "Title (Year)".'
        raise InputError(f"{problem} {remedy}", self._table.path)

    def _own_rating(self) -> str:
        """A film's average, copied onto each of its reviews, is nobody's rating."""
        table = self._table
        own = [header for header in headers_for("rating", table.headers) if self._holds_own_marks(header)]
        rivals = [header for header in own if rank(header, "rating") == rank(own[0], "rating")]
        marks = {tuple(plain_number(cell(row, header)) for row in table.sample): header for header in rivals}
        if len(differing := [header for column, header in marks.items() if any(column)]) > 1:
            problem = f"cannot tell whether {' or '.join(map(quoted, differing))} is the reviewer's rating."
            raise InputError(f'{problem} Name it: --column "rating={differing[-1]}".', table.path)
        if own and self._may_be_average(own[0]):
            problem = f"cannot tell whether {quoted(own[0])} is the reviewer's rating or the film's average."
            remedy = f'Take it with --column "rating={own[0]}", or leave it out with --column "rating=".'
            raise InputError(f"{problem} {remedy}", table.path)
        return next(iter(own), "")

    def _holds_own_marks(self, header: str) -> bool:
        """Not "PG-13", and not what is plainly an average."""
        films = self._by_film(header)
        is_mean = any(_is_uneven(marks[0]) for marks in films if len(marks) > 1)
        is_average = _never_differ(films) and (is_mean or plain(header).startswith(("movie", "film")))
        return not is_average and most([marks[0].lower() not in VALUES["certificates"] for marks in films])

    def _may_be_average(self, header: str) -> bool:
        """No film has two different marks, and they are such as 7.9, or most films repeat theirs."""
        films = self._by_film(header)
        are_means = most([_is_uneven(m[0]) for m in films]) and not plain(header).startswith(("my", "your"))
        is_repeated = most([len(marks) > 1 for marks in films]) or rank(header, "average?") is not None
        # Nobody rounds an average to a whole number out of 10.
        are_fine = any((plain_number(m[0]) or 0) > 10 or ("." in m[0] and len(films) > 1) for m in films)
        return _never_differ(films) and (are_means or (is_repeated and are_fine))

    def _guess(self, role: str) -> list[str]:
        return [] if role in self._said else self._table.values(self._columns.get(role, ""))

    def _unused(self, role: str) -> str:
        header, film = free_column(self._table, self._columns, role), self._columns.get("film")
        repeats_film = all(written(row, header) == written(row, film) for row in self._table.sample)
        return "" if repeats_film else header

    def _by_film(self, header: str) -> list[list[str]]:
        """The column's values, without those of rows that a scrape repeated."""
        film = next(filter(None, map(self._columns.get, ("film", *FILM_ID_ROLES))), None)
        rows = ([cell(row, h) for h in (film, header, self._columns["text"])] for row in self._table.sample)
        films = defaultdict(list)
        for name, value, _ in dict.fromkeys(map(tuple, rows)):
            if value:
                films[name].append(value)
        return list(films.values())

    def _is_one_a_review(self, header: str) -> bool:
        values = [value for film in self._by_film(header) for value in film]
        return len(set(values)) > 0.6 * len(values)

    def _has_years(self, header: str) -> bool:
        return most([bool(read_title(title[:300]).year) for title in self._table.values(header)[:100]])


def _never_differ(films: list[list[str]]) -> bool:
    return all(len(set(marks)) == 1 for marks in films)


def _is_uneven(mark: str) -> bool:
    return bool((plain_number(mark) or 0) % 0.5)


def _are_row_numbers(values: list[str]) -> bool:
    """Also after the rows were sorted or filtered."""
    numbers = _whole_numbers(set(values))
    return bool(numbers) and min(numbers) <= len(values) and 2 * len(numbers) > len(values)


def _whole_numbers(values: set[str]) -> set[int]:
    """None of them, unless all are."""
    return set(map(int, values)) if all(v.isdecimal() and len(v) < 10 for v in values) else set()
