"""Open an export, gzipped or not, so that every failure names its file."""

import gzip
import io
import json
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, TextIO

from generator.content.textfile import reading
from generator.errors import InputError

Progress = Callable[[int, int], None]

MOST_ROW_CHARACTERS = 50_000_000
"""One row may hold all the reviews of a film."""
_CHUNK_BYTES = 1 << 16


@dataclass(frozen=True, slots=True)
class Export:
    path: Path
    """As the user knows it."""
    location: Path
    """Where it lies, which differs for a file out of an archive."""
    encoding: str | None = None
    progress: Progress | None = None
    """Told how many megabytes are read, and of how many."""

    def __truediv__(self, name: str) -> "Export":
        return replace(self, path=self.path / name, location=self.location / name)

    @property
    def suffix(self) -> str:
        return Path(self.path.name.lower().removesuffix(".gz")).suffix

    @contextmanager
    def open(self) -> Iterator[TextIO]:
        """Line ends of every kind are read as LF."""
        with reading(self.path):
            try:
                with self._text("strict") as file:
                    yield file
            except UnicodeError:
                problem = f"is not {self.encoding or 'UTF-8'} text. Name its encoding: --encoding cp1252"
                problem += " reads what Excel saves on Windows."
                raise InputError(problem, self.path, self._undecodable_line()) from None
            except (gzip.BadGzipFile, EOFError, zlib.error):
                raise InputError("is cut short or damaged. Download it again.", self.path) from None

    def lines(self) -> Iterator[str]:
        with self.open() as file:
            for number, line in enumerate(iter(partial(file.readline, MOST_ROW_CHARACTERS), ""), 1):
                if len(line) == MOST_ROW_CHARACTERS:
                    problem = f"the line is over {MOST_ROW_CHARACTERS:,} characters. Remove it."
                    raise InputError(problem, self.path, number)
                yield line

    @contextmanager
    def _text(self, errors: str) -> Iterator[TextIO]:
        with io.BufferedReader(_WatchedFile(self.location, self.progress), _CHUNK_BYTES) as raw:
            stream = gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(b"\x1f\x8b") else raw
            # Not for JSON alone: it reads any byte-order mark, and takes the rest for UTF-8.
            encoding = self.encoding or json.detect_encoding(stream.peek(4)[:4])
            with io.TextIOWrapper(stream, encoding, errors) as file:
                yield file

    def _undecodable_line(self) -> int | None:
        with self._text("replace") as file:
            return next((number for number, line in enumerate(file, 1) if "\ufffd" in line), None)


class _WatchedFile(io.FileIO):
    def __init__(self, path: Path, progress: Progress | None) -> None:
        super().__init__(path)
        self._progress, self._size = progress, path.stat().st_size

    def readinto(self, buffer: Any, /) -> int | None:
        if self._progress:
            self._progress(self.tell() >> 20, self._size >> 20)
        return super().readinto(buffer)
