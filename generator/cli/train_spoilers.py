"""`sitegen train spoilers`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from generator.cli.train_encoder import report, training_extra


def spoilers(
    labels: Annotated[list[Path], typer.Argument(help="Files of whole reviews with labelled sentences.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The weights to write, as JSON.")],
    word_share: Annotated[
        float | None,
        typer.Option(
            min=0,
            help="Give the other reviews this share of the sentence's weight, for labels with few twists.",
        ),
    ] = None,
) -> None:
    """Weigh a sentence's own spoiler score against its neighbours' and the film's other reviews'."""
    with training_extra():
        from generator.research.training.spoilers import fit_spoiler_weights

    weights = fit_spoiler_weights(labels, word_share)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8", newline="\n")
    report(f"Wrote the weights to {out}.")
