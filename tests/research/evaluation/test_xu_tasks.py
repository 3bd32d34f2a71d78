from dataclasses import replace

from generator.records import Film, Mined, Pair
from generator.research.labels import Labelled
from generator.research.xu.tasks import score_tasks
from tests.helpers import sitegen, write_content
from tests.labelled import THINGS, judgements, labelled, write_rows


def test_the_five_tasks():
    own = Pair(0, "MS", "PRO", (4, 9), (13, 19))
    theirs = Pair(1, "OA", "CON", (8, 10), (12, 16), set_aside="holder", holder=(0, 7))
    book = Pair(2, "OA", "PRO", (4, 8), (12, 16), set_aside="other")
    review = Labelled("r", "tides", Film("Tides"), "", None, (), (own, theirs, book))
    found = (replace(own, polarity="NEU"), theirs, replace(book, set_aside=None, feature=(0, 3)))
    unsure = replace(own, sentence=3, set_aside="unsure")
    scores = score_tasks([review], {"r": Mined(pairs=(*found, unsure))})
    assert {task: (score.right, score.found, score.labelled) for task, score in scores.items()} == {
        "opinionated": (3, 3, 3),
        "polarity": (2, 3, 3),
        "neutral": (0, 1, 0),
        "relevance": (2, 3, 2),
        "other work": (0, 0, 1),
        "holder": (1, 1, 1),
        "target": (2, 3, 3),
    }


def test_each_ingredient_is_left_out_in_turn(tmp_path):
    """Every sentence is labelled as praise, so a refitted pass learns to drop the blame."""
    rows = [
        labelled(f"r{n}", (f"The {thing} is {word}.", THINGS[thing], "PRO", thing, word))
        for n, (thing, word, _) in enumerate(judgements())
    ]
    labels = write_rows(tmp_path / "labels.jsonl", rows)
    result = sitegen("evaluate", labels, "--xu", labels)
    assert result.code == 0, result.stderr
    table = {
        line.split("  ")[1]: line for line in result.stdout.split("Ingredients\n")[1].splitlines()[1:] if line
    }
    assert {f"without {name}" for name in ("extract", "verdict", "neighbours", "relevance")} < set(table)
    assert "P 0.500  R 0.500" in table["as shipped"]
    assert "P 1.000" in table["every ingredient"]


def test_sentence_polarity(tmp_path):
    sentences = [
        ("The music is superb.", "positive"),
        ("The plot is dull.", "positive"),
        ("I saw it today.", "neutral"),
    ]
    row = {"sentences": [{"text": text, "label": label} for text, label in sentences]}
    lines = sitegen("evaluate", "--sentences", write_rows(tmp_path / "s.jsonl", [row])).stdout.splitlines()
    assert "P 1.000  R 0.500" in next(line for line in lines if line.startswith("  positive"))
    assert "F 0.667  of 3" in next(line for line in lines if line.startswith("  all"))


def test_verdicts_against_ratings(tmp_path):
    rated = [
        ("A wonderful film.", 9),
        ("An awful film.", 2),
        ("A superb film.", 8),
        ("A dreadful film.", 10),
        ("Hm.", 5),
    ]
    content = write_content(tmp_path, {"tides": [{"text": text, "rating": rating} for text, rating in rated]})
    assert "4 rated reviews  75.0%" in sitegen("evaluate", "--verdicts", content).stdout
