"""Read a table of reviews into the spool, grouped by what each row calls its film."""

from array import array
from dataclasses import dataclass, replace
from pathlib import Path

from generator.content.fields import quoted
from generator.errors import InputError
from generator.importing.catalogue import Catalogue
from generator.importing.clues import names_film
from generator.importing.columns import review_columns
from generator.importing.conventions import site_of
from generator.importing.drafts import Spool
from generator.importing.film_cells import FilmReader
from generator.importing.headers import FILM_ID_ROLES, FLAG_ROLES, Columns, film_in_header
from generator.importing.options import Options, Scale
from generator.importing.report import TableReport
from generator.importing.review_cells import ReviewReader
from generator.importing.table import Table
from generator.importing.text_folders import FILE_NAME
from generator.importing.titles import FilmName, film_in_brackets, film_of_file, likely_film

_SHOWN = dict.fromkeys(("text", "film", *FILM_ID_ROLES, *FLAG_ROLES))


@dataclass(frozen=True, slots=True)
class Batch:
    path: Path
    groups: dict[FilmName, "array[int]"]
    """Places in the spool."""
    report: TableReport


def read_batch(
    table: Table, text: str, number: int, options: Options, spool: Spool, catalogue: Catalogue
) -> Batch:
    """`text` is the column of the reviews, and `number` counts the batches."""
    whole_file = _film_of_table(table, options, catalogue)
    columns = review_columns(table, text, options.columns, film_is_known=bool(whole_file or options.movie))
    has_films = names_film(columns)
    if not (has_films or whole_file or options.movie) and table.sample:
        header, holder = (FILE_NAME, "each file's name") if table.from_file_names else ("HEADER", "a column")
        remedy = f'Add --movie "Title (Year)", or --column "film={header}" if {holder} says it.'
        raise InputError(f"does not say which film its reviews are about. {remedy}", table.path)
    if not has_films:
        columns.pop("year", None)
    site, report = site_of(table, columns), TableReport(table.path)
    films, reviews = FilmReader(table, columns, site), ReviewReader(table, columns, site, options, report)
    groups = spool.put_grouped(
        (films.read(row, line), tuple(draft))
        for line, row in table.rows()
        if (draft := reviews.read(row, line, number))
    )
    reviews.check_scale()
    if whole_file and len(groups) == 1 and not (only := next(iter(groups))).title:
        groups = {replace(whole_file, ids=whole_file.ids + only.ids): groups[only]}
    _describe(report, table, columns, reviews.scale, options)
    return Batch(table.path, groups, report)


def _film_of_table(table: Table, options: Options, catalogue: Catalogue) -> FilmName | None:
    names = (table.path.name, table.path.stem, str(table.path), table.file_name)
    if named := next(filter(None, (options.movies.get(name.casefold()) for name in names)), None):
        return replace(named, ids=(film_of_file(table.file_name) or named).ids)
    if in_header := likely_film(film_in_header(table.lone_header)):
        return in_header
    if certain := film_of_file(table.sheet) or film_of_file(table.file_name):
        return certain
    if of_folder := film_in_brackets(table.path.parent.name):
        return of_folder
    likely = likely_film(table.file_name)
    return likely if likely and catalogue.with_title(likely) else None


def _describe(
    report: TableReport, table: Table, columns: Columns, scale: Scale | None, options: Options
) -> None:
    used = {role: header for role, header in columns.items() if role != "author" or options.authors}
    report.left_out = [header for header in table.headers if header not in used.values()]
    shown = [(role, used[role]) for role in _SHOWN if role in used]
    report.understood = {role.replace("-", " "): quoted(header) for role, header in shown}
    if "rating" in used:
        top = f"{scale.top:g}" if scale else quoted(used["scale"]) if "scale" in used else ""
        report.understood["rating"] += f", out of {top}" if top else ", each with its own scale"
