import json

import pytest

from tests.build.project import ALIEN, JAWS, write_two_films
from tests.helpers import sitegen, write_content, write_file


def rows(*arguments):
    result = sitegen("mine", *arguments)
    assert result.code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("method", ["default", "paper", "nearest"])
def test_a_line_has_the_keys_of_the_contract(tmp_path, method):
    jaws = {"people": [{"name": "Robert Shaw", "role": "actor"}], "reviews": ["We sat down. Shaw is superb."]}
    (row,) = rows(write_content(tmp_path, {"jaws-1975": jaws}), "--method", method)
    assert row == {
        "movie": "jaws-1975",
        "review": "r1",
        "sentence": "Shaw is superb.",
        "class": "PAC",
        "polarity": "PRO",
        "feature": [0, 4],
        "opinion": [8, 14],
        "person": "Robert Shaw",
        "probability": pytest.approx(1, abs=0.4 if method == "default" else 0),
    }


def test_only_counted_pairs_are_listed_in_reading_order(tmp_path):
    reviews = ["The plot is awful. The music is superb.", "The acting is great."]
    corrections = [{"review": "r2", "hide": True}, {"review": "r1", "quote": "plot", "polarity": "PRO"}]
    content = write_content(tmp_path, {"jaws": {"reviews": reviews, "corrections": corrections}})
    assert [(row["class"], row["polarity"]) for row in rows(content)] == [("ST", "PRO"), ("MS", "PRO")]


def test_reviews_get_a_line_each(tmp_path):
    listed = rows(write_two_films(tmp_path), "--reviews")
    for row, text in zip(listed, ALIEN + JAWS, strict=True):
        assert row["extract"]
        assert all(sentence in text for sentence in row["extract"])
    verdicts = {(row["movie"], row["review"]): row["verdict"] for row in listed}
    assert (verdicts["jaws", "r2"], verdicts["jaws", "r4"]) == ("PRO", "CON")


def test_nothing_is_printed_before_all_content_is_checked(tmp_path):
    write_file(write_two_films(tmp_path) / "movies/jaws/reviews.jsonl", "{")
    assert sitegen("mine", tmp_path)[:2] == (2, "")


def test_a_reason_has_the_keys_of_the_contract_unless_the_site_hides_it(tmp_path):
    content = write_content(tmp_path, {"jaws": ["We sat down. The film is painfully slow."]})
    sentence = {"movie": "jaws", "review": "r1", "sentence": "The film is painfully slow."}
    assert sentence | {"reason": "slow", "probability": pytest.approx(1, abs=0.4)} in rows(
        content, "--reasons"
    )
    write_file(content / "site.toml", "[reasons]\nslow = false")
    assert "slow" not in [row["reason"] for row in rows(content, "--reasons")]


def test_one_film(tmp_path):
    assert {row["movie"] for row in rows(write_two_films(tmp_path), "--movie", "alien")} == {"alien"}
    assert 'Did you mean "alien"' in sitegen("mine", tmp_path, "--movie", "aliens").stderr


def test_the_site_spares_the_mining_and_changes_no_line(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_two_films(tmp_path / "content")
    assert sitegen("build").code == 0
    kinds = [], ["--reasons"], ["--reviews"]
    afresh = [rows("--fresh", *kind) for kind in kinds]
    monkeypatch.delattr("generator.mining.review.mine_review")
    assert [rows(*kind) for kind in kinds] == afresh
