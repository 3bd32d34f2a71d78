"""`sitegen mine`."""

from pathlib import Path
from typing import Annotated

import typer

from generator.cli.options import ByMethod, Content, Jobs, Scheduler
from generator.cli.progress import showing_progress
from generator.errors import InputError
from generator.wording import counted


def mine(
    content: Content = Path("content"),
    movie: Annotated[
        list[str] | None, typer.Option(metavar="SLUG", help="Only this film, by folder name. Repeatable.")
    ] = None,
    reasons: Annotated[bool, typer.Option("--reasons", help="Print the counted reasons instead.")] = False,
    reviews: Annotated[
        bool, typer.Option("--reviews", help="Print each review's verdict and extract instead.")
    ] = False,
    site: Annotated[Path, typer.Option(metavar="DIR", help="A built site, whose results are reused.")] = Path(
        "site"
    ),
    fresh: Annotated[bool, typer.Option("--fresh", help="Mine every review again.")] = False,
    method: ByMethod = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Print the counted pairs as JSON Lines."""
    from generator.build.reading import mined_movies
    from generator.content.settings import read_settings
    from generator.inspecting.mine import json_line, pair_rows, reason_rows, review_rows
    from generator.summary.counting import count

    if reasons and reviews:
        raise InputError("--reasons and --reviews print different lines. Give one of them.")
    films = mined_reviews = lines = 0
    settings = read_settings(content)
    with showing_progress("Mining", "reviews") as progress:
        for film, mined in mined_movies(
            content,
            None if fresh else site,
            slugs=movie,
            method=method,
            jobs=jobs,
            scheduler=scheduler,
            progress=progress,
            warn=_warn,
        ):
            kept = count(film, mined, settings.reasons)
            listed = (
                review_rows(film, kept, mined)
                if reviews
                else (reason_rows if reasons else pair_rows)(film, kept)
            )
            rows = [json_line(row) for row in listed]
            typer.echo("".join(rows), nl=False)
            films, mined_reviews, lines = films + 1, mined_reviews + len(mined), lines + len(rows)
    found = "" if reviews else f", {counted(lines, 'reason' if reasons else 'pair')}"
    typer.echo(f"Mined {counted(films, 'film')}, {counted(mined_reviews, 'review')}{found}.", err=True)


def _warn(warning: Exception) -> None:
    typer.echo(f"warning: {warning}", err=True)
