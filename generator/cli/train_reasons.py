"""`sitegen train join`, `reasons` and `reason`."""

from pathlib import Path
from typing import Annotated

import typer

from generator.wording import counted


def join(
    labels: Annotated[Path, typer.Argument(help="A file of labels without text, from labels/.")],
    corpus: Annotated[list[Path], typer.Argument(help="The folders that hold the reviews.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The labelled reviews to write.")],
) -> None:
    """Join labels to the reviews that they were made for."""
    from generator.research.joining import join_labels

    typer.echo(f"Wrote {counted(join_labels(labels, corpus, out), 'labelled review')} to {out}.", err=True)
