"""People out of TMDB's lists of cast and crew, and out of columns of names."""

import re
import time
from collections.abc import Iterator
from typing import Any

from generator.content.limits import MOST_FIELD_CHARACTERS
from generator.errors import InputError
from generator.importing.headers import Columns
from generator.importing.nesting import list_in
from generator.importing.scraps import repair_encoding
from generator.importing.table import Row, Table, cell
from generator.records import Person
from generator.text.cleaning import clean_line
from generator.vocabulary import ROLES, Role

CREDIT_ROLES = ("people", "cast", "crew", "directors", "writers")

# TMDB's jobs and IMDb's categories. The hundreds of others are never named in a review.
_JOBS = {
    "actor": ("actress", "self"),
    "director": ("co-director",),
    "writer": (
        *("screenplay", "teleplay", "co-writer"),
        *("story", "screenstory", "original story", "novel", "author"),
    ),
    "producer": (),
    "music": ("composer", "original music composer", "songs"),
    "technical": (
        *("cinematographer", "cinematography", "director of photography", "editor"),
        *("production design", "production designer", "costume design", "costume designer"),
        "visual effects supervisor",
    ),
}
_ROLE_OF_JOB = {job: role for role, jobs in _JOBS.items() for job in (role, *jobs)}
_ROLE_OF_COLUMN = {"cast": "actor", "directors": "director", "writers": "writer"}


def person(name: str, job: str, character: str = "") -> Person | None:
    """None for a job that has no role."""
    role = _ROLE_OF_JOB.get(job.lower().replace("_", " "))
    name, character = (clean_line(repair_encoding(text)) for text in (name, character))
    if not role or not name or max(len(name), len(character)) > MOST_FIELD_CHARACTERS:
        return None
    return Person(name, Role(role), character if role == Role.ACTOR else "")


def people_in(row: Row, columns: Columns, table: Table, line: int) -> list[Person]:
    people: list[Person] = []
    for kind in CREDIT_ROLES:
        if kind in columns and (value := row.get(columns[kind])):
            if (credits := list_in(value)) is None:
                if (text := cell(row, columns[kind])).startswith("["):
                    problem = f'the list in "{columns[kind]}" is broken or cut short.'
                    raise InputError(
                        f"{problem} Excel cuts long cells; use the original file.", table.path, line
                    )
                credits = re.split(r"[|;]|,(?! ?[JS]r\b)", re.sub(r" ?\([^()]*\)", "", text))
            people += _listed(credits, _ROLE_OF_COLUMN.get(kind, ""))
    return in_order(people)


def year_of_newest_credit(row: Row, columns: Columns) -> int | None:
    """TMDB's id of a credit starts with the time at which it was entered."""
    listed = "".join(str(row.get(columns.get(kind, ""))) for kind in ("cast", "crew"))
    stamps = re.findall(r"credit_id\W+([4-7][\da-f]{7})[\da-f]{16}", listed)
    return time.gmtime(int(max(stamps), 16)).tm_year if stamps else None


def in_order(people: list[Person]) -> list[Person]:
    """The cast as billed and then the crew by role, each job once."""
    first: dict[tuple[str, str], Person] = {}
    for someone in people:
        first.setdefault((someone.name, someone.role), someone)
    return sorted(first.values(), key=lambda someone: ROLES.index(someone.role))


def _listed(credits: list[Any], job: str) -> Iterator[Person]:
    records = [
        {str(key).lower(): value for key, value in credit.items()}
        if isinstance(credit, dict)
        else {"name": credit}
        for credit in credits
    ]
    if all(isinstance(record.get("order"), int) for record in records):
        records.sort(key=lambda record: record["order"])
    for record in records:
        its_job = job or cell(record, "job") or cell(record, "role")
        if someone := person(cell(record, "name"), its_job, cell(record, "character")):
            yield someone
