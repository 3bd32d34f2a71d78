"""Read the texts and people that a Python caller gives, by the rules of the content folder."""

import datetime
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from generator.content.dates import day_comes_first
from generator.content.fields import Fields, ignore, quoted
from generator.content.movies import read_person
from generator.content.reviews import read_review, review_id
from generator.records import Person, Review
from generator.text.missing import is_no_value
from generator.vocabulary import Role

Texts = str | Iterable[str | Mapping[str, Any] | None] | Mapping[Any, str]
People = str | Iterable[str | tuple[str, ...] | Mapping[str, Any]] | Mapping[str, str]


def given_reviews(texts: Texts) -> dict[str, Review | None]:
    """By id and in the order given, with None for one that is empty. An id is by default the position."""
    rows = [
        _fields(_as_review(item), f"texts[{place}]")
        for place, item in enumerate(_listed(texts, "id", "text"))
    ]
    day_first = day_comes_first(row.text(key) for row in rows for key in ("date", "watched"))
    reviews: dict[str, Review | None] = {}
    for place, row in enumerate(rows):
        row.values["id"] = key = review_id(row.text("id")) or str(place)
        if key in reviews:
            raise row.error(f"the id {quoted(key)} is given twice. Give each review its own, or none.")
        reviews[key] = read_review(row, day_first, ignore)
    return reviews


def given_people(people: People) -> tuple[Person, ...]:
    """Someone who is given without a role is an actor."""
    credits = []
    for place, item in enumerate(_listed(people, "name", "role")):
        if not isinstance(item, Mapping):
            values = item if isinstance(item, tuple | list) else [item]
            item = dict(zip(("name", "role", "character"), values, strict=False))
        credit = _fields(item, f"people[{place}]")
        credit.values["role"] = credit.get("role") or Role.ACTOR
        credits.append(read_person(credit))
    return tuple(dict.fromkeys(credits))


def _listed(given: Any, key: str, value: str) -> Iterable[Any]:
    """Iterating would give a string's letters, a mapping's keys and a data frame's column names."""
    if isinstance(given, str | bytes):
        return [given]
    if isinstance(given, Mapping):
        one = {"text", "name"} & given.keys()
        return [given] if one else [{key: name, value: item} for name, item in given.items()]
    if hasattr(given, "columns"):
        return [
            dict(zip(given.columns, row, strict=True))
            for row in zip(*(given[name] for name in given.columns), strict=True)
        ]
    return given


def _as_review(item: Any) -> Mapping[str, Any]:
    return item if isinstance(item, Mapping) else {"text": item}


def _fields(values: Mapping[str, Any], place: str) -> Fields:
    return Fields(((str(key), _as_in_json(value)) for key, value in values.items()), Path(place))


def _as_in_json(value: Any) -> object:
    """Data frames have their own numbers, dates and missing values."""
    if isinstance(value, str):
        return value
    if is_no_value(str(value)):
        return None
    if isinstance(value, datetime.date):
        return value.isoformat()
    if isinstance(value, tuple | set):
        return list(value)
    return value.tolist() if hasattr(value, "tolist") else value
