"""Write every file elsewhere first, and move them into the content only when all are ready."""

import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from generator.errors import InputError
from generator.files import replace_file
from generator.importing.drafts import short_hash

State = frozenset[tuple[str, int, int, int]] | None
"""Changes with any file of a folder. None where there is no folder."""


class EditedMeanwhile(InputError):
    """The import would write over what somebody saved while it ran."""


def state_of(folder: Path) -> State:
    if not folder.is_dir():
        return None
    files = ((path.name, path.stat()) for path in folder.iterdir() if path.name[0] != "." and path.exists())
    return frozenset((name, file.st_mtime_ns, file.st_size, file.st_ino) for name, file in files)


class Staging:
    def __init__(self, folder: Path, movies: Path) -> None:
        self._new, self._old, self._movies = folder / "new", folder / "old", movies
        self._written: dict[str, list[str]] = {}

    def write(self, slug: str, files: Mapping[str, Iterable[bytes]]) -> None:
        (folder := self._new / slug).mkdir(parents=True)
        for name, parts in files.items():
            with (folder / name).open("wb") as file:
                file.writelines(parts)
        self._written[slug] = list(files)

    def remove(self, slug: str) -> None:
        self._written[slug] = []

    def commit(self, states: Mapping[str, State]) -> None:
        """Nothing but renames, in the order of writing. They are undone if one fails or is interrupted.

        `states` are those of the folders before they were read.
        """
        self._old.mkdir(parents=True)
        with ExitStack() as undo:
            if self._written and not self._movies.exists():
                self._movies.parent.mkdir(parents=True, exist_ok=True)
                self._written.clear()
                _move(self._new, self._movies, self._old, undo)
            for number, (slug, names) in enumerate(self._written.items()):
                folder, kept = self._movies / slug, self._old / str(number)
                if state_of(folder) != states.get(slug):
                    raise EditedMeanwhile("was edited meanwhile. Nothing was imported; try again.", folder)
                if not names:
                    _move(folder, kept, self._old / "none", undo)
                elif not folder.exists():
                    _move(self._new / slug, folder, kept, undo)
                else:
                    for name in names:
                        _move(
                            self._new / slug / name, (folder / name).resolve(), Path(f"{kept}-{name}"), undo
                        )
            undo.pop_all()


def _move(source: Path, target: Path, kept: Path, undo: ExitStack) -> None:
    def move_back() -> None:
        if not source.exists():
            replace_file(*((kept, target) if kept.is_file() else (target, source)))

    if target.is_file():
        shutil.copy2(target, kept)
        shutil.copymode(target, source)
    undo.callback(move_back)
    replace_file(source, target)


@contextmanager
def staging(content: Path) -> Iterator[Staging]:
    """Beside the content where the disk allows it, so that not even a killed import leaves a trace in it."""
    content = content.resolve()
    beside = next(parent for parent in content.parents if parent.exists())
    is_same_disk = not content.exists() or content.stat().st_dev == beside.stat().st_dev
    can_move = is_same_disk and os.access(beside, os.W_OK)
    folder = beside / f".{content.name}.import" if can_move else content / ".import"
    shutil.rmtree(folder, ignore_errors=True)
    try:
        folder.mkdir()
        (folder / ".gitignore").write_text("*\n", encoding="utf-8")
        yield Staging(folder, content / "movies")
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}. Nothing was imported.", content) from None
    finally:
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def locked(content: Path) -> Iterator[None]:
    """Two imports at once would each overwrite what the other added."""
    name = f"sitegen-import-{short_hash(str(content.resolve()))}.lock"
    try:
        lock = FileLock(Path(tempfile.gettempdir()) / name).acquire(blocking=False)
    except Timeout:
        raise InputError("another import is writing to it. Try again when that has ended.", content) from None
    with lock:
        yield
