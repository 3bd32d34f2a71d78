"""Tell drafts, and private and deleted entries."""

import datetime
import re
from collections.abc import Callable
from functools import lru_cache

from generator.content.dates import is_future, parse_date
from generator.importing.formats.table import Row, cell
from generator.importing.headers import VALUES, WORDS, headers_for

_HIDES: dict[str, Callable[[str], bool]] = {
    "public": (VALUES["no"] | VALUES["unpublished"]).__contains__,
    "status": VALUES["unpublished"].__contains__,
    "private": lambda value: value not in VALUES["no"] | VALUES["public"],
    "audience": lambda value: value not in VALUES["yes"] | VALUES["public"],
}
_UNPUBLISHED_NAME = re.compile(WORDS["folders"]["unpublished"], re.I)
_DRAFT_IN_NAME = re.compile(r"\.draft\.|[(\[]draft[)\]]", re.I)
DAY = re.compile(r"\d{4}-\d\d-\d\d")


def is_unpublished(row: Row) -> bool:
    return any((value := cell(row, key).lower()) and hides(value) for key, hides in _marks(tuple(row)))


def has_unpublished_name(name: str) -> bool:
    """Of a folder, a file, a sheet or a database's table."""
    return bool(_UNPUBLISHED_NAME.fullmatch(name))


def marked_post(row: Row, name: str) -> Row:
    """As a draft, if it has one of the marks that only blogs have. `name` is its file's, or its folder's."""
    dates = [name[:10] if DAY.match(name) else "", *(cell(row, key) for key in headers_for("date", row))]
    ends = filter(None, (_day(cell(row, key)) for key in headers_for("expiry", row)))
    is_withheld = (
        any(map(is_future, filter(None, map(_day, dates))))
        or any(end <= datetime.date.today() for end in ends)
        or any(cell(row, key).lower() in ("never", "false") for key in headers_for("render", row))
        or bool(cell(row, "password") or _DRAFT_IN_NAME.search(name))
    )
    return row | {"draft": True} if is_withheld else row


@lru_cache(maxsize=256)
def _marks(keys: tuple[str, ...]) -> list[tuple[str, Callable[[str], bool]]]:
    return [(key, hides) for role, hides in _HIDES.items() for key in headers_for(role, keys)]


def _day(text: str) -> datetime.date | None:
    try:
        return datetime.date.fromisoformat(text[:10]) if DAY.match(text) else parse_date(text)
    except ValueError:
        return None
