import datetime
from itertools import permutations

import pytest

from generator.records import Review
from generator.summary.duplicates import find_duplicates

SHORT = "I didn't expect a café comedy to move me, but this one did."
LONG = (
    "The harbour scenes are shot with real patience, and the two leads find a rhythm that carries the slow "
    "middle hour. I wish the score had trusted them more, because it swells whenever anyone so much as "
    "looks at the sea, and the last reel is rushed."
)


@pytest.mark.parametrize(
    ("original", "copy"),
    [
        (SHORT, SHORT),
        (SHORT, "i didnt expect a CAFE comedy to move me -- but this one did!!"),
        (SHORT, SHORT.replace("'", "’").replace(", ", ",\n\n")),
        (LONG, LONG.replace("patience", "pateince")),
        (LONG, f"{LONG} Edit: typos."),
        (LONG, f"Repost. {LONG}"),
        ("Lovely.", "lovely"),
    ],
)
def test_copies(original, copy):
    assert find_duplicates([Review("a", original), Review("b", copy)]) == {"b": "a"}


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (Review("a", SHORT), Review("b", SHORT.replace("did.", "did not."))),
        (Review("a", LONG), Review("b", LONG[:120] + " but nothing else in it works for me at all. " * 4)),
        (Review("a", "A masterpiece", rating=10), Review("b", "A masterpiece", rating=9)),
        (Review("a", "A masterpiece", author="ann"), Review("b", "A masterpiece", author="bo")),
        (Review("a", "👍"), Review("b", "👎")),
    ],
)
def test_different_reviews(one, other):
    assert find_duplicates([one, other]) == {}


def test_the_fullest_and_oldest_copy_stays_in_any_order():
    reviews = [
        Review("a", SHORT),
        Review("b", SHORT, rating=8, date=datetime.date(2010, 1, 1)),
        Review("c", SHORT, rating=8, date=datetime.date(2004, 1, 1)),
    ]
    for order in permutations(reviews):
        assert find_duplicates(order) == {"a": "c", "b": "c"}
