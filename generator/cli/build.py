"""`sitegen build`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli.options import ByMethod, Content, Jobs, Scheduler
from generator.cli.progress import showing_progress
from generator.errors import InputError

if TYPE_CHECKING:
    from generator.build.report import BuildReport
    from generator.build.run import Options, Watcher


def build(
    content: Content = Path("content"),
    out: Annotated[Path, typer.Option(metavar="DIR", help="The site's folder.")] = Path("site"),
    fresh: Annotated[bool, typer.Option("--fresh", help="Mine every review again.")] = False,
    check: Annotated[
        bool, typer.Option("--check", help="Neither write nor mine; exit 1 if the site is out of date.")
    ] = False,
    jobs: Jobs = None,
    method: ByMethod = None,
    scheduler: Scheduler = None,
) -> None:
    """Mine the reviews that are new, and bring the site up to date."""
    from generator.build.run import Options

    if check and fresh:
        raise InputError("--check never mines, and --fresh mines everything. Give one of them.")
    options = Options(fresh, check, jobs, method, scheduler)
    if check:
        _check(content, out, options)
        return
    try:
        run_build(content, out, options)
    except KeyboardInterrupt:
        _tell("Stopped. The next build goes on from here.")
        raise typer.Exit(130) from None


def run_build(content: Path, out: Path, options: "Options", also: "Watcher | None" = None) -> "BuildReport":
    """Build, with progress and a summary on stderr. `also` hears of the progress too."""
    from generator.build.messages import summary

    report = _build(content, out, options, also)
    _tell(*summary(report, content, out))
    return report


def _check(content: Path, out: Path, options: "Options") -> None:
    from generator.build.messages import out_of_date, remarks
    from generator.publishing.folder import ForeignFileError

    try:
        report = _build(content, out, options)
    except ForeignFileError as error:
        _tell(f"{out} is out of date.", str(error))
        raise typer.Exit(1) from None
    if report.written or report.removed:
        _tell(*out_of_date(report, out))
        raise typer.Exit(1)
    _tell(*remarks(report, content), f"{out} is up to date.")


def _build(content: Path, out: Path, options: "Options", also: "Watcher | None" = None) -> "BuildReport":
    from generator.build import run

    with showing_progress("Mining", "reviews") as mining, showing_progress("Rendering", "films") as rendering:
        watcher = run.Watcher(lambda: _tell(f"Waiting for another build of {out}."), mining, rendering)
        return run.build(content, out, options, watcher.joined(also) if also else watcher)


def _tell(*lines: str) -> None:
    typer.echo("\n".join(lines), err=True)
