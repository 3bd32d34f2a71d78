"""Read a film's stored reviews, and write reviews.jsonl so that untouched lines keep their bytes."""

import codecs
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from generator.content.fields import plain_key
from generator.content.frontmatter import read_front_matter
from generator.content.reviews import read_reviews, review_files
from generator.content.textfile import decode, reading
from generator.errors import InputError
from generator.importing.formats.table import written

_ORDER = (
    *("id", "headline", "rating", "liked", "date", "watched", "url", "source", "author", "critic"),
    *("spoiler", "helpful", "tags", "import_key", "text"),
)
_ENCODER, _DECODER = json.JSONEncoder(ensure_ascii=False), json.JSONDecoder(strict=False)


class ReviewLines:
    def __init__(self) -> None:
        self._start, self._line_end, self._tail = b"", b"\n", b""

    def read(self, folder: Path) -> Iterator[tuple[dict[str, Any], bytes]]:
        """Each review's fields and line. One that is typed into a file of its own has no line."""
        for path in review_files(folder):
            if path.suffix.lower() == ".md":
                front, body = read_front_matter(path)
                yield {"id": front.text("id"), "text": body.strip() or str(front.get("text") or "")}, b""
                continue
            with reading(path):
                data = path.read_bytes()
            self._start = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
            for number, raw in enumerate(data.removeprefix(self._start).splitlines(keepends=True), 1):
                self._line_end = raw[len(raw.rstrip(b"\r\n")) :] or self._line_end
                self._tail += raw  # Blank lines stay with the line below them.
                if line := decode(raw, path, number).strip():
                    yield _fields(line, path, number), self._tail
                    self._tail = b""

    def file(self, reviews: Iterable[bytes | dict[str, Any]]) -> Iterator[bytes]:
        """Of lines as they were read, and of the fields of the other reviews."""
        yield self._start
        for review in reviews:
            if isinstance(review, dict):
                ordered = {key: review[key] for key in _ORDER if key in review} | review
                # A lone surrogate can only stand inside a JSON string, where this escape is the right one.
                yield _ENCODER.encode(ordered).encode(errors="backslashreplace") + self._line_end
            else:
                yield review if review.endswith((b"\n", b"\r")) else review + self._line_end
        yield self._tail


def _fields(line: str, path: Path, number: int) -> dict[str, Any]:
    try:
        fields = {plain_key(key): value for key, value in _DECODER.decode(line).items()}
    except (ValueError, AttributeError, RecursionError):
        read_reviews(path.parent)  # Says what is wrong in the build's own words.
        raise InputError("not a review. Mend or remove the line.", path, number) from None
    named = {"id": name} if (name := written(fields, "id")) else {}
    return fields | named | {"text": str(fields.get("text") or "")}
