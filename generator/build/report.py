"""What a build has to tell."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class MovieNotes:
    """Plain values, since they are remembered between builds and told again by each."""

    reviews: int
    duplicates: int
    not_english: int
    hidden: int
    warnings: Sequence[str]
    """Flaws of the content that did not stop the build, and corrections that match nothing."""
    contradictions: Any
    """`Contradictions.to_json()`."""
    size: int
    lacks_credits: bool = False
    without_text: int = 0


@dataclass(frozen=True, slots=True)
class BuildReport:
    """Of a check, `mined`, `written` and `removed` say what a build would do."""

    movies: Mapping[str, MovieNotes]
    mined: int
    written: Sequence[str]
    removed: Sequence[str]
    size: int
    """Of the whole site, in bytes."""
    warnings: Sequence[str] = ()
    """Those that belong to no one film."""
