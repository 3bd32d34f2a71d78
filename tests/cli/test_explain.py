import re

import pytest

from generator.records import GivenReason, Mined
from generator.vocabulary import SetAside
from tests.helpers import sitegen, write_content


def test_the_parse_and_the_pairs_are_shown():
    result = sitegen("explain", "The music is superb.")
    assert result.code == 0
    assert "nsubj of superb" in result.stdout
    assert 'Music (MS) PRO: "music" is judged "superb"' in result.stdout
    assert re.search(r'"superb", probability \S+\n    counted\n', result.stdout)


def test_what_is_not_counted_has_its_reason():
    def explained(text):
        return sitegen("explain", text).stdout

    assert "not counted: said by: Critics" in explained("Critics call it a masterpiece. I saw it on Tuesday.")
    assert "not counted: about another film" in explained(
        "This is a remake. The original film was brilliant."
    )
    assert "plot" in explained("A widow flees to the sea, where she meets her brother.")
    assert "not in English" in explained("Una película muy aburrida, con actores terribles.")


def test_a_film_brings_its_credits_reviews_and_corrections(tmp_path):
    movie = {
        "people": [{"name": "Ada Marsh", "role": "actor"}],
        "corrections": [{"review": "r1", "quote": "The plot is dull", "hide": True}],
        "reviews": ["Marsh plays the cook. She is superb. The plot is dull."],
    }
    content = write_content(tmp_path, {"tides": movie})

    def explained(text):
        return sitegen("explain", text, "--movie", "tides", "--content", content).stdout

    assert "In review r1" in explained("She is superb.")
    assert "PRO, Ada Marsh" in explained("She is superb.")
    assert "not counted: a correction" in explained("The plot is dull.")


def test_bad_input(tmp_path):
    content = write_content(tmp_path, {"tides": ["Fine."]})
    assert sitegen("explain", " ").code == 2
    result = sitegen("explain", "Fine.", "--movie", "other", "--content", content)
    assert (result.code, 'no film "other". Use one of: tides' in result.stderr) == (2, True)


def verdict_on_slow(text, *options):
    found = re.search(
        r"Reason .*\(slow\).*: probability \S+\n    (.*)", sitegen("explain", text, *options).stdout
    )
    return found and found[1]


def test_a_reason_is_told_with_why_it_counts_or_not(tmp_path):
    text = "The film is painfully slow."
    assert verdict_on_slow(text) == "counted"
    assert verdict_on_slow(f"<blockquote>{text}</blockquote>") == "not counted: it stands in a quotation"
    ruled = {"reviews": [text], "corrections": [{"review": "r1", "quote": "slow", "reasons": []}]}
    content = write_content(tmp_path, {"tides": ruled})
    assert "a correction" in verdict_on_slow(text, "--content", content, "--movie", "tides")
    write_content(tmp_path, {}, "[reasons]\nslow = false")
    assert "site.toml hides" in verdict_on_slow(text, "--content", content)


def test_each_sentence_has_its_spoiler_and_quote_scores():
    text = (
        "The music is a haunting joy from first to last. In the end we learn that her husband is the killer."
    )
    scores = re.findall(
        r"Spoiler: probability (\S+); (.*)\n  Quote: score \S+ of 1; (.*)", sitegen("explain", text).stdout
    )
    assert [rest for _, *rest in scores] == [["not folded", "may be quoted"], ["folded", "never quoted"]]
    assert float(scores[0][0]) < float(scores[1][0])


@pytest.mark.parametrize("set_aside", SetAside)
def test_every_cause_of_setting_a_reason_aside_has_its_words(monkeypatch, set_aside):
    words = {
        "other": "about another film",
        "holder": "it is someone else's view",
        "question": "it may be a sincere question",
        "unsure": "too unsure; reasons count from 0.",
        "contradicted": "the sentence is counted on the other side",
    }
    reasons = (GivenReason(0, "slow", 0.3, 6, set_aside),)
    mined = Mined(((0, 11),), reasons=reasons, spoiling=(0.0,), quotability=(0.0,))
    monkeypatch.setattr("generator.inspecting.explain.mine_with_unsure", lambda *_: mined)
    assert verdict_on_slow("It is slow.").startswith(f"not counted: {words[set_aside]}")
