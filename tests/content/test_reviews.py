import hashlib

import pytest

from generator.content.reviews import read_reviews
from generator.errors import InputError
from tests.helpers import write_movie


@pytest.fixture
def read(tmp_path):
    return lambda *rows: read_reviews(write_movie(tmp_path, rows))


def test_marks_count_from_the_start_of_the_headline(read):
    text = "<blockquote>A triumph.</blockquote>No. >!It sinks.!<"
    (review,) = read({"headline": "The<br>||boat||", "text": text})
    cut = lambda spans: [review.full_text[start:end] for start, end in spans]  # noqa: E731
    assert (review.headline, review.text) == ("The boat", "A triumph.\n\nNo. It sinks.")
    assert (cut(review.marked_spoilers), cut(review.quotations)) == (["boat", "It sinks."], ["A triumph."])


def test_marks_and_addresses_stay_part_of_a_made_id(read):
    (review,) = read({"text": "<i>Fine.</i>  >!It sinks.!< ann@example.org"})
    assert review.id == hashlib.sha256(b"Fine. >!It sinks.!< ann@example.org").hexdigest()[:12]


def test_no_field_keeps_an_address(read):
    row = dict.fromkeys(("id", "text", "headline", "source", "author", "tags"), "by ann.lee@example.org")
    (review,) = read(row | {"url": "https://example.com/?from=ann.lee%40example.org"})
    assert "ann" not in repr(review)


def test_ratings_without_text_are_kept_and_each_counts_once(read):
    anonymous, signed = {"rating": 8}, {"text": "", "liked": False, "author": "Ann"}
    reviews = read(anonymous, signed, anonymous, signed, {"text": " "})
    assert sorted((review.rating or 0, review.full_text) for review in reviews) == [(0, ""), (8, ""), (8, "")]
    assert reviews == read(signed, anonymous, anonymous)


def test_a_headline_alone_is_the_text(read):
    assert [(review.headline, review.text) for review in read({"headline": "Superb"})] == [("", "Superb")]


def test_words_under_another_key_are_not_taken_for_a_bare_rating(read):
    with pytest.raises(InputError, match='no "text"'):
        read({"review": "Superb.", "rating": 8})
