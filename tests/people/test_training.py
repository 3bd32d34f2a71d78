import json

from generator.people.clues import WEIGHTS_FILE
from generator.shipped import MODELS
from tests.helpers import sitegen, write_file

MOVIE = {"title": "Tides", "people": [{"name": "Tom Reed", "role": "actor"}]}


def lines(path, rows):
    return write_file(path, "".join(json.dumps(row) + "\n" for row in rows))


def labelled(number, text, right):
    pair = {"sentence": 0, "class": "PAC", "polarity": "PRO", "feature": None, "opinion": [0, 4]}
    pairs = [pair | {"person": "Tom Reed"}] if right else []
    return {
        "id": number,
        "film": "tides",
        "movie": MOVIE,
        "text": text,
        "sentences": [[0, len(text)]],
        "pairs": pairs,
    }


def test_a_clue_that_marks_the_wrong_names_gets_a_negative_weight(tmp_path):
    rows = [labelled(n, f"Reed is superb{'.?'[n % 2]}", right=n % 2 == 0) for n in range(24)]
    result = sitegen("train", "people", lines(tmp_path / "labels.jsonl", rows), "--out", tmp_path)
    assert result.code == 0, result.stderr
    weights = json.loads((tmp_path / WEIGHTS_FILE).read_text())
    assert weights["question"] < -1
    assert weights.keys() == json.loads((MODELS / "people" / WEIGHTS_FILE).read_text()).keys()


def test_names_come_from_credits_and_their_pronouns_from_reviews(tmp_path):
    people = [{"name": name, "role": "actor"} for name in ("Xanthipa Vellmore", "Odrik Vance", "The Rock")]
    lines(tmp_path / "titles.jsonl", [{"imdb_id": "tt1", "title": "Tides", "people": people}])
    review = {"imdb_id": "tt1", "rating": 9, "text": "Xanthipa Vellmore is back and she is fine."}
    lines(tmp_path / "train.jsonl", [review | {"id": n} for n in range(3)])
    assert sitegen("train", "names", tmp_path, "--out", tmp_path).code == 0
    first_names = set((tmp_path / "first-names.txt").read_text().split())
    assert {"xanthipa=she", "odrik", "ingrid=she", "the"} & first_names == {
        "xanthipa=she",
        "odrik",
        "ingrid=she",
    }
    assert "vellmore" in (tmp_path / "surnames.txt").read_text().split()
