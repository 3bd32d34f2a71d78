"""A review on its way into reviews.jsonl, and the temporary file in which a million of them wait."""

import hashlib
import html
import pickle
import re
import tempfile
import unicodedata
from enum import IntEnum
from typing import Any, NamedTuple

FIELDS = ("id", "headline", "rating", "date", "url", "source", "author", "spoiler", "helpful", "text")

_TAG = re.compile(r"</?[a-zA-Z][a-zA-Z\d]{0,9}(?: [^<>]{0,500})?/?>")
_SHORT_BYTES = 50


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
    """The fingerprint is blind to markup and spacing, in which two scrapes of one review differ.

    It is part of `content/`, as the id of reviews that bring none, so it must never change.
    """
    text = fields["text"]
    if "<" in text:
        text = _TAG.sub("", text)
    if "&" in text:
        text = html.unescape(text)
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).replace("\xa0", "")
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
        data = pickle.dumps(value)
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
