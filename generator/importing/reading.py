"""Sort the tables of an import by what they hold, and read those of reviews into the spool."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from generator.content.fields import quoted
from generator.errors import InputError
from generator.importing.drafts import Draft, Spool
from generator.importing.file_names import film_in_brackets, film_of_file, likely_film
from generator.importing.films import facts, imdb
from generator.importing.films.catalogue import Catalogue
from generator.importing.films.cells import FilmReader
from generator.importing.films.groups import Group, flagged
from generator.importing.formats.finding import Finder
from generator.importing.formats.table import ENDS_EARLY, Row, Table
from generator.importing.formats.texts import FILE_NAME
from generator.importing.headers import (
    FILM_ID_ROLES,
    FLAG_ROLES,
    film_in_header,
    headers_for,
    is_known,
    plain,
)
from generator.importing.report import TableReport
from generator.importing.sites.columns import list_headers, names_film, review_columns
from generator.importing.sites.doubts import FIRST_YEAR_ONLINE, Doubts
from generator.importing.sites.known import site_of
from generator.importing.sites.nested import nested_reviews
from generator.importing.sites.reviews import ReviewReader
from generator.importing.titles import FilmName, read_title, rough_key, year_in

_SHOWN = dict.fromkeys(("text", "film", *FILM_ID_ROLES, *FLAG_ROLES))
_NOTABLE_SHARE, _ENOUGH_TO_TELL = 0.05, 10


class Exports:
    def __init__(self, paths: Sequence[Path], finder: Finder, catalogue: Catalogue, spool: Spool) -> None:
        self._options, self._catalogue, self._spool = finder.options, catalogue, spool
        self.reports: list[TableReport] = []
        self.batches: list[list[Group]] = []
        """For each table of reviews, as the reports are."""
        self.facts: list[Table] = []
        self.dumps: dict[str, Table] = {}
        """IMDb's, by kind."""
        for path in dict.fromkeys(paths):
            tables = [(table, self._take(table)) for table in finder.tables(path)]
            if not tables:
                raise InputError("holds no reviews, credits or titles.", path)
            if not any(is_taken for _, is_taken in tables):
                raise _refusal(tables[0][0])
            for table in (table for table, is_taken in tables if not is_taken):
                finder.note(f"{table.path}: left out, as no column of reviews was found in it.")

    def _take(self, table: Table) -> bool:
        if kind := imdb.dump_kind(table):
            self.dumps[kind] = table
            return True
        nested = nested_reviews(table, self._options.columns.get("text"))
        holds_reviews = self._read(nested or table)
        # TMDB's details of a film may bring its credits and its reviews at once.
        may_be_facts = not holds_reviews or (nested is not None and facts.has_crew(table))
        if is_facts := may_be_facts and facts.holds_facts(table):
            self.facts.append(table)
        return holds_reviews or is_facts

    def _film_of(self, table: Table) -> FilmName | None:
        """The film of a whole table, as the user, its header or its name says."""
        names = (table.path.name, table.path.stem, str(table.path), table.file_name)
        for name in names:
            if named := self._options.movies.get(name.casefold()):
                return replace(film_of_file(table.file_name) or named, number=name)  # The flag finds it so.
        likely = likely_film(table.file_name)
        return (
            likely_film(film_in_header(table.lone_header))
            or film_of_file(table.sheet)
            or film_of_file(table.file_name)
            or film_in_brackets(table.path.parent.name)
            or (likely if likely and self._catalogue.with_title(likely) else None)
        )

    def _read(self, table: Table) -> bool:
        """False if it holds no reviews."""
        options, site = self._options, site_of(table)
        if not (found := review_columns(table, site, options.columns)):
            return False
        film, report = self._film_of(table), TableReport(table.path, may_be_private=site.private)
        is_sure = bool(options.movie) or (film is not None and not _may_be_no_film(film, table))
        columns = Doubts(table, found, {*options.columns, *site.columns}).settled(is_sure, site.diary)
        if not names_film(columns):
            if not (film or options.movie) and table.sample:
                raise _film_unknown(table)
            film = film and _with_release_year(film, table, columns.get("year", ""))
            columns.pop("year", None)
        films = FilmReader(table, columns, site)
        reviews, number = ReviewReader(table, columns, site, options, report), len(self.batches)
        title, cut_name = (options.movie or film or FilmName()).title, None
        headers, late = set(table.headers), dict[str, Row]()

        def drafts() -> Iterator[tuple[FilmName, Draft]]:
            nonlocal cut_name
            for line, row in table.rows():
                if not headers.issuperset(row):
                    late.update((header, row) for header in row.keys() - headers if is_known(header))
                    headers.update(row)
                name = films.read(row, line)
                cut_name = name if ENDS_EARLY in row else None
                line = 0 if table.from_file_names else line
                if draft := reviews.read(row, line, number, name.title or title):
                    yield name, draft

        places = self._spool.put(drafts())
        if late:  # In JSON, a key may first come long after the rows by which the columns were told.
            sample = (*table.sample, *late.values())
            return self._read(replace(table, headers=(*table.headers, *late), sample=sample))
        reviews.ratings.check_scale()
        if film and len({name.label for name in places}) == 1 and not next(iter(places)).title:
            places = {replace(film, ids=film.ids + n.ids, people=n.people): at for n, at in places.items()}
        groups = [Group(name, at, report, name == cut_name) for name, at in places.items()]
        doubtful = [group.name.spelt_out for group in groups if self._may_keep_its_number(group)]
        self._ask_about_years([*films.doubtful, *doubtful], table)
        for cause, count in table.left_out.items():
            report.skip(cause, count=count)
        used = {role: header for role, header in columns.items() if role != "author" or options.authors}
        report.left_out = [header for header in table.headers if header not in used.values()]
        report.understood = {role.replace("-", " "): quoted(used[role]) for role in _SHOWN if role in used}
        if "rating" in used:
            scale = reviews.ratings.scale
            top = f"{scale.top:g}" if scale else "scale" in used and quoted(used["scale"])
            report.understood["rating"] += f", out of {top}" if top else ", each with its own scale"
        self.reports.append(report)
        self.batches.append(groups)
        return True

    def _may_keep_its_number(self, group: Group) -> bool:
        """Of "Madrid 1987.csv": whether its reviews call the film so, or are older than that year."""
        name = group.name
        if not (name.is_split and name.rough and not name.ids and not flagged(name, self._options)):
            return False
        reviews = [draft.fields for draft in self._spool.drafts(group.places)]
        whole = re.compile(rf"\b{re.escape(name.title.split()[-1])}[ ,:'’-]+{name.year}\b", re.I)
        naming = sum(bool(whole.search(f"{fields.get('headline')}\n{fields['text']}")) for fields in reviews)
        is_older = any(int((fields.get("date") or "9999")[:4]) + 1 < (name.year or 0) for fields in reviews)
        return is_older or naming >= _NOTABLE_SHARE * len(reviews)

    def _ask_about_years(self, titles: list[str], table: Table) -> None:
        said = self._options.movies
        titles = [t for t in titles if t.casefold() not in said and not self._catalogue.titled_like(t)]
        if titles and not self._options.movie:
            split = {title: read_title(title, bare_year=True).label for title in sorted(titles)}
            flags = (f'--movie "{t}={dated}" or --movie "{t}={t}"' for t, dated in split.items())
            problem = "cannot tell whether a number is a film's year or part of its title."
            raise InputError(f"{problem} Add {', and '.join(flags)}.", table.path)


