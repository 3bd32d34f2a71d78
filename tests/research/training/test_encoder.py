"""Every stage of the encoder's training, on a tiny model."""

import json
import shutil

import pytest
import torch

from generator.mining.calibration import load_calibration
from generator.mining.miner import Miner
from generator.mining.review import mine_review
from generator.records import Film
from generator.research.labels import read_labels
from generator.research.training import loop
from generator.research.training.encoder import export, healing, stages
from generator.research.training.encoder.network import Network
from tests.helpers import sitegen, write_content
from tests.labelled import THINGS, judgements, labelled, write_rated, write_rows

SHIPPED = Miner().encoder_folder


def write_labels(path, flipped=False, copies=1):
    rows = [
        (f"The {thing} is {word}.", THINGS[thing], "PRO" if liked != flipped else "CON", thing, word)
        for thing, word, liked in judgements() * copies
    ]
    return write_rows(path, [labelled(f"r{n}", row) for n, row in enumerate(rows)])


def test_a_publisher_trains_on_own_labels_and_names_the_result(tmp_path, base):
    """The labels are the wrong way round, so only the new model can give these answers."""
    labels = write_labels(tmp_path / "labels.jsonl", flipped=True)
    content = write_content(tmp_path / "content", {"tides": ["The music is superb."]})
    assert sitegen("train", "adapt", content, "--base", base, "--out", tmp_path / "adapted").code == 0
    options = "--base", tmp_path / "adapted", "--epochs", 400, "--rate", 5e-3
    result = sitegen("train", "encoder", labels, "--out", content / "model", *options)
    assert result.code == 0, result.stderr

    (content / "site.toml").write_text('model = "model"')
    [pair] = map(json.loads, sitegen("mine", content, "--jobs", 1).stdout.splitlines())
    assert (pair["class"], pair["polarity"], pair["feature"], pair["opinion"]) == (
        "MS",
        "CON",
        [4, 9],
        [13, 19],
    )

    texts = [f"The {thing} is {word}." for thing, word, _ in judgements()]
    corpus = write_content(tmp_path / "corpus", {"tides": texts})
    options = "--base", base, "--epochs", 400, "--rate", 5e-3, "--out", tmp_path / "student"
    assert sitegen("train", "distil", corpus, "--teacher", content / "model", *options).code == 0
    [pair] = mine_review(Miner(model=tmp_path / "student"), Film("Tides"), "The plot is dull.").pairs
    assert (pair.feature_class, pair.polarity) == ("ST", "PRO")


def test_stopped_training_goes_on_to_the_same_weights(tmp_path, base, monkeypatch):
    labels, schedule = read_labels(write_labels(tmp_path / "labels.jsonl")), loop.Schedule(12, 1e-3, 0)
    stages.fine_tune(base, labels, tmp_path / "whole", schedule, lambda line: None)

    def stop(line):
        if line.startswith("step 3 "):
            raise KeyboardInterrupt

    monkeypatch.setattr(loop, "_CHECKPOINT_SECONDS", 0)
    with pytest.raises(KeyboardInterrupt):
        stages.fine_tune(base, labels, tmp_path / "broken", schedule, stop)
    lines = []
    stages.fine_tune(base, labels, tmp_path / "broken", schedule, lines.append)
    assert lines[0] == "going on from step 3 of 4"
    whole, broken = ((tmp_path / name / "model.safetensors").read_bytes() for name in ("whole", "broken"))
    assert whole == broken


def test_training_can_start_from_the_shipped_model(tmp_path):
    from generator.mining.encoder.decode import decode
    from generator.mining.encoder.windows import Vocabulary, cut_windows

    export.restore(SHIPPED, tmp_path)
    [window] = cut_windows(Film("Tides"), "The music is superb.", [(0, 20)])
    inputs = {name: torch.tensor(array[None]) for name, array in Vocabulary(tmp_path).inputs(window).items()}
    with torch.no_grad():
        scores, pointers, _ = Network.load(tmp_path).eval()(**inputs)
    [pair] = decode(window, scores[0].numpy(), pointers[0].numpy())[0].pairs
    assert (pair.feature_class, pair.polarity, pair.opinion) == ("MS", "PRO", (13, 19))


@pytest.mark.parametrize("base", [2], indirect=True)
def test_healing_teaches_the_last_layers_alone(tmp_path, base, monkeypatch):
    monkeypatch.setattr(healing, "STATE_LAYERS", (1,))
    labels = read_labels(write_labels(tmp_path / "labels.jsonl", flipped=True))
    stages.fine_tune(base, labels, tmp_path / "whole", loop.Schedule(400, 5e-3, 0), lambda line: None)
    corpus = write_content(tmp_path / "corpus", {"tides": [review.text for review in labels]})
    options = "--base", base, "--epochs", 400, "--rate", 5e-3, "--out", tmp_path / "healed"
    assert sitegen("train", "heal", corpus, "--teacher", tmp_path / "whole", *options).code == 0
    [pair] = mine_review(Miner(model=tmp_path / "healed"), Film("Tides"), "The plot is dull.").pairs
    assert (pair.feature_class, pair.polarity) == ("ST", "PRO")
    before, after = (Network.load(each).layers[0] for each in (base, tmp_path / "healed/training"))
    assert all(map(torch.equal, before.parameters(), after.parameters()))


def test_calibration_learns_from_the_encoders_own_clues(tmp_path):
    """Here only praise is ever labelled, which the encoder's own clues can tell."""
    rows = [
        labelled(f"r{n}", (f"The {thing} is {word}.", THINGS[thing], "PRO", thing, word))
        for n, (thing, word, _) in enumerate(judgements() * 2)
    ]
    model = shutil.copytree(Miner().encoder_folder, tmp_path / "model")
    assert sitegen("train", "context", write_rows(tmp_path / "tune.jsonl", rows), "--model", model).code == 0
    assert load_calibration(model).evidence["encoder.con"] < -1


def test_a_model_with_a_second_pass_of_xus_kind_still_mines(tmp_path):
    model = shutil.copytree(Miner().encoder_folder, tmp_path / "model")
    weights = {"bias": -9.0, "encoder": 0.7, "extract.subjectivity": 9.0, "neighbours.near": 0.2}
    (model / "context.json").write_text(json.dumps({"evidence": weights, "relevance": {}, "threshold": 0.5}))
    [pair] = mine_review(Miner(model=model), Film("Tides"), "The plot is dull.").pairs
    assert (pair.feature_class, pair.polarity, pair.set_aside) == ("ST", "CON", None)


def test_word_lists_and_the_verdict_blend(tmp_path):
    text = "Ada Marsh is back and she is on the hunt with Tom Vance, as he was before."
    content = write_content(tmp_path / "content", {"tides": [f"{text} {n}" for n in range(4)]})
    assert sitegen("train", "words", content, "--out", tmp_path).code == 0
    assert {"hunt", "tom"} & set((tmp_path / "ordinary.txt").read_text().split()) == {"hunt"}

    assert sitegen("train", "blend", write_rated(tmp_path), "--sample", 24, "--out", tmp_path).code == 0
    assert json.loads((tmp_path / "blend.json").read_text())["windows"] > 0


def test_bad_input(tmp_path):
    labels = write_rows(tmp_path / "labels.jsonl", [labelled("r1", ("Fine.", "XX", "PRO", None, "Fine"))])
    result = sitegen("train", "encoder", labels, "--out", tmp_path / "model")
    assert (result.code, "labels.jsonl:1" in result.stderr) == (2, True)
    assert not (tmp_path / "model").exists()
