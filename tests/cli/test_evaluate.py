import pytest

from tests.helpers import sitegen, write_file
from tests.labelled import PLOTS, judgements, labelled, write_rated, write_rows, write_subjectivity

SUPERB = ("Varga is superb.", "PAC", "PRO", "Varga", "superb", "Eva Varga")
TERRIBLE = ("The plot was terrible, and the music began as we left.", "ST", "CON", "plot", "terrible")
PEOPLE = [{"name": "Eva Varga", "role": "actor"}]


def tables(*arguments):
    result = sitegen("evaluate", *arguments)
    assert result.code == 0, result.stderr
    blocks = (block.splitlines() for block in result.stdout.strip().split("\n\n"))
    return {title: [" ".join(row.split()) for row in rows] for title, *rows in blocks}


@pytest.fixture
def labels(tmp_path):
    return write_rows(tmp_path / "labels.jsonl.gz", [labelled("r1", SUPERB, TERRIBLE, people=PEOPLE)])


def test_every_method_is_scored_by_class_and_polarity(labels):
    found = tables(labels)
    assert list(found)[:3] == ["Method default", "Method paper", "Method nearest"]
    assert "evidence P 1.000 R 1.000 F 1.000 of 2" in found["Method paper"]
    assert "evidence P 0.667 R 1.000 F 0.800 of 2" in found["Method nearest"]
    assert "evidence CON P 0.500 R 1.000 F 0.667 of 1" in found["Method nearest"]
    assert "pair PAC P 1.000 R 1.000 F 1.000 of 1" in found["Method nearest"]


def test_without_credits(labels):
    assert "person P 1.000 R 1.000 F 1.000 of 1" in tables(labels, "--method", "paper")["Method paper"]
    bare = tables(labels, "--method", "paper", "--no-credits")
    assert "person P 0.000 R 0.000 F 0.000 of 1" in bare["Method paper"]


def test_a_copy_counts_for_nothing_as_on_the_site(tmp_path):
    story = "We had gone on a wet Tuesday in the spring with two friends from the old town by the river."
    labels = write_rows(tmp_path / "labels.jsonl", [labelled(key, TERRIBLE, story) for key in "ab"])
    assert "evidence P 1.000 R 0.500 F 0.667 of 2" in tables(labels, "--method", "paper")["Method paper"]


def test_bad_input(tmp_path, labels):
    twice = write_rows(tmp_path / "twice.jsonl", [labelled("r1", TERRIBLE)] * 2)
    for arguments, message in (
        ([], "nothing to evaluate"),
        ([write_file(tmp_path / "broken.jsonl", "\n{")], "broken.jsonl:2"),
        ([twice], "two reviews have the id 'r1'"),
        ([labels, "--model", tmp_path / "none"], "not a folder of models"),
        (["--dave", tmp_path], "titles.jsonl: cannot be read"),
        (["--pang-lee", tmp_path], "sentences.jsonl.gz: cannot be read"),
    ):
        result = sitegen("evaluate", *arguments)
        assert (result.code, result.stdout) == (2, "")
        assert message in result.stderr


def test_pang_and_lee(tmp_path):
    write_subjectivity(tmp_path / "subjectivity" / "sentences.jsonl.gz")
    reviews = [
        {
            "fold": fold,
            "label": "positive" if liked else "negative",
            "sentences": [PLOTS[0], f"the {thing} is {word} ."],
        }
        for fold in range(3)
        for thing, word, liked in judgements()
    ]
    write_rows(tmp_path / "polarity_v2" / "reviews.jsonl.gz", reviews)
    found = tables("--pang-lee", tmp_path)
    assert found["Pang & Lee: subjectivity"][1] == "sentences 100.0% 100.0%"
    assert found["Pang & Lee: polarity"][1:] == [
        "whole reviews 100.0% 100.0% 100.0%",
        "extracts, no cut 100.0% 100.0% 41.7%",
        "extracts, minimum cut 100.0% 100.0% 41.7%",
        "objective sentences 50.0% 50.0% 58.3%",
    ]


def test_dave_et_al(tmp_path):
    found = tables("--dave", write_rated(tmp_path))
    kinds = ("unigrams", "bigrams", "trigrams", "1- to 3-grams", "substrings")
    for title in ("Dave et al.: words as written", "Dave et al.: with substitution"):
        assert found[title][1:] == [f"{kind} 75.0% 75.0% 75.0%" for kind in kinds]
