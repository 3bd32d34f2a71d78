"""Read a table of reviews into the spool, grouped by what each row calls its film."""

from array import array
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from generator.content.fields import quoted
from generator.errors import InputError
from generator.importing.catalogue import Catalogue
from generator.importing.columns import FILM_ID_ROLES, Columns, review_columns
from generator.importing.conventions import site_of
from generator.importing.drafts import Spool
from generator.importing.film_cells import FilmReader
from generator.importing.headers import film_in_header
from generator.importing.options import Options, Scale
from generator.importing.report import TableReport
from generator.importing.review_cells import ReviewReader
from generator.importing.table import Table
from generator.importing.titles import FilmName, film_of_file, likely_film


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
    whole_file = _film_of_table(table, text, options, catalogue)
    columns = review_columns(table, text, options.columns, film_is_known=bool(whole_file or options.movie))
    names_films = any(role in columns for role in ("film", *FILM_ID_ROLES))
    if not (names_films or whole_file or options.movie) and table.sample:
        likely = likely_film(table.path.name)
        flag = '--movie "Title (Year)"' + (f', such as --movie "{likely.title} (Year)"' if likely else "")
        problem = f'does not say which film its reviews are about. Add {flag}, or --column "film=HEADER".'
        raise InputError(problem, table.path)
    if not names_films:
        columns.pop("year", None)
    site, report = site_of(table, columns), TableReport(table.path)
    films, reviews = FilmReader(table, columns, site), ReviewReader(table, columns, site, options, report)
    groups: dict[FilmName, array[int]] = defaultdict(partial(array, "q"))
    for line, row in table.rows():
        if draft := reviews.read(row, line, number):
            groups[films.read(row, line)].append(spool.put(tuple(draft)))
    reviews.check_scale()
    if whole_file and len(groups) == 1 and not (only := next(iter(groups))).title:
        groups = {
            FilmName(whole_file.title, whole_file.year, whole_file.ids + only.ids, whole_file.rough): groups[
                only
            ]
        }
    _describe(report, table, columns, reviews.scale, options)
    return Batch(table.path, dict(groups), report)


def _film_of_table(table: Table, text: str, options: Options, catalogue: Catalogue) -> FilmName | None:
    names = (table.path.name, table.path.stem, str(table.path))
    if named := next(filter(None, (options.movies.get(name.casefold()) for name in names)), None):
        return replace(named, ids=(film_of_file(table.path.name) or named).ids)
    if len(table.headers) == 1 and (in_header := likely_film(film_in_header(text))):
        return in_header
    likely = likely_film(table.path.name)
    return film_of_file(table.path.name) or (likely if likely and catalogue.with_title(likely) else None)


def _describe(
    report: TableReport, table: Table, columns: Columns, scale: Scale | None, options: Options
) -> None:
    used = {role: header for role, header in columns.items() if role != "author" or options.authors}
    report.left_out = [header for header in table.headers if header not in used.values()]
    report.understood = {role.replace("-", " "): quoted(header) for role, header in used.items()}
    report.understood.pop("scale", None)
    if "rating" in used:
        top = f"{scale.top:g}" if scale else quoted(used["scale"]) if "scale" in used else ""
        report.understood["rating"] += f", out of {top}" if top else ", each with its own scale"
