"""`sitegen serve`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from generator.cli.options import Content
from generator.errors import InputError


def serve(
    content: Content = Path("content"),
    out: Annotated[Path, typer.Option(metavar="DIR", help="The site's folder.")] = Path("site"),
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
) -> None:
    """Preview the site on this machine, and rebuild and reload it whenever the content changes."""
    from generator.serving.server import Preview, serving
    from generator.serving.watching import changes

    if not content.is_dir():
        raise InputError("there is no such folder. Name your content folder, or run `sitegen init`.", content)
    preview = Preview(out)
    with suppress(KeyboardInterrupt), serving(preview, port) as address:
        typer.echo(f"Serving {out} at {address} until you press Ctrl-C.")
        for _ in changes(content):
            preview.reload(_rebuild(content, out))


def _rebuild(content: Path, out: Path) -> str:
    """What went wrong, if anything. The next edit may mend it, so nothing here ends the preview."""
    from generator.build.run import Options
    from generator.cli.build import run_build

    try:
        run_build(content, out, Options())
    except Exception as error:
        problem = f"error: {error}" if isinstance(error, InputError | OSError) else f"error: {error!r}"
        typer.echo(problem, err=True)
        return problem
    return ""
