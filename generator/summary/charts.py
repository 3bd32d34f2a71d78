"""The columns of a film's two charts: its reviews by rating, and over time."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from generator.summary.review_page import ReviewPage
from generator.summary.tally import LEAST_VOTES, Tally, tally

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
"""In English whatever the locale."""
_MOST_PERIODS = 8
_BULK = 0.8
_DAYS, _MONTHS, _YEARS = (1, 2, 7, 14), (1, 3, 6), (1, 2, 3, 5, 10, 20, 100, 2000)


class Column(NamedTuple):
    """A column of a chart. `height` is a percentage of the tallest."""

    label: str
    votes: Tally
    height: int


class Period(NamedTuple):
    """A step in time. `since` names its start in a sentence: "March 2004"."""

    label: str
    since: str
    readings: tuple[ReviewPage, ...]


def rating_spread(readings: Sequence[ReviewPage]) -> tuple[Column, ...]:
    """The reviews by their rating from 1 to 10, or nothing if few have one."""
    rated: dict[int, list[ReviewPage]] = defaultdict(list)
    for reading in readings:
        if reading.review.rating is not None:
            rated[max(1, int(reading.review.rating + 0.5))].append(reading)
    return columns((str(rating), rated[rating]) for rating in range(1, 11))


def columns(groups: Iterable[tuple[str, Sequence[ReviewPage]]]) -> tuple[Column, ...]:
    """Nothing if they hold few reviews in all."""
    counted = [(label, tally(reading.verdict for reading in group)) for label, group in groups]
    sizes = [votes.total for _, votes in counted]
    if sum(sizes) < LEAST_VOTES:
        return ()
    return tuple(Column(label, votes, round(100 * votes.total / max(sizes))) for label, votes in counted)


def periods(readings: Sequence[ReviewPage]) -> tuple[Period, ...]:
    """The dated reviews in up to eight steps, the finest that show most of them. Nothing if they share a day.

    Most films get most of their reviews at once, so the stragglers may share the last step.
    """
    dated = [(day, reading) for reading in readings if (day := reading.review.date or reading.review.watched)]
    days = sorted(day for day, _ in dated)
    if not days or days[0] == days[-1]:
        return ()
    first, last, bulk = days[0], days[-1], days[int(_BULK * len(days))]
    number, names, step = next(
        (number, names, step)
        for number, names, steps in _units(set(days))
        for step in steps
        if number(bulk) // step - number(first) // step < _MOST_PERIODS - (bulk != last)
    )
    places = range(number(first) // step, number(last) // step + 1)
    held: dict[int, list[ReviewPage]] = defaultdict(list)
    for day, reading in dated:
        held[min(number(day) // step, places[:_MOST_PERIODS][-1])].append(reading)
    found = []
    for place in places[:_MOST_PERIODS]:
        label, since = names(max(place * step, number(first)), min(place * step + step - 1, number(last)))
        found.append(Period(label, since, tuple(held[place])))
    if len(places) > _MOST_PERIODS:
        found[-1] = found[-1]._replace(label="later")
    return tuple(found)


def year_span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"


def _units(
    days: set[datetime.date],
) -> list[tuple[Callable[[datetime.date], int], Callable[[int, int], tuple[str, str]], tuple[int, ...]]]:
    """Each unit's number for a day, its names for a stretch of such numbers, and its steps."""
    start = min(days).toordinal()
    units = [
        (lambda day: day.toordinal() - start, lambda a, b: _name_days(start + a, start + b), _DAYS),
        (lambda day: 12 * day.year + day.month - 1, _name_months, _MONTHS),
        (lambda day: day.year, lambda a, b: (year_span(a, b), str(a)), _YEARS),
    ]
    # A month or a year alone is stored as its first day, and says nothing of finer steps.
    return units[all(day.day == 1 for day in days) + all((day.month, day.day) == (1, 1) for day in days) :]


def _name_days(first: int, last: int) -> tuple[str, str]:
    start, end = map(datetime.date.fromordinal, (first, last))
    month = MONTHS[start.month - 1]
    label = f"{end.day} {MONTHS[end.month - 1][:3]}"
    if start != end:
        label = f"{start.day}{'' if start.month == end.month else f' {month[:3]}'}–{label}"
    return label, f"{start.day} {month} {start.year}"


def _name_months(first: int, last: int) -> tuple[str, str]:
    year, month = divmod(first, 12)
    until = "" if first == last else f"–{MONTHS[last % 12][:3]}"
    return f"{MONTHS[month][:3]}{until} {year}", f"{MONTHS[month]} {year}"
