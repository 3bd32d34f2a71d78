"""What columns are called, by the role that they play."""

import re
import tomllib
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from string import Template

WORDS = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))
VALUES = {kind: frozenset(words) for kind, words in WORDS["values"].items()}
_PATTERNS = {
    role: [re.compile(Template(pattern).substitute(WORDS["parts"])) for pattern in patterns]
    for role, patterns in WORDS["headers"].items()
}

Columns = dict[str, str]
"""Headers by role."""

LIST_NAME = "list name"
"""The column for what JSON calls a list of reviews: after a film, or after a reviewer."""
FILM_ID_ROLES = ("imdb-id", "tmdb-id", "film-id", "film-link")
CREDIT_ROLES = ("people", "cast", "crew", "directors", "writers")
FLAG_ROLES = (
    *("text", "headline", "film", "film-id", "year", "rating", "liked", "date", "watched", "tags"),
    *("id", "url", "source", "author", "spoiler", "helpful", "directors", "cast"),
)


@lru_cache(maxsize=4096)
def plain(header: str) -> str:
    return "".join(filter(str.isalnum, header[:100].lower()))


def rank(header: str, role: str) -> int | None:
    """How well the header names the role, 0 being best; None if it does not."""
    return next((n for n, pattern in enumerate(_PATTERNS[role]) if pattern.fullmatch(plain(header))), None)


def headers_for(role: str, headers: Iterable[str]) -> list[str]:
    """The headers that may play the role, the likeliest first, whatever the order of the columns."""
    ranked = [(place, plain(name), name) for name in headers if (place := rank(name, role)) is not None]
    return [header for *_, header in sorted(ranked)]


def is_known(header: str) -> bool:
    return any(rank(header, role) is not None for role in _PATTERNS)


def film_in_header(header: str) -> str:
    """What a lone column called "Jaws reviews" or "Reviews of Jaws" is about."""
    found = re.fullmatch(r"(.{1,80}?)[ _](?:user )?reviews|reviews (?:of|for) (.{1,80})", header, re.I)
    return (found[1] or found[2]) if found else ""