def _may_be_no_film(name: FilmName, table: Table) -> bool:
    """Whether "Cannes 2023.csv" may list films: then none of its many reviews has the words of its name."""
    is_open = name.is_split and not name.number and headers_for("title?", table.headers)
    if not is_open or str(name.year) < FIRST_YEAR_ONLINE or len(table.sample) < _ENOUGH_TO_TELL:
        return False
    texts = (text for header in headers_for("text", table.headers) for text in table.values(header))
    return not any(rough_key(name.title) in rough_key(text) for text in texts)


def _with_release_year(film: FilmName, table: Table, header: str) -> FilmName:
    """In "Madrid 1987.csv", 1987 is part of the title if a column has the film released in 2011."""
    years = {year_in(value) or 0 for value in table.values(header if plain(header) != "year" else "")}
    if film.is_split and len(years) == 1 and (year := min(years)):
        is_its_year = abs(year - (film.year or 0)) <= 1
        return replace(film, is_split=False) if is_its_year else FilmName(film.spelt_out, year, rough=True)
    return film


def _film_unknown(table: Table) -> InputError:
    header = FILE_NAME if "title" not in table.headers else "title"
    column = f'"film={header}" if the {header}' if table.from_file_names else '"film=HEADER" if a column'
    remedy = f'Add --movie "Title (Year)", or --column {column} says it.'
    return InputError(f"does not say which film its reviews are about. {remedy}", table.path)


def _refusal(table: Table) -> InputError:
    if not table.sample:
        return InputError("holds no rows.", table.path)
    spaces = {header: "".join(set(table.values(header))).count(" ") for header in table.headers}
    wordiest = max(spaces, key=spaces.__getitem__) if any(spaces.values()) else "HEADER"
    if wordiest.count(" ") >= 4 and not any(map(is_known, table.headers)):
        return InputError("has no header. Add a first row that names the columns: movie,review.", table.path)
    problem = f"has no column that is known to hold reviews. {list_headers(table)}"
    return InputError(f'{problem} If one does, name it: --column "text={wordiest[:200]}".', table.path)
