"""A floor under the miner's accuracy, a few points below what it reaches on these sentences."""

from collections import defaultdict
from pathlib import Path

import pytest

from generator.mining.miner import Miner
from generator.mining.review import mine_review
from generator.records import Film
from generator.research.evaluation.scores import Score

FLOORS = {"evidence": 0.9, "reasons": 0.9, "spoilers": 0.85}  # one false alarm moves the last by 0.03
SIGNS = {"PRO": "+", "CON": "-", "NEU": "="}


@pytest.fixture(scope="module")
def scores():
    totals = defaultdict(Score)
    for line in Path(__file__).with_name("floor.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("#"):
            continue
        text, evidence, labels = line.split("|")
        mined = mine_review(Miner(), Film("Tides"), text.strip())
        found = {p.feature_class + SIGNS[p.polarity] for p in mined.pairs if not p.set_aside}
        reasons = {given.reason for given in mined.reasons if not given.set_aside}
        totals["evidence"] += Score.of(found, set(evidence.split()))
        totals["reasons"] += Score.of(reasons, set(labels.split()) - {"S"})
        totals["spoilers"] += Score.of(
            {"S"} if max(mined.spoiling) >= 0.1 else set(), set(labels.split()) & {"S"}
        )
    return totals


@pytest.mark.parametrize("level", FLOORS)
def test_accuracy_stays_above_its_floor(scores, level):
    assert scores[level].f >= FLOORS[level], str(scores[level])
