"""`sitegen evaluate`."""

from collections import Counter
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from generator.commands.progress import showing_progress
from generator.errors import InputError


class Method(StrEnum):
    default = "default"
    paper = "paper"
    nearest = "nearest"


def evaluate(
    labels: Annotated[Path | None, typer.Argument(help="Labelled reviews, as JSON Lines.")] = None,
    method: Annotated[
        list[Method] | None, typer.Option(help="A method to score; may be repeated. By default, all.")
    ] = None,
    credits: Annotated[bool, typer.Option(help="Whether mining may know the films' people.")] = True,
    model: Annotated[Path | None, typer.Option(metavar="DIR", help="An encoder of your own.")] = None,
    stanza_models: Annotated[Path | None, typer.Option(metavar="DIR", help="Other Stanza models.")] = None,
    pang_lee: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Reproduce Pang & Lee on polarity_v2/ and subjectivity/ here."),
    ] = None,
    dave: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Reproduce Dave et al. on the rated reviews here.")
    ] = None,
) -> None:
    """Print precision, recall and F on labelled reviews, or reproduce a paper."""
    if not (labels or pang_lee or dave):
        raise InputError(
            "nothing to evaluate. Name a file of labelled reviews, or give --pang-lee or --dave."
        )
    if labels:
        _score_methods(labels, method or list(Method), credits, model, stanza_models)
    if pang_lee or dave:
        from generator.evaluation import reports

        for folder, tables in ((pang_lee, reports.pang_lee_tables), (dave, reports.dave_tables)):
            for text in tables(folder) if folder else ():
                typer.echo(text)


def _score_methods(
    labels: Path, methods: list[Method], credits: bool, model: Path | None, stanza_models: Path | None
) -> None:
    from generator.evaluation.mining import counted_pairs, mine_labelled
    from generator.evaluation.pairs import score_pairs
    from generator.evaluation.scores import table
    from generator.labels import read_labels
    from generator.mining.miner import Miner

    reviews = read_labels(labels)
    if repeated := [key for key, uses in Counter(review.id for review in reviews).items() if uses > 1]:
        raise InputError(f"two reviews have the id {repeated[0]!r}. Give each its own.", labels)
    for method in methods:
        miner = Miner(method.value, model, stanza_models)
        miner.fingerprint()  # A folder that is not there is an error, even if this method needs none.
        with showing_progress(f"Mining by {method}", "reviews") as progress:
            mined = mine_labelled(miner, reviews, credits, progress)
        scores = score_pairs(reviews, counted_pairs(reviews, mined, credits))
        typer.echo(table(f"Method {method}", scores.items()))
