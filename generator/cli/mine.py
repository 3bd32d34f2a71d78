"""`sitegen mine`."""

from pathlib import Path
from typing import Annotated

import typer

from generator.cli.options import ByMethod, Content, Jobs, Scheduler
from generator.cli.progress import showing_progress
from generator.wording import counted


def mine(
    content: Content = Path("content"),
    method: ByMethod = None,
    reviews: Annotated[
        bool, typer.Option("--reviews", help="Print each review's verdict and extract instead.")
    ] = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Print the counted pairs as JSON Lines."""
    from generator.inspecting.mine import json_line, mine_content, pair_rows, review_rows

    films = mined_reviews = lines = 0
    with showing_progress("Mining", "reviews") as progress:
        for movie, mined in mine_content(content, method, jobs, scheduler, progress, _warn):
            rows = [json_line(row) for row in (review_rows if reviews else pair_rows)(movie, mined)]
            typer.echo("".join(rows), nl=False)
            films, mined_reviews, lines = films + 1, mined_reviews + len(mined), lines + len(rows)
    pairs = "" if reviews else f", {counted(lines, 'pair')}"
    typer.echo(f"Mined {counted(films, 'film')}, {counted(mined_reviews, 'review')}{pairs}.", err=True)


def _warn(warning: Exception) -> None:
    typer.echo(f"warning: {warning}", err=True)
