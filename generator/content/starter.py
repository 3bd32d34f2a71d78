"""The made-up film that lets a new project build, and that gives way to the publisher's own."""

import shutil
from pathlib import Path

from generator.content.textfile import entries

STARTER = Path(__file__).with_name("example-film")


def is_starter(folder: Path) -> bool:
    """Whether this is the film as `init` wrote it. Once edited, it is the publisher's."""
    if folder.name != STARTER.name or folder.is_symlink() or not folder.is_dir():
        return False
    return _lines(folder) == _lines(STARTER)


def remove_starter(content: Path) -> bool:
    """Remove the starter film if it is untouched, and say whether it was."""
    folder = content / "movies" / STARTER.name
    if untouched := is_starter(folder):
        shutil.rmtree(folder)
    return untouched


def _lines(folder: Path) -> dict[str, list[bytes] | None]:
    """By lines, since git may have changed their ends."""
    return {path.name: path.read_bytes().splitlines() if path.is_file() else None for path in entries(folder)}
