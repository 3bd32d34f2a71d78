import pytest

from generator.mining.verdict.ngram_score import ngram_score, substituted
from generator.records import Film

FILM = Film("Tides")


@pytest.mark.parametrize(
    ("text", "liked"),
    [
        ("A wonderful, moving film. Highly recommended.", True),
        ("What a waste of time. Dull and badly acted.", False),
        ("It is worth seeing.", True),
        ("It is not worth seeing.", False),
        ("8/10", True),
        ("3/10", False),
    ],
)
def test_the_sign_is_the_verdict(text, liked):
    assert (ngram_score(FILM, text) > 0) == liked


def test_no_words_lean_neither_way():
    assert ngram_score(FILM, "") == 0


def test_titles_names_and_numbers_become_tokens():
    words = substituted("Bad (Luck)", "Bad (Luck) is bad: Ottilie Varga's 1987 debut gets 3/10")
    assert " ".join(words) == "_title is bad : _name _number debut gets 3 / 10"


def test_a_title_does_not_sway_the_verdict():
    scores = {ngram_score(Film(title), f"I saw {title} today.") for title in ("The Worst Mess", "Perfect")}
    assert len(scores) == 1
