"""People out of lists of cast and crew, and out of columns of names."""

import re
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from generator.content.limits import MOST_FIELD_CHARACTERS
from generator.errors import InputError
from generator.importing.formats.table import Row, Table, cell
from generator.importing.headers import CREDIT_ROLES, WORDS, Columns
from generator.importing.sites.nested import list_in
from generator.records import Person
from generator.text.cleaning import clean_line
from generator.text.mojibake import repair_encoding
from generator.vocabulary import ROLES, Role

_ROLE_OF_JOB = {job: Role(role) for role, jobs in WORDS["jobs"].items() for job in (role, *jobs)}
_ROLE_OF_COLUMN = {"cast": Role.ACTOR, "directors": Role.DIRECTOR, "writers": Role.WRITER}
_BETWEEN_NAMES = re.compile(r"[|;\n、]|,(?! ?[JS]r\b)| (?:/|&|and) ")
_NOBODY = re.compile(r"unknown\b.*|various\b.*|[\W\d]*|https?:.*|.*\w@\w.*", re.I)


def person(name: str, job: str, character: str = "") -> Person | None:
    """None for a job that has no role."""
    role = _ROLE_OF_JOB.get(job.lower().replace("_", " "))
    name, character = (clean_line(repair_encoding(text)) for text in (name, character))
    if not role or _NOBODY.fullmatch(name) or max(len(name), len(character)) > MOST_FIELD_CHARACTERS:
        return None
    return Person(name, role, character if role == Role.ACTOR else "")


def people_in(row: Row, columns: Columns, table: Table, line: int) -> tuple[Person, ...]:
    people: list[Person] = []
    for kind in CREDIT_ROLES:
        if kind in columns and (value := row.get(columns[kind])):
            if (credits := list_in(value)) is None:
                if (text := cell(row, columns[kind])).startswith("["):
                    problem = f'the list in "{columns[kind]}" is broken or cut short. Excel cuts long cells;'
                    raise InputError(f"{problem} use the original file.", table.path, line)
                credits = _names(text)
            people += _listed(credits, _ROLE_OF_COLUMN.get(kind, ""))
    return in_order(people)


def year_of_newest_credit(row: Row, columns: Columns) -> int | None:
    """TMDB's id of a credit starts with the time at which it was entered."""
    listed = "".join(str(row.get(columns.get(kind, ""))) for kind in ("cast", "crew"))
    stamps = re.findall(r"credit_id\W+([4-7][\da-f]{7})[\da-f]{16}", listed)
    return time.gmtime(int(max(stamps), 16)).tm_year if stamps else None


def in_order(people: Iterable[Person]) -> tuple[Person, ...]:
    """The cast as billed and then the crew by role: each job once, and an actor with all their characters."""
    first: dict[tuple[str, str, str], Person] = {}
    for someone in people:
        key = someone.name, someone.role, someone.wikidata
        parts = [part for one in (first.get(key, someone), someone) for part in one.character.split(" / ")]
        character = " / ".join(dict.fromkeys(filter(None, parts)))[:MOST_FIELD_CHARACTERS]
        first[key] = replace(someone, character=character)
    return tuple(sorted(first.values(), key=lambda someone: ROLES.index(someone.role)))


def _names(text: str) -> list[str]:
    """In "Joel and Ethan Coen", the first has the second's surname."""
    text = re.sub(
        r"(^|, )(\w+) (?:and|&) (\w+) (\w+)(?=$|,)", r"\1\2 \4, \3 \4", re.sub(r" ?\([^()]*\)", "", text)
    )
    names = [name.strip() for name in _BETWEEN_NAMES.split(text)]
    is_surname_first = len(names) == 2 and text.count(",") == 1 and " " not in names[0] and text.isascii()
    return [f"{names[1]} {names[0]}"] if is_surname_first and " " not in names[1] else names


def _listed(credits: list[Any], job: str) -> Iterator[Person]:
    listed = (credit if isinstance(credit, dict) else {"name": credit} for credit in credits)
    records = [{str(key).lower(): value for key, value in credit.items()} for credit in listed]
    if all(isinstance(record.get("order"), int) for record in records):
        records.sort(key=lambda record: record["order"])
    for record in records:
        its_job = job or cell(record, "job") or cell(record, "role")
        if someone := person(cell(record, "name"), its_job, cell(record, "character")):
            yield someone
