"""`sitegen train paper`, `stanza`, `extract` and `verdict`."""

from pathlib import Path
from typing import Annotated

import typer

Out = Annotated[Path, typer.Option(metavar="DIR", help="The folder to write the model to.")]
Labels = Annotated[Path, typer.Argument(help="Labelled reviews, as JSON Lines.")]


def paper(
    labels: Labels,
    out: Out,
    wordnet: Annotated[
        Path, typer.Option(metavar="DIR", help="The folder of WordNet's index.adj, data.adj and the rest.")
    ] = Path("/usr/share/wordnet"),
    stanza_models: Annotated[Path | None, typer.Option(metavar="DIR", help="Other Stanza models.")] = None,
) -> None:
    """Learn the keywords and dependency templates of the methods paper and nearest."""
    from generator.cli.progress import showing_progress
    from generator.mining.paper.lexicon import write_lexicon
    from generator.research.labels import read_labels
    from generator.research.training.paper import learn_lexicon

    with showing_progress("Parsing", "sentences") as progress:
        lexicon = learn_lexicon(read_labels(labels), wordnet, stanza_models, progress)
    write_lexicon(lexicon, out)
    typer.echo(
        f"Wrote {len(lexicon.features):,} feature keywords, {len(lexicon.opinions):,} opinion keywords and "
        f"{len(lexicon.templates):,} templates to {out}.",
        err=True,
    )


def stanza(
    train: Annotated[Path, typer.Argument(help="The treebank's training part, as CoNLL-U.")],
    dev: Annotated[Path, typer.Argument(help="Its development part, which picks the best step.")],
    out: Out,
    steps: Annotated[int, typer.Option(min=1, help="For the tagger, and again for the parser.")] = 2000,
) -> None:
    """Train the tagger, the lemmatiser and the parser."""
    from generator.research.training.treebank import train_stanza

    train_stanza(train, dev, out, steps)
    typer.echo(f"Wrote the tagger, the lemmatiser and the parser to {out}.", err=True)


def extract(
    subjectivity: Annotated[Path, typer.Argument(help="Subjective and objective sentences, as JSON Lines.")],
    labels: Labels,
    tune: Annotated[Path, typer.Argument(help="Other labelled reviews, on which the cut is tuned.")],
    out: Out,
) -> None:
    """Learn to tell opinions from the retelling of the plot."""
    from generator.research.labels import read_labels
    from generator.research.training.datasets import read_subjectivity
    from generator.research.training.extract import adapt_detector, choose_association, write_extractor

    detector = adapt_detector(read_subjectivity(subjectivity), read_labels(labels))
    write_extractor(detector, choose_association(detector, read_labels(tune)), out)
    typer.echo(f"Wrote the weights of {len(detector.vocabulary):,} words to {out}.", err=True)


def verdict(
    reviews: Annotated[Path, typer.Argument(help="A folder with train.jsonl and titles.jsonl.")], out: Out
) -> None:
    """Learn n-gram scores from reviewers' own ratings."""
    from generator.mining.verdict.ngram_score import WEIGHTS_FILE
    from generator.research.training.datasets import read_aclimdb
    from generator.research.training.verdict import learn_verdict

    model = learn_verdict(read_aclimdb(reviews, "train"))
    model.write(out / WEIGHTS_FILE)
    typer.echo(f"Wrote the scores of {len(model.vocabulary):,} n-grams to {out}.", err=True)
