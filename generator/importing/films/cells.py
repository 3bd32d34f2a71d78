"""Read which film a row is about."""

import re
from dataclasses import replace
from urllib.parse import urlsplit

from generator.content.fields import is_web_link
from generator.content.limits import MOST_FIELD_CHARACTERS
from generator.errors import InputError
from generator.importing.drafts import short_hash
from generator.importing.file_names import read_slug
from generator.importing.films.credits import people_in
from generator.importing.formats.table import NAMED_AFTER, Row, Table, cell, written
from generator.importing.headers import CREDIT_ROLES, FILM_ID_ROLES, Columns, plain
from generator.importing.sites.known import Site
from generator.importing.titles import (
    IMDB_ID,
    FilmId,
    FilmName,
    as_read_back,
    capitalised,
    ends_in_year,
    read_title,
    year_in,
)
from generator.text.addresses import holds_address
from generator.text.missing import is_no_value

_LINKED_FILM = re.compile(r"/(?:m|films?|movies?|subject)/([^/]+)")
_SLUG = re.compile(r"(?:m/)?[a-z\d]+(?:[-_][a-z\d]+)*")
_WORDY_SLUG = re.compile(r"[a-z]{2,}[-_][a-z]{2,}(?:[-_][a-z\d]+)*|m/.+")
_RANK = re.compile(r"^\d{1,4}\. +(?=\S)")
# Taken for an id, it would make one film of all that have none.
_NO_ID = re.compile(r"tt0+|-1|\W*|unknown|missing|false|not (?:found|available)|no (?:id|link|url)", re.I)
_MOST_REMEMBERED = 100_000
_FEW = 4
_UUID_CHARACTERS = 36
# "None" and "Nan" are films too.
_TITLES_LIKE_NO_VALUE = ("None", "Nan", "Nil", "Nat", "Null", "Undefined", "?")


class FilmReader:
    def __init__(self, table: Table, columns: Columns, site: Site) -> None:
        self._table, self._site, self._columns = table, site, columns
        self._title, self._year = columns.get("film"), columns.get("year")
        self._ids = {role: columns[role] for role in FILM_ID_ROLES if role in columns}
        titles = set(table.values(self._title)) if self._title else set()
        undated = {cell(row, self._title) for row in table.sample if not row.get(self._year or "")}
        dated = sorted(filter(ends_in_year, undated))
        is_habit = 3 * len(dated) >= len(titles) and len(dated) > (1 if site.slugs else _FEW)
        self._bare_years = is_habit or len(dated) == len(titles) > 1 or self._title == NAMED_AFTER
        self.doubtful = [] if self._bare_years or self._ids or len(dated) > _FEW else dated
        """Titles that end in a number, which may be their year."""
        self._titles_are_slugs = all(map(_SLUG.fullmatch, titles)) and any(map(_WORDY_SLUG.fullmatch, titles))
        self._ranked = all(map(_RANK.match, titles))
        self._lower_case = all(title == title.lower() for title in titles)
        keys = set(table.values(self._ids.get("film-id", "")))
        wordy = sum(bool(_WORDY_SLUG.fullmatch(key)) for key in keys)
        self._ids_are_slugs = all(map(_SLUG.fullmatch, keys)) and (
            4 * wordy >= len(keys)
            or "slug" in plain(self._ids.get("film-id", ""))
            or (site.slugs and all(key[:1].isalpha() and len(key) != _UUID_CHARACTERS for key in keys))
        )
        headers = " ".join(sorted(map(plain, table.headers)))
        # Numbers mean the same only in exports of the same make.
        self._make = f"export-{short_hash(headers)[:6]}"
        self._headers = [self._title, self._year, *self._ids.values()]
        self._lists = [self._year, *(columns[role] for role in CREDIT_ROLES if role in columns)]
        self._seen: dict[tuple[str, ...], FilmName] = {}

    def read(self, row: Row, line: int) -> FilmName:
        cells = tuple([written(row, header) for header in self._headers])
        key = cells + tuple([str(row.get(header)) for header in self._lists if header])
        if key not in self._seen:
            if max(map(len, cells)) > MOST_FIELD_CHARACTERS:
                problem = f"the film's title or id is over {MOST_FIELD_CHARACTERS:,} characters. Shorten it."
                raise InputError(problem, self._table.path, line)
            if len(self._seen) > _MOST_REMEMBERED:
                self._seen.clear()
            self._seen[key] = replace(self.name(row), people=people_in(row, self._columns, self._table, line))
        return self._seen[key]

    def name(self, row: Row) -> FilmName:
        name = self._titled(written(row, self._title))
        ids, number = list(name.ids), ""
        for role, header in self._ids.items():
            value = as_read_back(cell(row, header))
            if not _NO_ID.fullmatch(value) and (known := self._id(role, header, value)):
                if known.kind == self._make and name.title:
                    number = value
                else:
                    ids.append(known)
        listed = row.get(self._year or "")  # Amazon lists it among other features.
        years = [item for item in map(str, listed) if len(item) == 4] if isinstance(listed, list) else []
        year = name.year or year_in(" ".join(years) or cell(row, self._year))
        if year and name.title.endswith(f" {year}") and ends_in_year(name.title):
            name = read_title(name.title, bare_year=True)
        return replace(name, year=year, ids=tuple(sorted(set(ids))), number=number)

    def _titled(self, text: str) -> FilmName:
        if (is_no_value(text) and text not in _TITLES_LIKE_NO_VALUE) or holds_address(text):
            return FilmName()
        if IMDB_ID.fullmatch(text):
            return FilmName(ids=(FilmId("imdb", text.lower()),))
        if self._titles_are_slugs and (name := read_slug(text)).title:
            return name
        name = read_title(_RANK.sub("", text) if self._ranked else text, self._bare_years)
        if self._lower_case and name.title.islower():
            return replace(name, title=capitalised(name.title))
        return replace(name, rough=self._table.from_file_names)

    def _id(self, role: str, header: str, value: str) -> FilmId | None:
        if value == "0" and role != "film-id":  # Only an export's own numbers start at 0.
            return None
        if found := IMDB_ID.search(value):
            return FilmId("imdb", found[0].lower())
        if role == "imdb-id":
            return FilmId("imdb", f"tt{value.zfill(7)}") if value.isdecimal() and len(value) < 11 else None
        if role == "film-link" and is_web_link(value):
            linked = _LINKED_FILM.search(urlsplit(value).path)
            return FilmId(self._link_kind(), linked[1]) if linked else None
        if role == "tmdb-id" or (self._site.numbers and value.isdecimal()):
            return FilmId(self._site.numbers or "tmdb", value)
        if "asin" in plain(header):  # Spreadsheets drop its leading zeros.
            return FilmId("asin", value.zfill(10) if value.isdecimal() else value)
        if role == "film-link" or self._ids_are_slugs:
            return FilmId(self._link_kind(), value)
        return FilmId(self._make if value.isdecimal() or len(value) < 6 else "id", value)

    def _link_kind(self) -> str:
        return f"{plain(self._site.name)}-link" if self._site.name else "link"
