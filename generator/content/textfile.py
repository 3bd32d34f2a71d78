"""Read the content folder's files, so that every failure names its file."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from generator.content.limits import MOST_FILE_BYTES
from generator.errors import InputError

_LITTER = re.compile(r"\..*|~\$.*|.*~|#.*#|thumbs\.db|desktop\.ini|__macosx", re.I)
# A line of equals signs may also underline a heading, but never starts a text.
_CONFLICT = re.compile(r"^(?:<{7}|>{7}|\|{7})(?: |$)|\A={7}$", re.M)


def read_text(path: Path) -> str:
    """A small text file, with LF line ends."""
    with reading(path), path.open("rb") as file:
        raw = file.read(MOST_FILE_BYTES + 1)
    if len(raw) > MOST_FILE_BYTES:
        raise InputError(f"is larger than {MOST_FILE_BYTES:,} bytes. Shorten it.", path)
    text = decode(raw, path).replace("\r\n", "\n").replace("\r", "\n")
    refuse_conflict(text, path)
    return text


def refuse_conflict(text: str, path: Path, first_line: int = 1) -> None:
    """Either side of an unfinished merge may hold what the other meant to hide."""
    if marker := _CONFLICT.search(text):
        problem = "holds a merge conflict. Keep the right lines, and remove the <<<<<<<, ======= and >>>>>>>."
        raise InputError(problem, path, first_line + text.count("\n", 0, marker.start()))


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


def find_file(folder: Path, path: str) -> Path | None:
    """The file at a POSIX path below `folder`, in any letter case and through no link."""
    for part in path.split("/"):
        listed = entries(folder) if folder.is_dir() else []
        named = [entry for entry in listed if folded(entry.name) == folded(part) and not entry.is_symlink()]
        if not named:
            return None
        folder = next((entry for entry in named if entry.name == part), named[0])
    return folder if folder.is_file() else None


def folded(path: str) -> str:
    """The same for paths that are one on macOS and Windows."""
    return unicodedata.normalize("NFC", path).casefold()


def is_litter(name: str) -> bool:
    return bool(_LITTER.fullmatch(name))


@contextmanager
def reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}.", path) from None
