"""What the publisher says about an export that the export cannot say itself."""

import codecs
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from generator.content.fields import quoted
from generator.errors import InputError
from generator.importing.headers import FLAG_ROLES
from generator.importing.titles import FilmName, read_title


@dataclass(frozen=True, slots=True)
class Scale:
    """What a plain number is out of."""

    top: float
    has_zero: bool = False
    """Most sites start at one, and their scrapers write 0 for "not rated"."""


@dataclass(frozen=True, slots=True)
class Options:
    movie: FilmName | None = None
    """The film of the reviews that name none."""
    movies: Mapping[str, FilmName] = field(default_factory=dict)
    """Films by the id, title or file name that the export knows them by, in lower case."""
    columns: Mapping[str, str] = field(default_factory=dict)
    """Headers by role. An empty header leaves the role unfilled."""
    scale: Scale | None = None
    day_first: bool | None = None
    encoding: str | None = None
    source: str = ""
    critics: bool = False
    join_titles: bool = False
    """A title without a year is the only film of that title, though nothing else says so."""
    authors: bool = False
    dry_run: bool = False


def parse_movies(flags: Iterable[str]) -> tuple[FilmName | None, dict[str, FilmName]]:
    default, named = None, {}
    for flag in flags:
        key, title = flag.split("=", 1) if "=" in flag else ("", flag)
        if not (name := read_title(title)).title:
            raise InputError(f'--movie {quoted(flag)} has no title. Write it like "Jaws (1975)".')
        if key.strip():
            named[key.strip().casefold()] = name
        elif default:
            raise InputError('only one --movie can go without an id. Write the others as "ID=Title (Year)".')
        else:
            default = name
    return default, named


def parse_columns(flags: Iterable[str]) -> dict[str, str]:
    columns = {}
    for flag in flags:
        written, equals, header = flag.partition("=")
        role = written.strip().lower().replace("movie", "film")
        role = "directors" if role == "director" else role
        if not equals or role not in FLAG_ROLES:
            roles = ", ".join(FLAG_ROLES)
            raise InputError(f"--column {quoted(flag)} must read ROLE=HEADER. The roles are: {roles}.")
        columns[role] = header.strip()
    return columns


def parse_scale(flag: str) -> Scale:
    if not (found := re.fullmatch(r"(?:(0|0\.5|1)-)?([1-9]\d{0,2})", flag.strip())):
        raise InputError(f"--scale {quoted(flag)} must be the top mark, such as 5, or a range, such as 0-10.")
    return Scale(int(found[2]), has_zero=found[1] == "0")


def parse_date_order(flag: str) -> bool:
    if flag.lower() not in ("dmy", "mdy"):
        raise InputError(f"--dates {quoted(flag)} must be dmy (the day first) or mdy (the month first).")
    return flag.lower() == "dmy"


def parse_encoding(flag: str) -> str:
    try:
        name = codecs.lookup(flag).name
        "".encode(name)
    except LookupError:
        raise InputError(f"--encoding {quoted(flag)} is unknown. Excel on Windows writes cp1252.") from None
    return "utf-8-sig" if name == "utf-8" else name
