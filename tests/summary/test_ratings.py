import json
import random

import pytest

from generator.records import Mined, Review
from generator.summary.counting import Counted, CountedReview
from generator.summary.ratings import Contradictions, ReviewVerdict, find_contradictions, review_verdict


def contradictions(ratings, verdicts):
    rows = enumerate(zip(ratings, verdicts, strict=True))
    reviews = (CountedReview(Review(f"r{n}", "", rating=r), Mined(verdict=v)) for n, (r, v) in rows)
    return find_contradictions(Counted(tuple(reviews)))


@pytest.mark.parametrize(
    ("rating", "text", "verdict"),
    [
        (7, 0.01, ReviewVerdict("PRO", False)),
        (6, 0.99, ReviewVerdict("NEU", False)),
        (5, 0.99, ReviewVerdict("NEU", False)),
        (0, 0.99, ReviewVerdict("CON", False)),
        (None, 0.7, ReviewVerdict("PRO", True)),
        (None, 0.3, ReviewVerdict("CON", True)),
    ],
)
def test_a_rating_outranks_the_prediction(rating, text, verdict):
    assert review_verdict(Review("r", "", rating=rating), Mined(verdict=text)) == verdict


def test_only_flat_contradictions_are_listed():
    found = contradictions([10, 1, 10, 5, None, 9], [0.01, 0.99, 0.15, 0.0, 0.0, 0.99])
    assert [each.review for each in found.reviews] == ["r0", "r1"]
    assert not found.out_of_step
    assert Contradictions.from_json(json.loads(json.dumps(found.to_json()))) == found


@pytest.mark.parametrize("share_liked", [0.1, 0.5, 0.9])
def test_slipped_ratings_are_told_from_honest_ones(share_liked):
    chance = random.Random(0)
    liked = [chance.random() < share_liked for _ in range(300)]
    ratings = [9 if each else 2 for each in liked]
    verdicts = [0.95 if each != (chance.random() < 0.04) else 0.05 for each in liked]
    assert not contradictions(ratings, verdicts).out_of_step
    assert contradictions([*ratings[1:], ratings[0]], verdicts).out_of_step
    assert contradictions([11 - rating for rating in ratings], verdicts).out_of_step


def test_films_of_one_review_tell_together():
    films = [contradictions([rating], [verdict]) for rating in (2, 9) for verdict in (0.1, 0.9)] * 5
    assert not any(film.out_of_step for film in films)
    assert Contradictions.total(films).out_of_step
