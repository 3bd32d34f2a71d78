"""`sitegen train names` and `people`."""

from pathlib import Path
from typing import Annotated

import typer

from generator.cli.train_encoder import training_extra
from generator.cli.train_papers import Out
from generator.mining.miner import Miner


def names(
    reviews: Annotated[Path, typer.Argument(help="A folder with train.jsonl and titles.jsonl.")], out: Out
) -> None:
    """List real first names and surnames, and learn who is "he" and who is "she"."""
    with training_extra():
        from generator.research.training.datasets import read_aclimdb
        from generator.research.training.names import read_credited, train_names

    train_names(read_credited(reviews), (review.text for review in read_aclimdb(reviews, "train")), out)
    typer.echo(f"Wrote the lists of names to {out}.", err=True)


def people(
    labels: Annotated[list[Path], typer.Argument(help="Labelled reviews whose pairs have `person`.")],
    out: Out,
) -> None:
    """Learn how to weigh the clues to whom a sentence judges."""
    from generator.research.labels import read_labels
    from generator.research.training.people import train_people

    weights = train_people(Miner(), [review for path in labels for review in read_labels(path)], out)
    typer.echo(f"Wrote {len(weights)} weights to {out}.", err=True)
