import json

import pytest

from generator.summary.secrets import WEIGHTS_FILE
from tests.helpers import sitegen
from tests.labelled import labelled, write_rows

SECRETS = [
    f"In the end the {who} is shot dead, and turns out to be the killer." for who in ("nun", "cook", "spy")
]
HARMLESS = ["The music is superb.", "I loved the photography.", "The acting is dull."]


def train(tmp_path, of_secrets, of_harmless, *options):
    rows = [
        labelled(f"r{n}", text) | {"labels": [{"spoiler": of_secrets if text in SECRETS else of_harmless}]}
        for n, text in enumerate(SECRETS + HARMLESS)
    ]
    labels = write_rows(tmp_path / "labels.jsonl", rows)
    return sitegen("train", "spoilers", labels, "--out", tmp_path / "weights.json", *options)


def test_the_weights_follow_the_labels(tmp_path):
    for labels, sign in (((2, 0), 1), ((0, 2), -1)):
        assert train(tmp_path, *labels).code == 0
        weights = json.loads((tmp_path / "weights.json").read_text())
        assert sign * weights["own"] > 0
    assert weights.keys() == json.loads(WEIGHTS_FILE.read_text()).keys()


def test_the_weight_of_other_reviews_can_be_tied(tmp_path):
    assert train(tmp_path, 2, 0, "--word-share", 0.5).code == 0
    weights = json.loads((tmp_path / "weights.json").read_text())
    assert weights["word"] == pytest.approx(weights["own"] / 2, abs=0.001)
    assert weights["word"] > 0


def test_labels_without_a_secret_are_refused(tmp_path):
    result = train(tmp_path, 1, 0)
    assert (result.code, '"spoiler": 2' in result.stderr) == (2, True)
    assert not (tmp_path / "weights.json").exists()
