"""`sitegen serve`."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli.options import Content
from generator.errors import InputError

if TYPE_CHECKING:
    from generator.serving.drafts import Drafts
    from generator.serving.progress import Progress


def serve(
    content: Content = Path("content"),
    out: Annotated[Path, typer.Option(metavar="DIR", help="The site's folder.")] = Path("site"),
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
) -> None:
    """Preview the site on this machine, correct it by clicking, and rebuild it as the content changes."""
    from generator.serving.drafts import Drafts
    from generator.serving.progress import Progress
    from generator.serving.server import application, serving
    from generator.serving.watching import changes

    if not content.is_dir():
        raise InputError("there is no such folder. Name your content folder, or run `sitegen init`.", content)
    drafts, progress = Drafts(content, out), Progress()
    with suppress(KeyboardInterrupt), serving(application(out, drafts, progress), port) as address:
        typer.echo(f"Serving {out} at {address} until you press Ctrl-C.")
        for changed in changes(content):
            _rebuild(content, out, changed, drafts, progress)


def _rebuild(content: Path, out: Path, changed: set[Path], drafts: "Drafts", progress: "Progress") -> None:
    """The next edit may mend what goes wrong, so nothing here ends the preview."""
    from generator.build.messages import remarks
    from generator.build.run import Options
    from generator.cli.build import run_build

    try:
        with drafts.building(changed):
            report = run_build(content, out, Options(), progress.start())
        progress.finish(report, list(remarks(report, content, most=None)))
    except Exception as error:
        problem = f"error: {error}" if isinstance(error, InputError | OSError) else f"error: {error!r}"
        typer.echo(problem, err=True)
        progress.fail(problem)
