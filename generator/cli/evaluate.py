"""`sitegen evaluate`."""

from collections import Counter
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from generator.cli.progress import showing_progress
from generator.errors import InputError
from generator.vocabulary import Method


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
    xu: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Score Xu et al.'s tasks and each ingredient, fitted on these labels."
        ),
    ] = None,
    sentences: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Score the polarity of these labelled sentences."),
    ] = None,
    verdicts: Annotated[
        Path | None, typer.Option(metavar="CONTENT", help="Score verdicts against this folder's ratings.")
    ] = None,
) -> None:
    """Print precision, recall and F on labelled reviews, or reproduce a paper."""
    if not labels and (xu or not (pang_lee or dave or sentences or verdicts)):
        raise InputError("nothing to evaluate. Name a file of labelled reviews, or see --help.")
    if labels and not xu:
        _score_methods(labels, method or list(Method), credits, model, stanza_models)
    if not (xu or pang_lee or dave or sentences or verdicts):
        return
    from generator.mining.miner import Miner
    from generator.research.evaluation import reports
    from generator.research.xu.tables import xu_tables

    miner = Miner(Method.DEFAULT, model)
    with showing_progress("Mining", "reviews") as progress:
        for text in chain(
            xu_tables(miner, labels, xu) if labels and xu else (),
            (reports.sentence_table(miner, path) for path in sentences or ()),
            reports.verdict_tables(verdicts, progress) if verdicts else (),
            reports.pang_lee_tables(pang_lee) if pang_lee else (),
            reports.dave_tables(dave) if dave else (),
        ):
            typer.echo(text)


def _score_methods(
    labels: Path, methods: list[Method], credits: bool, model: Path | None, stanza_models: Path | None
) -> None:
    from generator.mining.miner import Miner
    from generator.research.evaluation.mining import counted_pairs, mine_labelled
    from generator.research.evaluation.pairs import score_pairs
    from generator.research.evaluation.reasons import score_reasons
    from generator.research.evaluation.scores import table
    from generator.research.labels import read_labels

    reviews = read_labels(labels)
    if repeated := [key for key, uses in Counter(review.id for review in reviews).items() if uses > 1]:
        raise InputError(f"two reviews have the id {repeated[0]!r}. Give each its own.", labels)
    has_pairs, has_reasons = any(each.pairs for each in reviews), any(each.labels for each in reviews)
    # The papers' methods give no reasons.
    for method in [Method.DEFAULT] if has_reasons and not has_pairs else methods:
        miner = Miner(method, model, stanza_models)
        miner.fingerprint()  # A folder that is not there is an error, even if this method needs none.
        with showing_progress(f"Mining by {method}", "reviews") as progress:
            mined = mine_labelled(miner, reviews, credits, progress)
        counted = counted_pairs(reviews, mined, credits)
        if has_pairs or not has_reasons:
            typer.echo(table(f"Method {method}", score_pairs(reviews, counted).items()))
        if has_reasons and method == Method.DEFAULT:
            typer.echo(table("Reasons", score_reasons(reviews, counted).items()))
