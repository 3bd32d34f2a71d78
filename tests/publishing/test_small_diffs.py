"""What a maintainer reviews: how little of the site changes with its content."""

import pytest

from tests.helpers import changed_lines
from tests.specimens import crowd, film, render, review

OTHER = film(*crowd(20, seed=5), slug="other", title="Other")


def pages_of(slug, files):
    return {path: data for path, data in files.items() if path.startswith(f"movies/{slug}/")}


@pytest.mark.parametrize("size", [0, 1, 2, 4, 5, 9, 30, 100])
def test_one_more_review_changes_few_lines_and_no_other_film(size):
    reviews = list(crowd(size + 1))
    before, after = (
        render(film(*some), OTHER, base_url="https://example.org/") for some in (reviews[:-1], reviews)
    )
    assert 0 < changed_lines(before, after) <= 100 + 8 * len(reviews[-1][1].pairs + reviews[-1][1].reasons)
    assert pages_of("other", before) == pages_of("other", after)


@pytest.mark.parametrize(
    "sentences",
    [
        [f"\nParagraph {n} judges nothing." for n in range(200)],
        [f"PAC+New_Face{n} | [Face{n}] is {{very good}} in a small and thankless part." for n in range(12)],
    ],
)
def test_the_promise_holds_for_awkward_reviews(sentences):
    added = review("new", *sentences, rating=3)
    before, after = (
        render(film(*crowd(30), *more), OTHER, base_url="https://example.org/") for more in ([], [added])
    )
    assert changed_lines(before, after) <= 100 + 8 * len(added[1].pairs)


def test_a_film_more_changes_no_other_films_page():
    alone, together = render(OTHER), render(OTHER, film(*crowd(30)))
    assert pages_of("other", alone) == pages_of("other", together)
    assert {path for path in alone if path.startswith("people/")} <= set(together)
