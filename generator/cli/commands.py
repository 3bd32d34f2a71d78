"""Gather the commands. Each imports its work only when it runs."""

import importlib
from typing import Annotated

import typer

from generator import __version__

COMMANDS = (
    "init",
    "import_",
    "fetch",
    "build",
    "serve",
    "diff",
    "export",
    "mine",
    "explain",
    "evaluate",
    "train",
)

app = typer.Typer(
    add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None
)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"sitegen {__version__}")
        raise typer.Exit


@app.callback()
def _sitegen(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version and exit.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """Mine movie reviews offline, and render what viewers praised and blamed as a static site."""


def _register(name: str) -> None:
    module = importlib.import_module(f"generator.cli.{name}")
    if hasattr(module, "app"):
        app.add_typer(module.app, name=name)
    else:
        app.command(name.rstrip("_"))(getattr(module, name))


for _name in COMMANDS:
    _register(_name)
