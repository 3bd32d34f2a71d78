"""`sitegen train join`, `reasons`, `prune` and `reason`."""

from pathlib import Path
from typing import Annotated

import typer

from generator.cli.train_encoder import Base, Epochs, Rate, Seed, report, training_extra
from generator.cli.train_papers import Out
from generator.errors import InputError
from generator.mining.miner import TRAINED
from generator.vocabulary import FeatureClass, Polarity
from generator.wording import counted

SentenceLabels = Annotated[
    list[Path], typer.Argument(help="Files of labelled sentences; the first sets the standard.")
]
Tune = Annotated[Path, typer.Option(metavar="FILE", help="Other labels, on which the threshold is chosen.")]

_MOST_MISSED = 5


def join(
    labels: Annotated[Path, typer.Argument(help="A file of labels without text, from labels/.")],
    corpus: Annotated[list[Path], typer.Argument(help="The folders that hold the reviews.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The labelled reviews to write.")],
) -> None:
    """Join labels to the reviews that they were made for."""
    from generator.research.joining import join_labels

    typer.echo(f"Wrote {counted(join_labels(labels, corpus, out), 'labelled review')} to {out}.", err=True)


def reasons(
    labels: SentenceLabels,
    out: Out,
    tune: Tune,
    members: Annotated[int, typer.Option(min=1, help="How many networks to average.")] = 3,
    epochs: Epochs = 4,
    rate: Rate = 2e-3,
    seed: Seed = 0,
) -> None:
    """Train the appraiser, which tells reasons, spoilers and good quotes. Run it again to go on."""
    with training_extra():
        from generator.research.training.appraiser.fitting import train_appraiser
        from generator.research.training.loop import Schedule

    train_appraiser(labels, tune, members, out, Schedule(epochs, rate, seed), report)
    report(f"Wrote the model to {out}.")


def prune(
    labels: SentenceLabels,
    out: Out,
    tune: Tune,
    appraiser: Annotated[Path, typer.Option(metavar="DIR", help="What `train reasons` wrote.")],
    base: Base = None,
    share: Annotated[
        float, typer.Option(min=0, max=0.9, help="How much of the running time to remove.")
    ] = 0.2,
    epochs: Epochs = 1,
    rate: Rate = 1e-4,
    seed: Seed = 0,
) -> None:
    """Make the encoder quicker, and train it and the appraiser together. Run it again to go on."""
    with training_extra():
        from generator.research.training.appraiser import examples, fitting
        from generator.research.training.encoder import folders
        from generator.research.training.loop import Schedule
        from generator.research.training.together import train_together

    members, encoder, reasons = fitting.trained_members(appraiser), out / "encoder", out / "reasons"
    examples.usable_reviews(tune)  # a fault in it should show before the hours of training
    with folders.starting_from(base, encoder) as start:
        schedule = Schedule(epochs, rate, seed, head_rate=4 * rate)
        train_together(start, members, labels, share, encoder / TRAINED, schedule, report)
    fitting.keep_members(members, reasons)
    folders.finish(encoder, None)
    fitting.finish_appraiser(members, examples.read_examples(tune, reasons / TRAINED, encoder), reasons)
    report(f"Wrote the models to {encoder} and {reasons}.")


def reason(
    examples: Annotated[
        Path, typer.Argument(help="A text file of sentences that give the reason, one a line.")
    ],
    label: Annotated[str, typer.Option(help='What readers see, such as "Jump scares".')],
    side: Annotated[Polarity, typer.Option(case_sensitive=False, help="Whether it is praise or blame.")],
    feature_class: Annotated[
        FeatureClass, typer.Option("--class", case_sensitive=False, help="What it is about.")
    ] = FeatureClass.OVERALL,
    recall: Annotated[
        float, typer.Option(min=0.05, max=1, help="The share of the examples to find. Less is more precise.")
    ] = 0.5,
    content: Annotated[Path, typer.Option(metavar="DIR", help="The content folder.")] = Path("content"),
    save: Annotated[bool, typer.Option("--save", help="Add the reason to the site.")] = False,
) -> None:
    """Learn a reason of your own from a few dozen sentences, and tell how well it works."""
    import msgspec

    from generator.content.textfile import read_text
    from generator.files import write_whole
    from generator.reasons import OWN_REASONS_FOLDER, Reason, shipped_reasons
    from generator.research.training.corpus import read_corpus
    from generator.research.training.own_reason import try_reason
    from generator.text.cleaning import clean_line
    from generator.text.slugs import slugify

    if side is Polarity.NEU:
        raise InputError("a reason is praise or blame. Give --side pro or --side con.")
    if not (label := clean_line(label)) or (name := slugify(label)) in shipped_reasons():
        raise InputError("--label is empty, or names a reason that sitegen has already. Choose another.")
    lines = read_text(examples).splitlines()
    trial = try_reason(
        Reason(name, side, feature_class, label), lines, examples, read_corpus([content]), recall
    )
    found = trial.examples - len(trial.missed)
    typer.echo(
        f"Of your {trial.examples} examples it finds {found}, each learned from the others. It misses:"
    )
    typer.echo("".join(f"  {text}\n" for text in trial.missed[:_MOST_MISSED]))
    typer.echo(f"Of {trial.read:,} sentences of your reviews it takes {trial.found:,}. Among them:")
    typer.echo("".join(f"  {text}\n" for text in trial.shown))
    if not save:
        typer.echo("If most are right, run this again with --save. --recall sets how many it takes.")
        return
    (path := content / OWN_REASONS_FOLDER / f"{name}.json").parent.mkdir(exist_ok=True)
    write_whole(path, msgspec.json.encode(trial.own) + b"\n")
    typer.echo(f"Wrote {path}. The next build mines every review again.")
