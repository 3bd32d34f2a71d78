"""Wikidata's items: their shape in JSON, and the two requests that find and read them."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from generator.content.limits import MOST_FIELD_CHARACTERS
from generator.fetching.client import Client, ServiceError
from generator.text.cleaning import clean_line

ENGLISH = ("en", "mul")
"""A name that is the same in many languages may be stored only once, under "mul"."""

_MOST_A_REQUEST = 50
_MOST_HITS = 500
"""The most that a search gives. Hundreds of films have a word such as "Heat" in their titles."""


class _Text(msgspec.Struct):
    value: str


class _Value(msgspec.Struct):
    value: Any


class _Snak(msgspec.Struct):
    datavalue: _Value | None = None
    """Absent where the value is unknown, or known to be none."""


class Statement(msgspec.Struct):
    mainsnak: _Snak
    rank: str = "normal"
    # Here and below: PHP may write an empty mapping as an empty list.
    qualifiers: dict[str, list[_Snak]] | tuple[()] = ()

    @property
    def value(self) -> str:
        return _plain(self.mainsnak)

    def qualified(self, property_id: str) -> list[str]:
        return list(filter(None, map(_plain, dict(self.qualifiers).get(property_id, ()))))


class Item(msgspec.Struct):
    id: str
    """If the item was merged into another, the id of that one."""
    missing: str | bool | None = None
    labels: dict[str, _Text] | tuple[()] = ()
    aliases: dict[str, list[_Text]] | tuple[()] = ()
    descriptions: dict[str, _Text] | tuple[()] = ()
    claims: dict[str, list[Statement]] | tuple[()] = ()

    @property
    def label(self) -> str:
        return _in_english(dict(self.labels))

    @property
    def description(self) -> str:
        return _in_english(dict(self.descriptions))

    def names(self, languages: Iterable[str] | None = None) -> list[str]:
        """Its labels and aliases, by default in every language that was read."""
        labels, aliases = dict(self.labels), dict(self.aliases)
        return [
            _line(text.value)
            for language in languages or labels | aliases
            for text in (labels.get(language), *aliases.get(language, ()))
            if text
        ]

    def statements(self, property_id: str) -> list[Statement]:
        """Those that have a value, and are not marked as wrong."""
        listed = dict(self.claims).get(property_id, ())
        return [statement for statement in listed if statement.rank != "deprecated" and statement.value]

    def values(self, property_id: str) -> list[str]:
        return [statement.value for statement in self.statements(property_id)]


class _Entities(msgspec.Struct):
    entities: dict[str, Item] | tuple[()]


class _Hit(msgspec.Struct):
    title: str


class _Hits(msgspec.Struct):
    search: list[_Hit]


class _Search(msgspec.Struct):
    query: _Hits


def search(client: Client, query: str) -> list[str]:
    """The ids of the best matches."""
    answer = client.get(
        _Search,
        action="query",
        list="search",
        srsearch=query,
        srnamespace=0,
        srlimit=_MOST_HITS,
        srprop="",
    )
    return [hit.title for hit in answer.query.search]


def read_items(
    client: Client, ids: Iterable[str], parts: str, languages: Iterable[str] = ENGLISH
) -> Iterator[tuple[str, Item]]:
    """Each id that exists, with the `parts` of its item. Without `languages`, in all of them."""
    waiting = list(dict.fromkeys(ids))
    chosen = {"languages": "|".join(languages)} if languages else {}
    while batch := waiting[:_MOST_A_REQUEST]:
        try:
            answer = client.get(_Entities, action="wbgetentities", ids="|".join(batch), props=parts, **chosen)
        except ServiceError as error:
            # One impossible id fails the whole request.
            if error.subject not in batch:
                raise
            waiting.remove(error.subject)
            continue
        # The service leaves out what would make an answer too large, so the rest is asked for again.
        given = dict(answer.entities)
        if given.keys().isdisjoint(batch):
            raise ServiceError(f"Wikidata's answer lacks {batch[0]}. Run the command again later.")
        waiting = [wanted for wanted in waiting if wanted not in given]
        yield from ((wanted, item) for wanted, item in given.items() if item.missing is None)


def _plain(snak: _Snak) -> str:
    """An item's id, a text, or a time that is exact to the year at least."""
    match snak.datavalue and snak.datavalue.value:
        case str(text) | {"id": str(text)} | {"text": str(text)}:
            return _line(text)
        case {"time": str(time), "precision": int(precision)} if precision >= 9:
            return time
    return ""


def _in_english(texts: dict[str, _Text]) -> str:
    return next((_line(texts[language].value) for language in ENGLISH if language in texts), "")


def _line(text: str) -> str:
    return clean_line(text) if len(text) <= MOST_FIELD_CHARACTERS else ""
