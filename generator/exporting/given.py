"""Read the texts and people that a Python caller gives, by the rules of the content folder."""

import datetime
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from pathlib import Path
from typing import Any

from generator.content.dates import day_comes_first
from generator.content.fields import Fields, ignore, quoted
from generator.content.movies import read_person
from generator.content.reviews import read_review, review_id
from generator.errors import InputError
from generator.records import Person, Review
from generator.text.missing import is_no_value
from generator.vocabulary import ROLES, Role

Texts = str | Iterable[str | Mapping[str, Any] | None] | Mapping[Any, Any]
People = str | Iterable[str | tuple[str, ...] | Mapping[str, Any] | None] | Mapping[str, str]


def given_title(title: str) -> str:
    if _is_several(title):
        raise InputError("title must be text. Give the cast as people=.")
    return _fields({"title": title}, "title").label("title")


def given_reviews(texts: Texts) -> dict[str, Review | None]:
    """By id and in the order given, with None for one that is empty. An id is by default the position."""
    rows = [
        _review_fields(item, f"texts[{place}]")
        for place, item in enumerate(_listed(texts, "texts", "text", by="id", holding="text"))
    ]
    day_first = day_comes_first(row.text(key) for row in rows for key in ("date", "watched"))
    ids = [review_id(row.text("id")) for row in rows]
    taken = set(ids)
    reviews: dict[str, Review | None] = {}
    for place, (row, key) in enumerate(zip(rows, ids, strict=True)):
        row.values["id"] = key = key or (f"row-{place}" if str(place) in taken else str(place))
        if key in reviews:
            raise row.error(f"the id {quoted(key)} is given twice. Give each review its own, or none.")
        reviews[key] = read_review(row, day_first, ignore)
    return reviews


def given_people(people: People) -> tuple[Person, ...]:
    """Someone who is given without a role is an actor."""
    if isinstance(people, str) and re.search("[,;|]", people):
        raise InputError('people must be a list with a name in each item: ["Ann Lee", "Tom Reed"].')
    if isinstance(people, tuple) and len(people) > 1 and str(people[1]).lower() in ROLES:
        people = [people]
    credits = []
    for place, item in enumerate(_listed(people, "people", "name", by="name", holding="role")):
        if (record := _as_record(item)) is None:
            values = item if _is_several(item) else [item]
            record = dict(zip(("name", "role", "character"), values, strict=False))
        credit = _fields(record, f"people[{place}]")
        if any(credit.values.values()):
            credit.values["role"] = credit.get("role") or Role.ACTOR
            credits.append(read_person(credit))
    return tuple(dict.fromkeys(credits))


def _listed(given: Any, argument: str, column: str, by: str, holding: str) -> Iterable[Any]:
    """The items. Iterating would give a string's letters, a mapping's keys and a data frame's column names.

    A record or a table is known by `column`. Any other mapping is `by` one field, `holding` another.
    """
    if isinstance(given, str | bytes):
        return [given]
    if not _is_several(given):
        raise InputError(f"{argument} must be a string or a list, and is a {type(given).__name__}.")
    if hasattr(given, "columns"):
        return _rows({name: given[name] for name in given.columns}, argument)
    record = _as_record(given) or {}
    if main := [value for name, value in record.items() if str(name).lower() == column]:
        return _rows(record, argument) if _is_several(main[0]) else [record]
    if isinstance(given, Mapping):
        return [{by: key, **(_as_record(item) or {holding: item})} for key, item in given.items()]
    return given


def _rows(columns: Mapping[Any, Any], argument: str) -> list[dict[Any, Any]]:
    cells = [list(column) if _is_several(column) else [column] for column in columns.values()]
    if len(set(map(len, cells))) > 1:
        raise InputError(f"the columns of {argument} differ in length. Give each a value for every row.")
    return [dict(zip(columns, row, strict=True)) for row in zip(*cells, strict=True)]


def _is_several(value: Any) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def _as_record(item: Any) -> Mapping[Any, Any] | None:
    """Of a mapping, a named tuple, or the row of a data frame or a database."""
    if hasattr(item, "_asdict"):
        return dict(item._asdict())
    return dict(item.items() if hasattr(item, "items") else item) if hasattr(item, "keys") else None


def _review_fields(item: Any, place: str) -> Fields:
    if (record := _as_record(item)) is None and _is_several(item):
        raise InputError('name the fields of a review, as in {"text": "Superb.", "rating": 9}.', place)
    return _fields({"text": item} if record is None else record, place)


def _fields(values: Mapping[Any, Any], place: str) -> Fields:
    return Fields(((str(key), _as_in_json(value)) for key, value in values.items()), Path(place))


def _as_in_json(value: Any) -> object:
    """Data frames and databases have their own numbers, dates and missing values."""
    if isinstance(value, str):
        return value
    if is_no_value(str(value)):
        return None
    if isinstance(value, datetime.date):
        return value.isoformat()
    if isinstance(value, Decimal) or type(value).__name__ == "datetime64":
        return str(value)
    if isinstance(value, tuple | set):
        return list(value)
    return value.tolist() if hasattr(value, "tolist") else value
