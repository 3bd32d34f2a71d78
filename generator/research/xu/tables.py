"""The tables of `sitegen evaluate --xu`."""

from collections.abc import Iterator
from pathlib import Path

from generator.mining.miner import Miner
from generator.research.evaluation.scores import table
from generator.research.labels import read_labels
from generator.research.xu.fitting import read_examples
from generator.research.xu.tasks import TASKS, score_variant, variants


def xu_tables(miner: Miner, labels: Path, tune: Path) -> Iterator[str]:
    reviews, tuning = read_labels(labels), read_labels(tune)
    examples = read_examples(miner, reviews)
    scores = {
        name: score_variant(reviews, examples, context)
        for name, context in variants(miner, read_examples(miner, tuning))
    }
    for name in ("as shipped", "every ingredient"):
        yield table(f"Xu et al.'s tasks, {name}", ((task, scores[name][task]) for task in TASKS))
    levels = [level for level in ("evidence", "pair", "person") if level in scores["as shipped"]]
    rows = ((name, *(own[level] for level in levels)) for name, own in scores.items())
    yield table("Ingredients", [("", *levels), *rows])
