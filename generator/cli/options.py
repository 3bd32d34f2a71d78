"""The arguments that `build` and `mine` share."""

from pathlib import Path
from typing import Annotated

import typer

from generator.vocabulary import Method

Content = Annotated[Path, typer.Argument(help="The content folder.")]
Jobs = Annotated[
    int | None,
    typer.Option(min=1, metavar="N", help="Worker processes. By default, as many as cores and memory allow."),
]
ByMethod = Annotated[
    Method | None,
    typer.Option(help="How pairs are found. By default, the method of site.toml."),
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Mine on the Dask cluster of this scheduler.")
]
