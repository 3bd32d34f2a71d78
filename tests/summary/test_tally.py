import pytest

from generator.summary.tally import Tally, lower_bound


@pytest.mark.parametrize(
    ("sentences", "vote"),
    [((3, 1, 0), "PRO"), ((1, 4, 0), "CON"), ((2, 2, 0), "NEU"), ((1, 0, 2), "NEU"), ((0, 0, 1), "NEU")],
)
def test_a_review_votes_with_most_of_its_sentences(sentences, vote):
    assert Tally(*sentences).vote == vote


@pytest.mark.parametrize(
    ("votes", "verdict"),
    [
        ((4, 0, 0), ""),
        ((5, 0, 0), "loved"),
        ((70, 20, 10), "liked"),
        ((45, 45, 10), "divided"),
        ((15, 15, 70), "middling"),
        ((40, 0, 60), "middling"),
        ((4, 8, 4), "disliked"),
        ((8, 4, 4), "liked"),
        ((40, 30, 30), "divided"),
        ((43, 15, 42), "middling"),
        ((20, 70, 10), "disliked"),
        ((5, 90, 5), "panned"),
    ],
)
def test_verdicts(votes, verdict):
    assert Tally(*votes).verdict == verdict


@pytest.mark.parametrize(("votes", "percent"), [((999, 1), 99), ((1, 999), 1), ((7, 0), 100), ((0, 0), 0)])
def test_rounding_never_claims_all_or_none(votes, percent):
    assert Tally(*votes).percent == percent


def test_the_bound_is_wilsons():
    assert lower_bound(180, 200) == pytest.approx(0.8506, abs=1e-4)
    assert lower_bound(5, 5) == pytest.approx(0.5655, abs=1e-4)
