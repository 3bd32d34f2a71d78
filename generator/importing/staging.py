"""Write every file elsewhere first, and move them into the content only when all are ready."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from generator.errors import InputError


class Staging:
    def __init__(self, folder: Path, movies: Path) -> None:
        self._new, self._old, self._movies = folder / "new", folder / "old", movies
        self._removed: list[str] = []

    def write(self, slug: str, name: str, parts: Iterable[str]) -> None:
        (self._new / slug).mkdir(parents=True, exist_ok=True)
        # A lone surrogate can only stand inside a JSON string, where this escape is the right one.
        with (self._new / slug / name).open(
            "w", encoding="utf-8", errors="backslashreplace", newline=""
        ) as file:
            file.writelines(parts)

    def remove(self, slug: str) -> None:
        self._removed.append(slug)

    def commit(self) -> None:
        """Nothing but renames, and those are undone if one fails or the user interrupts."""
        moves = list(self._moves())
        self._old.mkdir(parents=True)
        for number, (_, target) in enumerate(moves):
            if target.is_file():
                shutil.copy2(target, self._old / str(number))
        if moves:
            self._movies.parent.mkdir(parents=True, exist_ok=True)
        with ExitStack() as undo:
            for number, (source, target) in enumerate(moves):
                kept = self._old / str(number)
                undo.callback(_move_back, source, target, kept)
                source.replace(target)
            undo.pop_all()

    def _moves(self) -> Iterator[tuple[Path, Path]]:
        if self._new.exists() and not self._movies.exists():
            yield self._new, self._movies
        elif self._new.exists():
            for folder in sorted(self._new.iterdir()):
                target = self._movies / folder.name
                if target.exists():
                    yield from ((file, target / file.name) for file in sorted(folder.iterdir()))
                else:
                    yield folder, target
        yield from ((self._movies / slug, self._old / f"removed-{slug}") for slug in self._removed)


def _move_back(source: Path, target: Path, kept: Path) -> None:
    if kept.exists() and not source.exists():
        kept.replace(target)
    elif not source.exists():
        target.replace(source)


@contextmanager
def staging(content: Path) -> Iterator[Staging]:
    """Beside the content where the disk allows it, so that not even a killed import leaves a trace in it."""
    content = content.resolve()
    beside = next(parent for parent in content.parents if parent.exists())
    can_move = os.access(beside, os.W_OK) and (
        not content.exists() or content.stat().st_dev == beside.stat().st_dev
    )
    folder = beside / f".{content.name}.import" if can_move else content / ".import"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    try:
        (folder / ".gitignore").write_text("*\n", encoding="utf-8")
        yield Staging(folder, content / "movies")
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}. Nothing was imported.", content) from None
    finally:
        shutil.rmtree(folder, ignore_errors=True)
