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


FIRST = "I went in expecting nothing, and came out wanting to see the harbour for myself."
SECOND = "The keeper hardly speaks, yet every look of his says what the script is too wise to spell out."
ADDED = "Update after a second viewing: the score is even better than I remembered it to be. " * 4


@pytest.mark.parametrize(
    ("text", "repost"),
    [
        (f"{FIRST} {SECOND}", f"{FIRST} {SECOND} {ADDED}"),
        (f"{FIRST} {SECOND}", f"{ADDED}\n\n{FIRST} {SECOND.replace('wise', 'clever')}"),
        (f"{FIRST}\n\n{SECOND}", f"{FIRST}\n\n{ADDED}\n\n{SECOND}"),
        (f"{FIRST} {SECOND}", f"From my blog.\n\n{FIRST} {SECOND}\n\nThanks for reading."),
        (FIRST, f"{FIRST}\n\n{ADDED}"),
    ],
)
def test_a_repost_with_more_added_votes_once(text, repost):
    reviews = [Review("a", text), Review("b", repost), Review("c", text)]
    assert find_duplicates(reviews) == find_duplicates(reversed(reviews)) == {"a": "b", "c": "b"}
    assert find_duplicates([Review("a", text, rating=8), Review("b", repost)]) == {"b": "a"}


def test_to_quote_a_review_or_to_share_a_passage_is_no_repost():
    text = f"{FIRST} {SECOND}"
    assert not find_duplicates(
        [Review("a", text), Review("b", f"{text}\n\n{ADDED}", quotations=((0, len(text)),))]
    )
    assert not find_duplicates(
        [Review("a", f"{text} I hated it all the same, sadly."), Review("b", f"{text} {ADDED}")]
    )


def test_one_writer_says_a_few_words_once():
    assert find_duplicates([Review("a", "Lovely.", author="ann"), Review("b", "lovely", author="ann")]) == {
        "b": "a"
    }


def test_many_people_give_the_same_rating_in_the_same_few_words():
    assert not find_duplicates(
        Review(f"{n}{text}", text, rating=10) for n in "ab" for text in ("", "Superb.")
    )
