"""Read the content folder's files, so that every failure names its file."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from generator.content.limits import MOST_FILE_BYTES
from generator.errors import InputError

_LITTER = re.compile(r"\..*|~\$.*|.*~|#.*#|thumbs\.db|desktop\.ini|__macosx", re.I)


def read_text(path: Path) -> str:
    """A small text file, with LF line ends."""
    with reading(path), path.open("rb") as file:
        raw = file.read(MOST_FILE_BYTES + 1)
    if len(raw) > MOST_FILE_BYTES:
        raise InputError(f"is larger than {MOST_FILE_BYTES:,} bytes. Shorten it.", path)
    return decode(raw, path).replace("\r\n", "\n").replace("\r", "\n")


def decode(raw: bytes, path: Path, first_line: int = 1) -> str:
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = first_line + raw.count(b"\n", 0, error.start)
        raise InputError("is not UTF-8 text. Save the file as UTF-8.", path, line) from None


def entries(folder: Path) -> list[Path]:
    """What a folder holds in order of name, without what editors and file managers leave in it."""
    with reading(folder):
        return sorted((path for path in folder.iterdir() if not is_litter(path.name)), key=lambda p: p.name)


def is_litter(name: str) -> bool:
    return bool(_LITTER.fullmatch(name))


@contextmanager
def reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}.", path) from None
