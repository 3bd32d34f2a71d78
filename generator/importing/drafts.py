"""A review on its way into reviews.jsonl, and the temporary file in which a million of them wait."""

import hashlib
import pickle
import tempfile
from array import array
from collections import defaultdict
from collections.abc import Iterable
from enum import IntEnum
from functools import partial
from itertools import chain
from typing import Any, NamedTuple, TypeVar

Key = TypeVar("Key")
_RUN_BYTES = 200_000_000


class IdKind(IntEnum):
    """How much an id says beyond its own file."""

    NONE = 0
    NUMBER = 1
    """A small number or a file's name, which the next export may give to another review."""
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
    id_kind: int = IdKind.NONE
    writer: str = ""
    """Their name, which is compared and never stored."""
    exported: dict[str, str] = {}  # noqa: RUF012
    """The fields as the export has them, where names or markup were taken out."""
    ends_early: bool = False
    sets_source: bool = False
    """The user has named it, so it replaces a stored one."""


def short_hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


class Spool:
    """Keeps values on disk. The system removes the file however the process ends."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        self._end, self._at_end = 0, True

    def put(self, value: tuple[Any, ...] | bytes) -> int:
        return self._write(pickle.dumps(value if isinstance(value, bytes) else tuple(value)))

    def put_grouped(self, keyed: Iterable[tuple[Key, Draft]]) -> "dict[Key, array[int]]":
        """The places of each key's drafts, which lie in long runs: reading back all over a disk is slow."""
        places: dict[Key, array[int]] = defaultdict(partial(array, "q"))
        run, size = defaultdict(list), 0
        for item in chain(keyed, [None]):
            if item:
                run[item[0]].append(data := pickle.dumps(tuple(item[1])))
                size += len(data)
            if not item or size > _RUN_BYTES:
                for key, values in run.items():
                    places[key].extend(map(self._write, values))
                run, size = defaultdict(list), 0
        return dict(places)

    def get(self, place: int) -> Any:
        self._at_end = False
        self._file.seek(place)
        return pickle.loads(self._file.read(int.from_bytes(self._file.read(4))))

    def draft(self, place: int) -> Draft:
        return Draft(*self.get(place))

    def close(self) -> None:
        self._file.close()

    def _write(self, data: bytes) -> int:
        if not self._at_end:
            self._file.seek(self._end)
        self._file.write(len(data).to_bytes(4) + data)
        place, self._end, self._at_end = self._end, self._end + 4 + len(data), True
        return place
