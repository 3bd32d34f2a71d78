"""`sitegen import`."""

import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli.progress import showing_progress
from generator.wording import counted

if TYPE_CHECKING:
    from generator.importing.report import Cases, Report, TableReport

_MOST_LISTED = 10
_REPUBLISHING = (
    "A build republishes these reviews in full. If you may not do that, put `excerpts = 3` in site.toml to"
    " show only three sentences of each, and keep the content folder private."
)


def import_(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Exports, folders or archives.")],
    content: Annotated[Path, typer.Option(metavar="DIR", help="The content folder.")] = Path("content"),
    movie: Annotated[
        list[str] | None,
        typer.Option(
            metavar='"[ID=]Title (Year)"',
            help="The film of a file that names none. With ID=, repeated: the film that an id stands for.",
        ),
    ] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ROLE=HEADER",
            help="Repeated: the column that holds the text, headline, film, film-id, year, rating, liked,"
            " date, watched, tags, id, url, source, author, spoiler, helpful, directors or cast."
            " ROLE= alone takes none.",
        ),
    ] = None,
    scale: Annotated[
        str | None, typer.Option(metavar="TOP", help="What ratings are out of: 5, or 0-10 if 0 is a mark.")
    ] = None,
    dates: Annotated[str | None, typer.Option(metavar="dmy|mdy", help="How to read 01/02/2024.")] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="Of files that are not Unicode, such as cp1252.")
    ] = None,
    source: Annotated[str, typer.Option(metavar="NAME", help="Where all these reviews come from.")] = "",
    critics: Annotated[bool, typer.Option("--critics", help="All these reviews are critics'.")] = False,
    join_titles: Annotated[
        bool,
        typer.Option("--join-titles", help="Take a title without a year for the only film of that title."),
    ] = False,
    authors: Annotated[bool, typer.Option("--authors", help="Keep the reviewers' names.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would change; write nothing.")] = False,
) -> None:
    """Add exports of reviews, credits or titles to the content folder."""
    from generator.content.starter import remove_starter
    from generator.importing import options
    from generator.importing.run import run_import

    default, named = options.parse_movies(movie or ())
    chosen = options.Options(
        movie=default,
        movies=named,
        columns=options.parse_columns(column or ()),
        scale=options.parse_scale(scale) if scale else None,
        day_first=options.parse_date_order(dates) if dates else None,
        encoding=options.parse_encoding(encoding) if encoding else None,
        source=" ".join(source.split()),
        critics=critics,
        join_titles=join_titles,
        authors=authors,
        dry_run=dry_run,
    )
    report = run_import(files, content, chosen, showing_progress, _warn_of_private_entries)
    for line in _told(report):
        typer.echo(line)
    if dry_run:
        typer.echo("Dry run: nothing was written.")
    elif report.added and remove_starter(content):
        typer.echo("Removed the starter film.")


def _warn_of_private_entries(report: "Report") -> None:
    for table in report.tables:
        if table.may_be_private:
            typer.echo(
                f"{table.path} does not mark private entries, so any that it holds are imported too. Take"
                " them out of the export first, or hide them with a correction before you publish."
            )


def _told(report: "Report") -> Iterator[str]:
    above = None
    for table in report.tables:
        columns = table.understood | {"film": ""}, table.left_out
        yield from _told_of_table(table, is_like_the_last=columns == above)
        above = columns
    for path, kind, covered in report.facts:
        yield f"{path}\n  holds {kind}, not reviews; covers {counted(covered, 'film')} of the content"
    for what, films in (("New", report.new_films), ("Completed", report.completed_films)):
        if films:
            yield f"{what}: {counted(len(films), 'film')}"
            yield from (f"  {label}  ->  movies/{slug}" for label, slug in films[:_MOST_LISTED])
            yield from [f"  and {len(films) - _MOST_LISTED:,} more"] if films[_MOST_LISTED:] else []
    yield from report.notes[: 3 * _MOST_LISTED]
    if more := report.notes[3 * _MOST_LISTED :]:
        yield f"And {counted(len(more), 'more note')} of these kinds."
    if report.kept_apart:
        pairs = _shortened([" and ".join(pair) for pair in report.kept_apart])
        yield (
            f"Kept apart, as a title without a year may be an original or its remake: {pairs}. To join two,"
            f' import the reviews that lack the year again, with --movie "{"=".join(report.kept_apart[0])}";'
            " --join-titles joins all."
        )
    if report.nameless:
        yield (
            f"Known by an IMDb id alone, and titled so for now: {counted(len(report.nameless), 'film')}."
            f' Import IMDb\'s title.basics.tsv.gz, or add --movie "{report.nameless[0]}=Title (Year)".'
        )
    if report.starts_republishing:
        yield _REPUBLISHING


def _told_of_table(table: "TableReport", is_like_the_last: bool) -> Iterator[str]:
    yield str(table.path)
    for role, taken in table.understood.items():
        if role == "film" or not is_like_the_last:
            yield f"  {role:<9} {taken}"
    if is_like_the_last:
        yield "  columns as above"
    elif table.left_out:
        yield f"  {'left out':<9} {_shortened(table.left_out)}"
    outcomes = [f"{table.outcomes[what]:,} {what}" for what in ("added", "updated", "already there")]
    yield f"  {', '.join(outcomes)}, {sum(cases.count for cases in table.skipped.values()):,} skipped"
    yield from (f"    {cases.count:,} skipped: {why}{_where(cases)}" for why, cases in table.skipped.items())
    yield from (f"    {cases.count:,} with {what}{_where(cases)}" for what, cases in table.noticed.items())


def _shortened(names: list[str]) -> str:
    return textwrap.shorten(", ".join(dict.fromkeys(names)), 300, placeholder=" …")


def _where(cases: "Cases") -> str:
    from generator.content.fields import quoted

    example = f": {quoted(cases.example)}" if cases.example else ""
    return f" ({'first at ' if cases.count > 1 else ''}line {cases.line}{example})" if cases.line else ""
