import pytest

from generator.content.ratings import parse_rating, plain_number


@pytest.mark.parametrize(
    ("written", "rating"),
    [
        (8, 8),
        (" 8.0 ", 8),
        (0, 0),
        ("1.00E+01", 10),
        ("7,5", 7.5),
        ("8/10", 8),
        ("2.5 / 4", 6.25),
        ("3 1/2 out of 5", 7),
        ("4.0 out of 5 stars", 8),
        ("3½ stars", 7),
        ("85%", 8.5),
        ("★★★½", 7),
        ("½", 1),
        ("★★☆☆☆", 4),
        ("⭐️⭐️⭐️⭐️", 8),
        ("A+", 10),
        ("B+", 8.3),
        ("c-", 4.2),
        ("F", 0),
    ],
)
def test_ratings_are_out_of_ten(written, rating):
    assert parse_rating(written) == rating


@pytest.mark.parametrize(
    "written", [None, "", " ", "Null", "N/A", "NA", "\\N", "-", float("nan"), "No rating"]
)
def test_a_missing_rating_is_not_a_bad_one(written):
    assert parse_rating(written) is None


@pytest.mark.parametrize("written", ["great", 11, -1, "6/5", "3/0", True, float("inf"), [8]])
def test_what_is_no_rating_is_refused(written):
    with pytest.raises(ValueError, match="rating"):
        parse_rating(written)


def test_the_scale_applies_to_plain_numbers_only():
    assert [parse_rating(written, scale=5) for written in ("3,5", "4/10")] == [7, 4]
    assert [plain_number(written) for written in ("3,5", "4/10")] == [3.5, None]
