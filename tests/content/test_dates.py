import datetime

import pytest

from generator.content.dates import AmbiguousDateError, day_comes_first, parse_date


@pytest.mark.parametrize(
    "written",
    [
        "23 August 2003",
        "23rd of August, 2003",
        "Aug 23, 2003",
        "Saturday, August 23, 2003",
        " 2003-08-23 ",
        "2003/8/23",
        "20030823",
        "2003-08-23T23:30:00-08:00",
        "2003-08-23 00:10:00+09:00",
        "23/08/2003",
        "8/23/2003",
        "8/23/03 14:05",
        "23.08.2003",
        "23-Aug-03",
        "1061640000",
        1061640000000,
        datetime.datetime(2003, 8, 23, 12),
    ],
)
def test_a_day_is_read_however_it_is_written(written):
    assert parse_date(written) == datetime.date(2003, 8, 23)


@pytest.mark.parametrize("written", [None, "", " ", "N/A", "null"])
def test_no_date(written):
    assert parse_date(written) is None


def test_a_month_or_a_year_stands_for_its_first_day():
    assert parse_date("August 2003") == datetime.date(2003, 8, 1)
    assert parse_date("2003") == datetime.date(2003, 1, 1)


@pytest.mark.parametrize(
    "written", ["yesterday", "23 August", "Monday", "10:30", "5", "2003-02-30", "9" * 40]
)
def test_what_is_no_date_is_not_completed_from_the_clock(written):
    with pytest.raises(ValueError, match="is not a date"):
        parse_date(written)


def test_day_and_month_are_never_guessed():
    with pytest.raises(AmbiguousDateError):
        parse_date("01/02/2024")
    assert parse_date("01/02/2024", day_first=True) == datetime.date(2024, 2, 1)
    assert parse_date("01/02/2024", day_first=False) == datetime.date(2024, 1, 2)
    assert parse_date("2024-01-02", day_first=True) == datetime.date(2024, 1, 2)
    assert parse_date("02/02/2024") == datetime.date(2024, 2, 2)


@pytest.mark.parametrize(
    ("column", "expected"),
    [
        (["01/02/2024", "23/08/2003"], True),
        (["01/02/2024", "08/23/2003", None], False),
        (["23/08/2003", "08/23/2003"], None),
        (["01/02/2024", "2003-08-23"], None),
    ],
)
def test_a_column_settles_the_order(column, expected):
    assert day_comes_first(column) is expected


@pytest.mark.parametrize("form", ["12/31/{:02}", "31.12.{:02}", "31 Dec {:02}", "Dec 31, '{:02}"])
def test_a_year_of_two_digits_is_never_in_the_future(form):
    year = datetime.date.today().year
    assert [parse_date(form.format(each % 100)).year for each in (year - 1, year + 2)] == [
        year - 1,
        year - 98,
    ]
