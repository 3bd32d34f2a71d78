"""`sitegen train encoder`, `adapt`, `distil`, `heal`, `context`, `blend` and `words`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from generator.cli.train_papers import Labels, Out
from generator.errors import InputError
from generator.mining.miner import SHIPPED_ENCODER, TRAINED

Base = Annotated[
    str | None,
    typer.Option(
        help="The model to start from: a folder, or a name on Hugging Face. By default, sitegen's own."
    ),
]
Corpus = Annotated[list[Path], typer.Argument(help="Content folders, whose reviews need no labels.")]
HeldOut = Annotated[
    list[Path] | None,
    typer.Option(metavar="PATH", help="Labels or a content folder, to keep out of the corpus."),
]
Tune = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Other labelled reviews, on which the threshold is chosen."),
]
Epochs = Annotated[float, typer.Option(min=0.001, help="Passes over the reviews.")]
Rate = Annotated[float, typer.Option(min=0, help="The peak learning rate.")]
Seed = Annotated[int, typer.Option(min=0)]


def encoder(
    labels: Labels,
    out: Out,
    base: Base = None,
    tune: Tune = None,
    epochs: Epochs = 2,
    rate: Rate = 5e-5,
    seed: Seed = 0,
    teacher: Annotated[bool, typer.Option("--teacher", help="Keep it for `distil`; export nothing.")] = False,
) -> None:
    """Fine-tune an encoder on labelled pairs. Run it again to go on from its checkpoint."""
    with training_extra():
        from generator.research.labels import read_labels
        from generator.research.training import loop
        from generator.research.training.encoder import folders, stages

    reviews, tuning = read_labels(labels), read_labels(tune) if tune else None
    with folders.starting_from(base, out) as start:
        stages.fine_tune(start, reviews, out / TRAINED, loop.Schedule(epochs, rate, seed), report)
    if not teacher:
        folders.finish(out, tuning)
    report(f"Wrote the model to {out}.")


def adapt(
    corpus: Corpus,
    out: Out,
    base: Annotated[str, typer.Option(help="A BERT or RoBERTa model: a folder, or a name on Hugging Face.")],
    held_out: HeldOut = None,
    epochs: Epochs = 1,
    rate: Rate = 3e-4,
    seed: Seed = 0,
) -> None:
    """Get a public base model used to reviews, before `train encoder`."""
    with training_extra():
        from generator.research.training import loop
        from generator.research.training.corpus import read_corpus
        from generator.research.training.encoder import folders, stages

    reviews = read_corpus(corpus, held_out or ())
    with folders.starting_from(base, out) as start:
        stages.adapt(start, reviews, out / TRAINED, loop.Schedule(epochs, rate, seed), report)
    report(f"Wrote the model to {out}.")


def distil(
    corpus: Corpus,
    out: Out,
    teacher: Annotated[
        list[Path], typer.Option(metavar="DIR", help="What `train encoder` wrote; may be repeated.")
    ],
    base: Base = None,
    tune: Tune = None,
    held_out: HeldOut = None,
    epochs: Epochs = 10,
    rate: Rate = 3e-4,
    seed: Seed = 0,
) -> None:
    """Teach a small encoder to answer as large ones do."""
    with training_extra():
        from generator.research.labels import read_labels
        from generator.research.training import loop
        from generator.research.training.corpus import read_corpus
        from generator.research.training.encoder import folders, stages

    teachers, tuning = [folders.trained_in(each) for each in teacher], read_labels(tune) if tune else None
    reviews = read_corpus(corpus, [*(held_out or ()), *filter(None, [tune])])
    with folders.starting_from(base, out) as start:
        stages.distil(start, teachers, reviews, out / TRAINED, loop.Schedule(epochs, rate, seed), report)
    folders.finish(out, tuning)
    report(f"Wrote the model to {out}.")


def heal(
    corpus: Corpus,
    out: Out,
    teacher: Annotated[str, typer.Option(metavar="DIR", help="The encoder as it was before pruning.")],
    base: Base = None,
    held_out: HeldOut = None,
    tune: Tune = None,
    epochs: Epochs = 2,
    rate: Rate = 2e-4,
    seed: Seed = 0,
) -> None:
    """Teach a pruned encoder's last layers to find pairs as it did before."""
    with training_extra():
        from generator.research.labels import read_labels
        from generator.research.training import loop
        from generator.research.training.corpus import read_corpus
        from generator.research.training.encoder import folders, healing

    reviews, tuning = read_corpus(corpus, held_out or ()), read_labels(tune) if tune else None
    with folders.starting_from(base, out) as start, folders.starting_from(teacher, out) as whole:
        schedule = loop.Schedule(epochs, rate, seed, head_rate=rate)
        healing.heal(start, whole, reviews, out / TRAINED, schedule, report)
    folders.finish(out, tuning)
    report(f"Wrote the model to {out}.")


def context(
    tune: Annotated[Path, typer.Argument(help="Labelled reviews that the encoder has not learned from.")],
    model: Annotated[Path, typer.Option(metavar="DIR", help="The encoder's folder.")],
) -> None:
    """Fit an encoder's calibration and threshold again."""
    with training_extra():
        from generator.research.labels import read_labels
        from generator.research.training.calibration import train_calibration

    fitted = train_calibration(read_labels(tune), model)
    report(f"Wrote the calibration to {model}. Pairs count from {fitted.threshold}.")


def blend(
    reviews: Annotated[Path, typer.Argument(help="A folder with train.jsonl and titles.jsonl.")],
    out: Out,
    sample: Annotated[int, typer.Option(min=10, help="How many of the reviews to mine.")] = 3000,
) -> None:
    """Learn how a review's verdict weighs the n-grams against the encoder."""
    with training_extra():
        from generator.research.training.blend import train_blend
        from generator.research.training.datasets import read_aclimdb

    weights = train_blend(SHIPPED_ENCODER, read_aclimdb(reviews, "train"), sample, out)
    report(f"Wrote {len(weights)} weights to {out}.")


def words(corpus: Corpus, out: Out, held_out: HeldOut = None) -> None:
    """Learn the ordinary words."""
    from generator.research.training.corpus import read_corpus
    from generator.research.training.words import train_words

    train_words([review.text for review in read_corpus(corpus, held_out or ())], out)
    report(f"Wrote the word lists to {out}.")


@contextmanager
def training_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise InputError(f'training needs {error.name}. Install the extra: pip install ".[train]"') from error


def report(line: str) -> None:
    typer.echo(line, err=True)
