"""`sitegen init`."""

from pathlib import Path
from typing import Annotated

import typer


def init(
    folder: Annotated[Path, typer.Argument(help="The project's folder; it is made if need be.")] = Path(),
    source: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS",
            help="Where the workflows install sitegen from, as git+https://HOST/OWNER/sitegen@COMMIT. "
            "By default, where this copy came from.",
        ),
    ] = None,
) -> None:
    """Start a project that builds at once, with workflows for GitHub Pages. Overwrites nothing."""
    from generator.scaffolding.project import scaffold
    from generator.scaffolding.source import EXAMPLE, check_source, installed_source

    source = check_source(source) if source else installed_source()
    done = scaffold(folder, source)
    for name in done.written:
        typer.echo(f"Wrote {folder / name}")
    for name in done.kept:
        typer.echo(f"Kept your {folder / name}. To get sitegen's, move it away and run init again.")
    if not source and any(name.startswith(".github/") for name in done.written):
        typer.echo(
            "warning: this copy of sitegen has no public address for the workflows to install it from. "
            "Publishing works without one. To have pull requests checked, set the repository variable "
            f"SITEGEN_SOURCE on GitHub to {EXAMPLE}",
            err=True,
        )
    if done.written:
        place = "" if folder == Path() else f", in {folder}"
        typer.echo(
            f"Next{place}: `sitegen import FILE` adds your reviews, and `sitegen build` makes the site."
        )
    else:
        typer.echo("Nothing was missing.")
