"""Training the appraiser, a publisher's own reason, and labels without text."""

import json
import shutil

import pytest

from generator.hashing import digest
from generator.mining import default
from generator.mining.appraisal import appraise
from generator.mining.appraisal.layout import FLAGS, TELLS
from generator.mining.encoder.layout import LIKED, STATE_LAYERS
from generator.mining.miner import Miner
from generator.mining.review import mine_review
from generator.reasons import shipped_reasons
from generator.records import Film
from generator.research.training.appraiser import fitting
from generator.research.training.appraiser.network import Member
from generator.research.training.encoder.network import Network
from tests.helpers import ROOT, sitegen, write_content, write_file
from tests.labelled import judgements, labelled, write_rows

DOGS = (
    """
    The dog is adorable. | I loved the little terrier. | Best of all is the sheepdog. | What a lovely puppy!
    The hero's spaniel steals the film. | Dog lovers will be delighted. | There is a wonderful dog in it.
    Give that dog an Oscar. | The finest performance comes from a poodle. | My heart belongs to the beagle.
    Every scene with the dog is a treat. | The mutt is a star. | I could watch that hound all day.
    The canine lead is superb. | A very good dog makes it worth seeing. | The puppy melted my heart.
    The collie is so clever and so sweet. | It has the best dog in any film. | The labrador is a delight.
    Their pet dog gets all the laughs. | I adored the scruffy dog. | The dog's acting is amazing.
    A charming pooch brightens every scene. | The bulldog is wonderful company. | See it for the dog.
""".strip()
    .replace("\n", "|")
    .split("|")
)


def write_labels(path, copies=1):
    """Praise is labelled as "dated" and blame as "epic", so only a new model can agree."""
    rows = [
        labelled(f"r{n}", f"The {thing} is {word}.")
        | {"labels": [{"reasons": ["dated" if liked else "epic"]}]}
        for n, (thing, word, liked) in enumerate(judgements() * copies)
    ]
    return write_rows(path, rows)


def test_the_appraiser_learns_its_labels(tmp_path, monkeypatch):
    monkeypatch.setattr(fitting, "_CANDIDATE_LOGIT", -99)
    labels = write_labels(tmp_path / "labels.jsonl")
    result = sitegen(
        "train", "reasons", labels, "--tune", labels, "--epochs", 25, "--out", tmp_path / "model"
    )
    assert result.code == 0, result.stderr
    assert "sentence  P 0.000" in sitegen("evaluate", labels).stdout

    monkeypatch.setattr(appraise, "APPRAISER", tmp_path / "model")
    [given] = mine_review(Miner(), Film("Tides"), "The music is superb.").reasons
    assert (given.reason, given.set_aside) == ("dated", "contradicted")


def test_a_pruned_encoder_and_the_appraiser_learn_together(tmp_path, base, monkeypatch):
    monkeypatch.setattr(fitting, "_CANDIDATE_LOGIT", -99)
    features = 32 * len(STATE_LAYERS) + LIKED + FLAGS
    fitting.keep_members([Member(features, len(shipped_reasons()) - TELLS)], tmp_path / "untrained")
    labels, out = write_labels(tmp_path / "labels.jsonl"), tmp_path / "both"
    options = "--base", base, "--appraiser", tmp_path / "untrained", "--epochs", 80, "--rate", 1e-3
    result = sitegen("train", "prune", labels, "--tune", labels, *options, "--out", out)
    assert result.code == 0, result.stderr
    [layer] = Network.load(out / "encoder/training").layers
    assert layer.attention.output.dense.weight.any(0).sum() == 16, "one head of two is left"

    monkeypatch.setattr(appraise, "APPRAISER", out / "reasons")
    monkeypatch.setattr(default, "SHIPPED_ENCODER", out / "encoder")
    for text, reason in ("The music is superb.", "dated"), ("The plot is dull.", "epic"):
        mined = mine_review(Miner(model=out / "encoder"), Film("Tides"), text)
        assert [given.reason for given in mined.reasons] == [reason]


def test_evaluate_scores_reasons(tmp_path):
    row = labelled("r", "The plot is so predictable.", "It is far too long.", "I saw it today.")
    row["labels"] = [{"reasons": ["predictable"]}, {}, {"reasons": ["funny", "slow"]}]
    assert "sentence  P 0.500  R 0.333" in sitegen("evaluate", write_rows(tmp_path / "l.jsonl", [row])).stdout


def test_a_publisher_adds_a_reason_after_seeing_how_it_does(tmp_path):
    content = write_content(
        tmp_path / "content",
        {"tides": ["The plot is dull. But I loved their dog, who is a joy to watch. The music is lovely."]},
    )
    shutil.copytree(ROOT / "content/movies/charade-1963", content / "movies/charade")
    shutil.copytree(ROOT / "content/movies/nosferatu-1922", content / "movies/nosferatu")
    examples = write_file(tmp_path / "dogs.txt", "\r\n".join(DOGS))
    command = "train", "reason", examples, "--label", "A good dog", "--side", "pro", "--content", content
    assert "Of your 25 examples it finds" in sitegen(*command).stdout
    assert not (content / "reasons").exists()

    assert sitegen(*command, "--recall", 1, "--save").code == 0
    rows = map(
        json.loads, sitegen("mine", content, "--reasons", "--movie", "tides", "--jobs", 1).stdout.splitlines()
    )
    assert [row["sentence"] for row in rows if row["reason"] == "a-good-dog"] == [
        "But I loved their dog, who is a joy to watch."
    ]


@pytest.mark.parametrize(
    ("label", "lines", "cause"), [("Dogs", 3, "dogs.txt: holds 3"), ("Slow", 25, "has already")]
)
def test_a_reason_that_cannot_be_learned_is_refused(tmp_path, label, lines, cause):
    examples = write_file(tmp_path / "dogs.txt", "\n".join(DOGS[:lines]))
    result = sitegen(
        "train", "reason", examples, "--label", label, "--side", "pro", "--content", ROOT / "content"
    )
    assert (result.code, cause in result.stderr) == (2, True)


def test_labels_are_joined_to_the_very_text_that_they_were_made_for(tmp_path):
    content = write_content(tmp_path / "content", {"tides": ["Hello.", "I saw it. It drags. Bye."]})
    row = {
        "id": "tides/2",
        "span": [10, 19],
        "digest": digest("It drags."),
        "sentences": [[0, 9]],
        "labels": [{}],
    }
    out = tmp_path / "joined.jsonl"
    assert sitegen("train", "join", write_rows(tmp_path / "l.jsonl", [row]), content, "--out", out).code == 0
    joined = json.loads(out.read_text())
    assert (joined["text"], joined["movie"]["title"]) == ("It drags.", "Tides")
    moved = write_rows(tmp_path / "l.jsonl", [row | {"id": "tides/1"}])
    assert "tides/1 as it was labelled" in sitegen("train", "join", moved, content, "--out", out).stderr
