"""`sitegen diff`."""

import sys
from pathlib import Path
from typing import Annotated

import typer


def diff(
    old: Annotated[str, typer.Argument(help="A site folder, or a git revision such as main.")],
    new: Annotated[
        str | None,
        typer.Argument(help="The same. By default, the site as it is on disk.", show_default=False),
    ] = None,
    site: Annotated[
        Path, typer.Option(metavar="DIR", help="The site's folder, on disk and in revisions.")
    ] = Path("site"),
    full: Annotated[
        bool, typer.Option("--full", help="List everything: on a terminal, and past a GitHub comment's size.")
    ] = False,
) -> None:
    """Say in Markdown what changed between two builds of a site, and why."""
    from generator.diffing.changes import compare_sites
    from generator.diffing.fitting import GITHUB_COMMENT
    from generator.diffing.report import report
    from generator.diffing.sites import open_site
    from generator.errors import InputError

    if new is None and not site.is_dir():
        raise InputError("there is no such folder. Run `sitegen build`, or name the site with --site.", site)
    with open_site(old, site) as before, open_site(new or str(site), site) as after:
        change = compare_sites(before, after)
    # A terminal cannot fold, and would scroll the opening out of sight.
    folds = full or not sys.stdout.isatty()
    typer.echo(report(change, None if full else GITHUB_COMMENT, folds), nl=False)
