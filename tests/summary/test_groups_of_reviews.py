"""Critics against viewers, earlier against later, and the reviews that are not mined."""

import datetime

import pytest

from generator.summary.tally import Tally
from tests.specimens import film, review, summary_of

DAY = datetime.date(2020, 3, 5)


def giving(key, *reasons, **fields):
    return review(key, f"Take {key}.", *(f"={each} | So." for each in reasons), **fields)


def test_liked_outranks_the_rating_and_each_group_has_its_score():
    critics = [giving(f"c{n}", critic=True, liked=n > 0, rating=4) for n in range(5)]
    viewers = [giving(f"v{n}", rating=2) for n in range(5)]
    summary = summary_of(film(*critics, *viewers))
    assert (summary.critics, summary.viewers, summary.two_scores) == (Tally(4, 1), Tally(0, 5), True)
    assert not summary_of(film(*critics[1:], *viewers)).two_scores


def test_a_difference_is_named_only_if_it_is_clear():
    critics = [
        giving(f"c{n}", "funny", *["shallow"] * (n < 20), *["slow"] * (n < 6), critic=True) for n in range(30)
    ]
    viewers = [giving(f"v{n}", "funny", *["shallow"] * (n < 2), *["slow"] * (n < 3)) for n in range(30)]
    (found,) = summary_of(film(*critics, *viewers)).differences
    assert (found.reason.id, *found[1:]) == ("shallow", 20, 30, 2, 30)


def test_writing_less_of_everything_is_no_difference():
    critics = [giving(f"c{n}", *["funny", "slow"] * (n < 5), critic=True) for n in range(40)]
    viewers = [giving(f"v{n}", "funny", "slow") for n in range(40)]
    assert summary_of(film(*critics, *viewers)).differences == ()


def test_a_reason_that_has_risen_is_named():
    listed = [
        giving(f"r{n}", "funny", *["dated"] * (n >= 25), date=datetime.date(2000 + n // 2, 6, 2))
        for n in range(40)
    ]
    since, (change,) = summary_of(film(*listed)).trend
    assert (since, change.reason.id, change.more_in_second) == ("2010", "dated", True)


@pytest.mark.parametrize(
    ("days_apart", "first", "last"),
    [
        (1, "5 Mar", "9 Mar"),
        (7, "5–11 Mar", "2 Apr"),
        (40, "Mar 2020", "Aug 2020"),
        (120, "Mar 2020", "Apr–Jun 2021"),
        (400, "2020", "2024"),
        (5000, "2020–2029", "2070–2074"),
    ],
)
def test_the_steps_follow_the_dates(days_apart, first, last):
    listed = [giving(f"r{n}", date=DAY + datetime.timedelta(n * days_apart)) for n in range(5)]
    columns = summary_of(film(*listed)).years
    assert (columns[0].label, columns[-1].label) == (first, last)
    assert sum(column.votes.total for column in columns) == 5


def test_stragglers_do_not_hide_an_opening_week():
    days = [*range(6), *range(6), 900]
    columns = summary_of(
        film(*(giving(f"r{n}", date=DAY + datetime.timedelta(d)) for n, d in enumerate(days)))
    ).years
    assert [column.votes.total for column in columns] == [2, 2, 2, 2, 2, 2, 0, 1]
    assert (columns[0].label, columns[-1].label) == ("5 Mar", "later")


def test_years_alone_are_not_spread_over_months():
    listed = [giving(f"r{n}", date=datetime.date(2020 + n % 2, 1, 1)) for n in range(6)]
    assert [column.label for column in summary_of(film(*listed)).years] == ["2020", "2021"]


def test_a_rating_counts_without_english_or_any_text_and_nothing_is_guessed():
    summary = summary_of(
        film(
            review("a", "Çok güzel.", english=False, rating=9),
            review("b", "Sıkıcı.", english=False),
            review("c", rating=2),
        )
    )
    assert (summary.verdicts, summary.predicted, summary.written) == (Tally(1, 1), 0, 0)
    assert [reading.review.id for reading in summary.unrated] == ["b"]


@pytest.mark.parametrize(
    ("authors", "setting", "diary"),
    [([""] * 2, None, True), ([""] * 5, None, False), (["Al"] * 5, None, True), (["Al", "Bo"], None, False),
     ([""] * 2, False, False), (["Al", "Bo"], True, True)],
)  # fmt: skip
def test_a_diary_is_declared_or_told_by_its_days_watched(authors, setting, diary):
    listed = [
        giving(f"r{n}", author=name, watched=DAY + datetime.timedelta(n)) for n, name in enumerate(authors)
    ]
    assert summary_of(film(*listed), diary=setting).diary == diary


def test_someone_with_two_jobs_gets_one_vote_from_a_review():
    both = "PAC+Tom_Reed | [Reed] {shines}.", "PDR+Tom_Reed | [Reed] {directs well}."
    (reed,) = summary_of(film(*(review(f"r{n}", f"Take {n}.", *both) for n in range(3)))).cast
    assert (len(reed.jobs), reed.votes, reed.featured) == (2, Tally(3), True)


def test_the_same_printed_shares_always_get_the_same_verdict():
    verdicts = {}
    for votes in (Tally(p, c, n) for p in range(0, 160, 3) for c in range(0, 90, 2) for n in range(5, 30, 4)):
        assert verdicts.setdefault((votes.percent, votes.percent_mixed), votes.verdict) == votes.verdict
