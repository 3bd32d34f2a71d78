"""The tables that `sitegen evaluate` prints for the reproductions."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from generator.build.reading import mined_movies
from generator.mining.miner import Miner
from generator.research.evaluation import dave, pang_lee, polarity
from generator.research.evaluation.scores import table
from generator.research.training.datasets import read_aclimdb, read_polarity, read_subjectivity


def pang_lee_tables(folder: Path) -> Iterator[str]:
    examples = read_subjectivity(folder / "subjectivity" / "sentences.jsonl.gz")
    reviews = read_polarity(folder / "polarity_v2" / "reviews.jsonl.gz")
    yield _percentages("Pang & Lee: subjectivity", {"sentences": pang_lee.subjectivity_accuracy(examples)})
    yield _percentages("Pang & Lee: polarity", pang_lee.PolarityTrial(reviews, examples).results())


def dave_tables(folder: Path) -> Iterator[str]:
    train, test = read_aclimdb(folder, "train"), read_aclimdb(folder, "test")
    yield _percentages("Dave et al.: words as written", dict(dave.accuracies(train, test, substitute=False)))
    yield _percentages("Dave et al.: with substitution", dict(dave.accuracies(train, test, substitute=True)))
    yield _percentages("Shipped n-gram scores", {"test half": {"accuracy": dave.shipped_accuracy(test)}})


def sentence_table(miner: Miner, path: Path) -> str:
    return table(f"Sentence polarity in {path}", polarity.score_sentences(miner, path).items())


def verdict_tables(content: Path, progress: Callable[[int, int], None]) -> Iterator[str]:
    score = polarity.score_verdicts(mined_movies(content, None, progress=progress))
    yield _percentages("Verdicts", {f"{score.labelled:,} rated reviews": {"accuracy": score.recall}})


def _percentages(title: str, rows: Mapping[str, Mapping[str, float]]) -> str:
    header = ("", *next(iter(rows.values())))
    return table(
        title, [header, *((name, *(f"{x:.1%}" for x in row.values())) for name, row in rows.items())]
    )
