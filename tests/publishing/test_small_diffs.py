"""What a maintainer reviews: how little of the site changes with its content."""

import difflib
import shutil

import pytest

from tests.helpers import sitegen, snapshot, write_content, write_movie
from tests.specimens import crowd, film, render, review

OTHER = film(*crowd(20, seed=5), slug="other", title="Other")
CAST = [{"name": name, "role": "actor"} for name in ("Ann Lee", "Tom Reed", "Ida Voss", "Max Orr")]
OPINIONS = (
    "Ann Lee is superb as the keeper of the light.",
    "The story is dull and far too slow for its own good.",
    "The music is wonderful from the very first note.",
    "Tom Reed gives a terrible performance in the second half.",
    "This is a great film that everyone should see.",
)


def changed_lines(before, after):
    """Lines added plus lines removed, so a line that changes counts twice."""
    return sum(
        line[0] in "+-"
        for path in {*before, *after}
        if before.get(path) != after.get(path)
        for line in list(
            difflib.unified_diff(
                *(each.get(path, b"").decode().splitlines() for each in (before, after)), n=0
            )
        )[2:]
    )


def pages_of(slug, files):
    return {path: data for path, data in files.items() if path.startswith(f"movies/{slug}/")}


@pytest.mark.parametrize("size", [0, 1, 2, 4, 5, 9, 30, 100])
def test_one_more_review_changes_few_lines_and_no_other_film(size):
    reviews = list(crowd(size + 1))
    before, after = (
        render(film(*some), OTHER, base_url="https://example.org/") for some in (reviews[:-1], reviews)
    )
    assert 0 < changed_lines(before, after) <= 100 + 8 * len(reviews[-1][1].pairs)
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


def test_the_promises_hold_for_real_builds(tmp_path):
    content, out = tmp_path / "content", tmp_path / "site"
    reviews = [f"{OPINIONS[n % 5]} {OPINIONS[n % 3]} I saw it on day {n}." for n in range(8)]
    write_content(content, {slug: {"people": CAST, "reviews": reviews} for slug in ("one", "two")})

    def build(folder=out):
        assert sitegen("build", content, "--out", folder, "--jobs", 1).code == 0
        return snapshot(folder)

    before = build()
    added = " ".join([*OPINIONS, "Ida Voss is brilliant.", "Max Orr is awful."])
    write_movie(content / "movies/one", [*reviews, added], title="One", people=CAST)
    after = build()
    pairs = sum('"r9"' in line for line in sitegen("mine", content).stdout.splitlines())
    assert pairs
    assert changed_lines(before, after) <= 100 + 8 * pairs
    assert pages_of("two", before) == pages_of("two", after)

    shutil.rmtree(content / "movies/one")
    without = build()
    assert pages_of("two", without) == pages_of("two", before)
    assert without == build(tmp_path / "empty")
