"""A review on its way into reviews.jsonl, and the temporary file in which a million of them wait."""

import hashlib
import html
import pickle
import re
import tempfile
import unicodedata
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import partial
from typing import Any, NamedTuple, TypeVar

FIELDS = ("id", "headline", "rating", "date", "url", "source", "author", "spoiler", "helpful", "text")

_TAG = re.compile(r"</?[a-zA-Z][a-zA-Z\d]{0,9}(?: [^<>]{0,500})?/?>")
_TYPED = {"\xa0": "", "‘": "'", "’": "'", "“": '"', "”": '"', "–": "-", "—": "-", "…": "..."}
_SHORT_BYTES = 50
_RUN_BYTES = 200_000_000

Key = TypeVar("Key")


class Trust(IntEnum):
    """How surely the same id means the same review."""

    NONE = 0
    DOUBTFUL = 1
    """A small number or a file's name, which another export may give to another review."""
    FULL = 2


class Draft(NamedTuple):
    fields: dict[str, Any]
    """A value of None says that the source has none, as against not saying."""
    fingerprint: str
    is_short: bool
    """So short that two people may have written it."""
    trust: Trust
    batch: int
    """Which of the import's tables it came from."""


def make_draft(fields: dict[str, Any], trust: Trust, batch: int) -> Draft:
    """The fingerprint is blind to markup, spacing and typography, in which two scrapes of one review differ.

    It is part of `content/`, as the id of reviews that bring none, so it must never change.
    """
    text = fields["text"]
    if "<" in text:
        text = _TAG.sub("", text)
    if "&" in text:
        text = html.unescape(text)
    if not text.isascii():
        text = unicodedata.normalize("NFC", text)
        for typeset, typed in _TYPED.items():  # Far faster than str.translate.
            text = text.replace(typeset, typed)
    squeezed = text.encode(errors="replace").translate(None, b" \t\r\n")
    return Draft(fields, short_hash(squeezed), len(squeezed) < _SHORT_BYTES, trust, batch)


def short_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


class Spool:
    """Keeps values on disk. The system removes the file however the process ends."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        self._end, self._at_end = 0, True

    def put(self, value: tuple[Any, ...]) -> int:
        return self._write(pickle.dumps(value))

    def put_grouped(self, keyed: Iterable[tuple[Key, tuple[Any, ...]]]) -> "dict[Key, array[int]]":
        """The places of each key's values, which lie in long runs: reading back all over a disk is slow."""
        places: dict[Key, array[int]] = defaultdict(partial(array, "q"))
        rest = iter(keyed)
        while run := _next_run(rest):
            for key, values in run.items():
                places[key].extend(map(self._write, values))
            run.clear()
        return dict(places)

    def _write(self, data: bytes) -> int:
        if not self._at_end:
            self._file.seek(self._end)
        self._file.write(len(data).to_bytes(4) + data)
        place, self._end, self._at_end = self._end, self._end + 4 + len(data), True
        return place

    def get(self, place: int) -> Any:
        self._at_end = False
        self._file.seek(place)
        return pickle.loads(self._file.read(int.from_bytes(self._file.read(4))))

    def close(self) -> None:
        self._file.close()


def _next_run(keyed: Iterator[tuple[Key, tuple[Any, ...]]]) -> dict[Key, list[bytes]]:
    run, size = defaultdict(list), 0
    for key, value in keyed:
        run[key].append(data := pickle.dumps(value))
        if (size := size + len(data)) > _RUN_BYTES:
            break
    return run
