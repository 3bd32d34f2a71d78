"""`sitegen export`."""

from pathlib import Path
from typing import Annotated

import typer

from generator.cli.options import ByMethod, Content, Jobs
from generator.cli.progress import showing_progress
from generator.wording import counted


def export(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the five CSV files.")],
    content: Content = Path("content"),
    site: Annotated[Path, typer.Option(metavar="DIR", help="The built site.")] = Path("site"),
    movie: Annotated[
        list[str] | None, typer.Option(metavar="SLUG", help="Only this film, by folder name. Repeatable.")
    ] = None,
    method: ByMethod = None,
    jobs: Jobs = None,
) -> None:
    """Write a built site's films, reviews, evidence, reasons and topics as CSV files."""
    from generator import api

    with showing_progress("Exporting", "films") as progress:
        written = api.export(
            content, site, out=out, movies=movie or None, method=method, jobs=jobs, progress=progress
        )
    for name, rows in written.items():
        typer.echo(f"Wrote {out / name}.csv: {counted(rows, 'row')}.", err=True)
