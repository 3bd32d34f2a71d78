"""What Wikidata knows of films, and how to look them up there."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from generator.fetching.client import Client
from generator.fetching.items import ENGLISH, Item, Statement, read_items, search
from generator.importing.complete import Found
from generator.importing.titles import rough_key
from generator.records import Person
from generator.vocabulary import Role

MOST_IMDB_IDS = 15
"""As many as fit in a search, which may have 300 characters."""
_MOST_TITLE_CHARACTERS = 100

_INSTANCE_OF, _IMDB_ID, _RELEASED, _ORIGINAL_TITLE = "P31", "P345", "P577", "P1476"
_CHARACTER_ITEM, _CHARACTER_NAME = "P453", "P4633"
_ROLES = {
    "P161": Role.ACTOR,
    "P725": Role.ACTOR,  # voice actor
    "P57": Role.DIRECTOR,
    "P58": Role.WRITER,
    "P162": Role.PRODUCER,
    "P86": Role.MUSIC,
    "P344": Role.TECHNICAL,  # director of photography
    "P1040": Role.TECHNICAL,  # film editor
    "P2554": Role.TECHNICAL,  # production designer
    "P2515": Role.TECHNICAL,  # costume designer
}
# A search knows nothing of subclasses.
_KINDS_OF_FILM = {
    "Q11424": "film",
    "Q24869": "feature film",
    "Q24862": "short film",
    "Q506240": "television film",
    "Q93204": "documentary film",
    "Q226730": "silent film",
    "Q229390": "3D film",
    "Q202866": "animated film",
    "Q29168811": "animated feature film",
    "Q17517379": "animated short film",
    "Q20650540": "anime film",
    "Q1259759": "miniseries",
}


@dataclass(frozen=True, slots=True)
class Candidate:
    """A film on Wikidata."""

    found: Found
    description: str
    title_keys: frozenset[str]
    """Of its English and its original titles."""
    years: frozenset[int]
    """Of its releases."""
    imdb_ids: tuple[str, ...]


class Films:
    """Looks films up. Names are remembered, since films share their people."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._named: dict[str, Item] = {}

    def with_imdb_ids(self, imdb_ids: Collection[str]) -> list[str]:
        """The ids of the items that have one of these."""
        return search(self._client, _stating(_IMDB_ID, imdb_ids)) if imdb_ids else []

    def with_titles(self, titles: Iterable[str]) -> dict[str, list[str]]:
        """For each title, the ids of the films that have it in some language, or else have it after "The"."""
        hits = {title: self._search_title(title) for title in dict.fromkeys(titles)}
        # Statements are bulky, and most hits have a longer title, so names alone are read first.
        ids = (hit for found in hits.values() for hit in found)
        items = read_items(self._client, ids, "labels|aliases", languages=())
        keys = {hit: set(map(rough_key, item.names())) for hit, item in items}

        def called(title: str, found: list[str]) -> list[str]:
            return [hit for hit in found if rough_key(title) in keys.get(hit, ())]

        return {title: called(title, found) or called(f"The {title}", found) for title, found in hits.items()}

    def read(self, ids: Iterable[str]) -> dict[str, Candidate]:
        """Leaves out what does not exist, or is no film."""
        items = read_items(self._client, ids, "labels|aliases|descriptions|claims")
        films = {wanted: item for wanted, item in items if _is_film(item)}
        unnamed = [
            named
            for item in films.values()
            for _, credit in _credits(item)
            for named in (credit.value, *credit.qualified(_CHARACTER_ITEM))
            if named not in self._named
        ]
        self._named.update(read_items(self._client, unnamed, "labels"))
        return {wanted: _candidate(item, self._named) for wanted, item in films.items()}

    def _search_title(self, title: str) -> list[str]:
        # Quotes, backslashes and wildcards would be read as the search's own syntax.
        phrase = " ".join(re.sub(r'["“”\\*?~]', " ", title).split())
        if len(phrase) > _MOST_TITLE_CHARACTERS:
            phrase = phrase[:_MOST_TITLE_CHARACTERS].rsplit(" ", 1)[0]
        # To a search "&" is no word, so neither it nor "and" may be asked for.
        phrase = re.sub(r"(?<=\w) (?:&|and) (?=\w)", '" "', phrase, flags=re.I)
        return search(self._client, f'"{phrase}" {_stating(_INSTANCE_OF, _KINDS_OF_FILM)}') if phrase else []


def _stating(property_id: str, values: Iterable[str]) -> str:
    return "haswbstatement:" + "|".join(f"{property_id}={value}" for value in values)


def _is_film(item: Item) -> bool:
    """Whatever has a title's id on IMDb will do, such as a series."""
    return bool(_imdb_ids(item) or _KINDS_OF_FILM.keys() & item.values(_INSTANCE_OF))


def _imdb_ids(item: Item) -> tuple[str, ...]:
    return tuple(value for value in item.values(_IMDB_ID) if re.fullmatch(r"tt\d{7,10}", value))


def _credits(item: Item) -> Iterator[tuple[Role, Statement]]:
    return ((role, credit) for key, role in _ROLES.items() for credit in item.statements(key))


def _candidate(item: Item, named: Mapping[str, Item]) -> Candidate:
    imdb_ids, originals = _imdb_ids(item), item.values(_ORIGINAL_TITLE)
    years = frozenset(
        int(time[1:5]) for time in item.values(_RELEASED) if re.match(r"\+(18|19|20)\d\d-", time)
    )
    found = Found(
        title=item.label or next(iter(originals), ""),
        year=min(years, default=None),
        imdb_id=next(iter(imdb_ids), ""),
        wikidata=item.id,
        people=_people(item, named),
    )
    title_keys = frozenset(map(rough_key, (*item.names(ENGLISH), *originals)))
    return Candidate(found, item.description, title_keys, years, imdb_ids)


def _people(item: Item, named: Mapping[str, Item]) -> tuple[Person, ...]:
    """Each job once. Whoever has no name in English is left out, as no English review would use another."""
    characters: dict[tuple[str, str, Role], list[str]] = {}
    for role, credit in _credits(item):
        if (person := named.get(credit.value)) and person.label:
            played = credit.qualified(_CHARACTER_NAME) or [
                named[character].label
                for character in credit.qualified(_CHARACTER_ITEM)
                if character in named
            ]
            characters.setdefault((person.id, person.label, role), []).extend(filter(None, played))
    return tuple(
        Person(name, role, " / ".join(dict.fromkeys(played)) if role is Role.ACTOR else "", wikidata=wikidata)
        for (wikidata, name, role), played in characters.items()
    )
