"""Whatever a command prints is text: nothing from a file can move the cursor or retitle the window."""

import io
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|\r(?!\n)")


class _Plain:
    """A stream that spells control characters out, as JSON does."""

    def __init__(self, stream: TextIO) -> None:
        self.raw = stream

    def write(self, text: str) -> int:
        self.raw.write(_CONTROL.sub(lambda control: f"\\u{ord(control[0]):04x}", text))
        return len(text)

    def writelines(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.write(line)

    def fileno(self) -> int:
        # With it, Typer would write to the Windows console directly.
        raise io.UnsupportedOperation("fileno")

    def __getattr__(self, name: str) -> Any:
        return getattr(self.raw, name)


@contextmanager
def plain_output() -> Iterator[None]:
    # The same bytes under any locale, and on Windows.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    with redirect_stdout(_Plain(sys.stdout)), redirect_stderr(_Plain(sys.stderr)):
        try:
            yield
        finally:
            _flush()


def raw_stderr() -> TextIO:
    """For a progress bar, which does move the cursor."""
    return sys.stderr.raw if isinstance(sys.stderr, _Plain) else sys.stderr


def _flush() -> None:
    """When the reader has left, as `head` does, the rest is dropped without a complaint."""
    try:
        if sys.__stdout__:
            sys.__stdout__.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
