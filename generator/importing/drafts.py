"""A review on its way into reviews.jsonl, and the temporary file in which a million of them wait."""

import hashlib
import os
import pickle
import tempfile
from collections import defaultdict
from collections.abc import Iterable
from enum import IntEnum
from itertools import chain
from typing import Any, NamedTuple, TypeVar

Key = TypeVar("Key")
_RUN_BYTES, _BYTES_BESIDE_TEXT = 100_000_000, 600


class IdKind(IntEnum):
    """How much an id says beyond its own file."""

    NUMBER = 1
    """None, or a small number or a file's name, which the next export may give to another review."""
    LABEL = 2
    """Such as R001: lasting, but another list may have it too."""
    SITE = 3
    """Too long for chance."""
    LINK = 4
    """Made of the review's own address."""


class Draft(NamedTuple):
    fields: dict[str, Any]
    batch: int
    """Which of the import's tables it came from."""
    line: int | None = None
    id_kind: int = IdKind.NUMBER
    writer: str = ""
    """Their name, which is compared and never stored."""
    exported: dict[str, str] = {}  # noqa: RUF012
    """The fields as the export has them, where names or markup were taken out."""
    ends_early: bool = False
    sets_source: bool = False
    """The user has named it, so it replaces a stored one."""
    hides_id: bool = False
    """The export's id gives a name away, and must go where it is stored."""


def short_hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


class Spool:
    """Keeps drafts on disk. The system removes the file however the process ends."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115

    def put(self, keyed: Iterable[tuple[Key, Draft]]) -> dict[Key, list[int]]:
        """The places of each key's drafts. They lie in long runs: reading back all over a disk is slow."""
        places: dict[Key, list[int]] = defaultdict(list)
        waiting: dict[Key, list[tuple[Any, ...]]] = defaultdict(list)
        size = 0
        for item in chain(keyed, [None]):
            if item:
                waiting[item[0]].append(tuple(item[1]))
                size += len(item[1].fields["text"]) + _BYTES_BESIDE_TEXT
            if not item or size > _RUN_BYTES:
                for key, run in waiting.items():
                    places[key].append(self._file.seek(0, os.SEEK_END))
                    pickle.dump(run, self._file)
                waiting, size = defaultdict(list), 0
        return places

    def drafts(self, places: Iterable[int]) -> list[Draft]:
        drafts: list[Draft] = []
        for place in places:
            self._file.seek(place)
            drafts += map(Draft._make, pickle.load(self._file))
        return drafts

    def close(self) -> None:
        self._file.close()
