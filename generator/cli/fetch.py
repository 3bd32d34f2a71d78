"""`sitegen fetch`."""

import re
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli.options import Content
from generator.cli.progress import showing_progress
from generator.errors import InputError
from generator.wording import counted

if TYPE_CHECKING:
    from generator.fetching.films import Candidate
    from generator.fetching.run import Fetch, Report
    from generator.records import Movie

_MOST_CANDIDATES = 9
_CHOICE = re.compile(r"(.+?)(?:\s*=\s*(?:\S*/)?(Q[1-9]\d{0,11}))?", re.I)


def fetch(
    content: Content = Path("content"),
    movie: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FOLDER[=ID]",
            help="Repeated: look up only this film. With =ID, such as =Q189505, say which film it is.",
        ),
    ] = None,
    contact: Annotated[
        str,
        typer.Option(
            metavar="ADDRESS",
            envvar="SITEGEN_CONTACT",
            help="Your e-mail or web address, which Wikidata asks for. By default, base_url of site.toml.",
        ),
    ] = "",
    again: Annotated[bool, typer.Option("--again", help="Also look up films that were completed.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would change; write nothing.")] = False,
    api: Annotated[
        str, typer.Option(metavar="URL", envvar="SITEGEN_WIKIDATA", help="The address of Wikidata's API.")
    ] = "https://www.wikidata.org/w/api.php",
) -> None:
    """Complete the films' titles, years, casts and crews from Wikidata. It sends their titles and ids."""
    from generator.content.fields import is_web_link
    from generator.content.settings import read_settings
    from generator.fetching.client import Client
    from generator.fetching.films import Films
    from generator.fetching.run import Fetch

    if not is_web_link(api):
        raise InputError("--api must start with https:// or http://.")
    job = Fetch(content, dict(map(_choice, movie or ())), again, dry_run)
    if not job.movies:
        typer.echo("No film is waiting for its credits. --again looks them all up anew.")
        return
    client = Client(api, contact or read_settings(content).base_url, lambda line: typer.echo(line, err=True))
    try:
        with closing(client), showing_progress("Fetching", "films") as progress:
            job.run(Films(client), progress)
        if _is_at_a_terminal() and not dry_run:
            _ask(job)
    finally:
        for line in _told(job.report, dry_run):
            typer.echo(line)


def _choice(written: str) -> tuple[str, str]:
    """The folder may be given as a path, and the id as its page's address."""
    from generator.content.movies import slug_of

    found = _CHOICE.fullmatch(written.strip())
    if not found or ("=" in written and not found[2]):
        raise InputError(f'--movie "{written}" must be a folder, alone or with an id: jaws-1975=Q189505.')
    return slug_of(Path(found[1])), (found[2] or "").upper()


def _is_at_a_terminal() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()


def _ask(job: "Fetch") -> None:
    for doubt in list(job.report.doubts):
        numbered = {str(n): it for n, it in enumerate(doubt.candidates[:_MOST_CANDIDATES], 1)}
        typer.echo(f"\n{_named(doubt.movie)}: {doubt.why}.")
        for number, candidate in numbered.items():
            typer.echo(f"  {number}. {_described(candidate)}")
        answer = "?"
        while answer and answer not in numbered:
            answer = typer.prompt("Its number, or Enter to skip it", default="", show_default=False).strip()
        if answer:
            job.settle(doubt, numbered[answer])


def _told(report: "Report", dry_run: bool) -> Iterator[str]:
    for movie, candidate in report.matched:
        credits = counted(len(candidate.found.people), "credit")
        yield f"{movie.slug}: {_described(candidate)}, {credits}"
    for doubt in report.doubts:
        yield f"In doubt: {_named(doubt.movie)}: {doubt.why}. To choose, run fetch with one of:"
        for candidate in doubt.candidates[:_MOST_CANDIDATES]:
            yield f'  --movie "{doubt.movie.slug}={candidate.found.wikidata}"   {_described(candidate)}'
    for movie in report.unknown:
        yield f"Not found: {_named(movie)}" + (
            movie.wikidata and f": {movie.wikidata} is not the id of a film."
        )
    if report.unknown:
        yield "If Wikidata has such a film, give its id: --movie FOLDER=ID."
    if report.matched or report.doubts or report.unknown:
        yield _totals(report, dry_run)


def _totals(report: "Report", dry_run: bool) -> str:
    others = (
        (len(report.matched) - len(report.changed), "had nothing to add"),
        (len(report.doubts), "in doubt"),
        (len(report.unknown), "not found"),
    )
    done = f"{'Would complete' if dry_run else 'Completed'} {counted(len(report.changed), 'film')}"
    return ", ".join([done, *(f"{number:,} {what}" for number, what in others if number)]) + "."


def _named(movie: "Movie") -> str:
    return f"{_titled(movie.film.title, movie.year)}, in {movie.slug}"


def _described(candidate: "Candidate") -> str:
    found = candidate.found
    return ", ".join(filter(None, (_titled(found.title, found.year), candidate.description, found.wikidata)))


def _titled(title: str, year: int | None) -> str:
    return f"{title} ({year})" if year else title
