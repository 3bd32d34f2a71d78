"""Dates as people write them."""

import datetime
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from dateutil import parser
from dateutil.relativedelta import relativedelta

from generator.content.fields import quoted
from generator.text.missing import is_no_value

_UNKNOWN = "unknown"
_DAY_AND_MONTH = re.compile(r"(?:[a-z]+,? )?(\d{1,2}) ?([/.-]) ?(\d{1,2}) ?\2 ?\d{2}(?:\d{2})?(?!\d)", re.I)
_TIMESTAMP = re.compile(r"(\d{9,10})(?:\d{3}|\.\d+)?")
_NO_YEAR = datetime.datetime(4, 1, 1)  # A leap year, so that "29 February" fails for its year alone.
_EPOCH = datetime.date(1970, 1, 1)


class AmbiguousDateError(ValueError):
    """The date could be read day first or month first."""


def parse_date(value: object, day_first: bool | None = None) -> datetime.date | None:
    """The day as written, whatever the time zone; a month or a year alone stands for its first day.

    A year of two digits is never in the future. Gives None where `value` says that there is no date.
    Raises ValueError with a cause fit for users.
    """
    if isinstance(value, datetime.date):
        return datetime.date(value.year, value.month, value.day)
    text = "" if value is None else " ".join(str(value).split())
    return None if is_no_value(text) or text.lower() == _UNKNOWN else _parse(text[:100], day_first)


def day_comes_first(values: Iterable[object]) -> bool | None:
    """How one file writes 01/02/2024, if others of its dates, such as 23/08/2003, settle it."""
    orders = {_order(str(value).strip()) for value in values} - {None}
    return orders.pop() if len(orders) == 1 else None


def is_future(date: datetime.date) -> bool:
    """With a day's grace, for the writer's time zone."""
    return date > datetime.date.today() + datetime.timedelta(days=1)


def _order(text: str) -> bool | None:
    if not (found := _DAY_AND_MONTH.match(text)):
        return None
    first, second = int(found[1]), int(found[3])
    # Nobody who writes dots puts the month first, unless the date leaves no choice.
    return False if second > 12 else True if first > 12 or found[2] == "." else None


@lru_cache(maxsize=16384)
def _parse(text: str, day_first: bool | None) -> datetime.date:
    if found := _TIMESTAMP.fullmatch(text):
        return _EPOCH + datetime.timedelta(seconds=int(found[1]))
    if (order := _order(text)) is None and (found := _DAY_AND_MONTH.match(text)):
        if day_first is None and int(found[1]) != int(found[3]):
            problem = f"the date {quoted(text)} may have its day or its month first; write it like 2003-08-23"
            raise AmbiguousDateError(problem)
        order = day_first
    with suppress(ValueError, ArithmeticError):
        date = parser.parse(text, default=_NO_YEAR, dayfirst=bool(order), ignoretz=True).date()
        if is_future(date) and str(date.year) not in text:
            date -= relativedelta(years=100)
        if 1880 <= date.year <= 2200:
            return date
    raise ValueError(f"{quoted(text)} is not a date; write it like 2003-08-23 or 23 August 2003")
