"""Sort the tables of an import by what they hold, and read those of reviews into the spool."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from generator.content.fields import quoted
from generator.errors import InputError
from generator.importing.drafts import Draft, Spool
from generator.importing.films import facts, imdb
from generator.importing.films.catalogue import Catalogue
from generator.importing.films.cells import FilmReader
from generator.importing.films.matching import Batch
from generator.importing.formats.finding import Finder
from generator.importing.formats.table import Table
from generator.importing.formats.texts import FILE_NAME
from generator.importing.headers import FILM_ID_ROLES, FLAG_ROLES, Columns, film_in_header, is_known
from generator.importing.report import TableReport
from generator.importing.sites.columns import is_prose, list_headers, names_film, review_columns
from generator.importing.sites.known import Site, site_of
from generator.importing.sites.nested import nested_reviews
from generator.importing.sites.reviews import ReviewReader
from generator.importing.titles import FilmName, film_in_brackets, film_of_file, likely_film

_SHOWN = dict.fromkeys(("text", "film", *FILM_ID_ROLES, *FLAG_ROLES))


class Exports:
    def __init__(self, paths: Sequence[Path], finder: Finder, catalogue: Catalogue, spool: Spool) -> None:
        self._options, self._catalogue, self._spool = finder.options, catalogue, spool
        self.batches: list[Batch] = []
        self.facts: list[Table] = []
        self.dumps: dict[str, Table] = {}
        """IMDb's, by kind."""
        for path in dict.fromkeys(paths):
            tables = [(table, self._take(table)) for table in finder.tables(path)]
            if not any(is_taken for _, is_taken in tables):
                raise (
                    _refusal(tables[0][0])
                    if tables
                    else InputError("holds no reviews, credits or titles.", path)
                )
            for table in (table for table, is_taken in tables if not is_taken):
                finder.note(f"{table.path}: left out, as no column of reviews was found in it.")
        if partner := imdb.missing_partner(self.dumps):
            self._take(next(finder.tables(partner)))
            finder.note(f"{partner} was read too: credits need both files.")

    def _take(self, table: Table) -> bool:
        if kind := imdb.dump_kind(table):
            self.dumps[kind] = table
            return True
        nested = nested_reviews(table, self._options.columns.get("text"))
        reviews = nested or table
        site, film = site_of(reviews), self._film_of(reviews)
        columns = review_columns(reviews, site, self._options.columns, bool(film or self._options.movie))
        if columns is not None:
            self.batches.append(self._read(reviews, site, columns, film))
        # TMDB's details of a film may bring its credits and its reviews at once.
        if is_facts := (columns is None or (bool(nested) and facts.has_crew(table))) and facts.holds_facts(
            table
        ):
            self.facts.append(table)
        return columns is not None or is_facts

    def _film_of(self, table: Table) -> FilmName | None:
        """The film of a whole table, as the user, its header or its name says."""
        names = (table.path.name, table.path.stem, str(table.path), table.file_name)
        if named := next(filter(None, (self._options.movies.get(name.casefold()) for name in names)), None):
            # The flag finds it by this number.
            key = next(name for name in names if name.casefold() in self._options.movies)
            return replace(film_of_file(table.file_name) or named, number=key)
        likely = likely_film(table.file_name)
        return (
            likely_film(film_in_header(table.lone_header))
            or film_of_file(table.sheet)
            or film_of_file(table.file_name)
            or film_in_brackets(table.path.parent.name)
            or (likely if likely and self._catalogue.with_title(likely) else None)
        )

    def _read(self, table: Table, site: Site, columns: Columns, film: FilmName | None) -> Batch:
        options, report = self._options, TableReport(table.path, may_be_private=site.private)
        if not names_film(columns):
            if not (film or options.movie) and table.sample:
                header = "title" if "title" in table.headers else FILE_NAME
                header, holder = (
                    (header, f"each file's {header.split()[-1]}")
                    if table.from_file_names
                    else ("HEADER", "a column")
                )
                remedy = f'Add --movie "Title (Year)", or --column "film={header}" if {holder} says it.'
                raise InputError(f"does not say which film its reviews are about. {remedy}", table.path)
            columns.pop("year", None)
        films = FilmReader(table, columns, site.name, self._catalogue, options)
        reviews, number = ReviewReader(table, columns, site, options, report), len(self.batches)
        title = (options.movie or film or FilmName()).title

        def drafts() -> Iterator[tuple[FilmName, Draft]]:
            for line, row in table.rows():
                name = films.read(row, line)
                if draft := reviews.read(
                    row, 0 if table.from_file_names else line, number, name.title or title
                ):
                    yield name, draft

        groups: dict[FilmName, Sequence[int]] = {**self._spool.put_grouped(drafts())}
        reviews.check_scale()
        if film and len({name.label for name in groups}) == 1 and not next(iter(groups)).title:
            groups = {
                replace(film, ids=film.ids + n.ids, people=n.people): places for n, places in groups.items()
            }
        for cause, count in table.left_out.items():
            report.skip(cause, count=count)
        used = {role: header for role, header in columns.items() if role != "author" or options.authors}
        report.left_out = [header for header in table.headers if header not in used.values()]
        report.understood = {role.replace("-", " "): quoted(used[role]) for role in _SHOWN if role in used}
        if "rating" in used:
            top = (
                f"{reviews.scale.top:g}"
                if reviews.scale
                else quoted(used["scale"])
                if "scale" in used
                else ""
            )
            report.understood["rating"] += f", out of {top}" if top else ", each with its own scale"
        return Batch(groups, report)


def _refusal(table: Table) -> InputError:
    if not table.sample:
        return InputError("holds no rows.", table.path)
    spaces = {header: "".join(set(table.values(header))).count(" ") for header in table.headers}
    wordiest = max(spaces, key=spaces.__getitem__) if any(spaces.values()) else "HEADER"
    if is_prose([wordiest]) and not any(map(is_known, table.headers)):
        return InputError("has no header. Add a first row that names the columns: movie,review.", table.path)
    problem = f"has no column that is known to hold reviews. {list_headers(table)}"
    return InputError(
        f'{problem} If one holds reviews, name it: --column "text={wordiest[:200]}".', table.path
    )
