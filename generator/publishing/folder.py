"""Reading and writing the output folder. No method follows a link."""

import os
import posixpath
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from generator.errors import InputError
from generator.files import remove_file
from generator.hashing import digest, digest_unordered

LOCK_FILE = ".sitegen-lock"

_JUNCTION_TAG = 0xA0000003
_NO_FOLLOWING = getattr(os, "O_NOFOLLOW", 0)


class ForeignFileError(InputError):
    """Something that a build did not make is in its way."""


@dataclass(frozen=True, slots=True)
class SiteFolder:
    """Paths are POSIX, and relative to `root`. A `read_only` folder says what would change."""

    root: Path
    read_only: bool = False

    def read(self, path: str, size: int = -1) -> bytes | None:
        """The file's first `size` bytes, or None if there is no such file."""
        # Plain strings here and in `listing`: a site may have 100,000 files, and Paths are slow to make.
        try:
            with open(f"{self.root}/{path}", "rb", buffering=0, opener=_open_no_link) as file:
                return file.read(size)
        except (FileNotFoundError, NotADirectoryError, IsADirectoryError):
            return None

    def holds(self, path: str) -> bool:
        """Whether the path leads to a file within the folder, through no link."""
        place = self.root / path
        return _is_within(path) and place.is_file() and place.resolve() == self.root.resolve() / path

    def digest(self, paths: Iterable[str]) -> str:
        """Changes if any of these files does."""
        return digest_unordered(digest(path, self.read(path) or b"") for path in paths)

    def listing(self, folder: str) -> tuple[list[str], list[str]]:
        """The paths of the files and of the folders directly in a folder. A link among them is refused."""
        files, folders = [], []
        with suppress(FileNotFoundError), os.scandir(f"{self.root}/{folder}") as found:
            for entry in found:
                path = f"{folder}/{entry.name}"
                if entry.is_file(follow_symlinks=False):
                    files.append(path)
                elif entry.is_dir(follow_symlinks=False) and not _is_junction(entry):
                    folders.append(path)
                else:
                    raise self.refusal(path, "is a link, which a build does not follow")
        return sorted(files), sorted(folders)

    def files(self, folder: str) -> list[str]:
        """Every file under a folder, at any depth."""
        files, folders = self.listing(folder)
        return files + [path for inner in folders for path in self.files(inner)]

    def make_room(self, paths: Iterable[str]) -> None:
        """Make the folders for these files, and refuse one that cannot be written."""
        for path in {posixpath.dirname(path): path for path in paths}.values():
            if not os.access(folder := self._target(path).parent, os.W_OK):
                raise InputError("cannot be written: Permission denied. Mend that, and build again.", folder)

    def append(self, path: str, data: bytes) -> None:
        target = self._target(path)
        with writing(target), open(target, "ab", opener=_open_no_link) as file:
            file.write(data)

    def rename(self, old: str, new: str) -> None:
        if not self.read_only:
            (self.root / old).rename(self._target(new))

    def remove(self, paths: Iterable[str]) -> None:
        """Remove files in the order given, and the folders that this leaves empty."""
        for path in () if self.read_only else paths:
            remove_file(self.root / path)
            with suppress(OSError):
                for folder in PurePosixPath(path).parents[:-1]:
                    (self.root / folder).rmdir()

    def refusal(self, path: str, cause: str) -> ForeignFileError:
        return ForeignFileError(f"{cause}. Move or delete it, or choose another --out.", self.root / path)

    @contextmanager
    def locked(self, on_wait: Callable[[], None]) -> Iterator[None]:
        """Keep other builds out. The system drops the lock of a process that dies."""
        if self.read_only:
            yield
            return
        import filelock

        made = [folder for folder in (self.root, *self.root.parents) if not folder.exists()]
        lock = filelock.FileLock(self.root / LOCK_FILE)
        with writing(self.root):
            try:
                lock.acquire(blocking=False)
            except filelock.Timeout:
                on_wait()
                while not lock.is_locked:
                    # A first build that fails takes its empty folder with it.
                    with suppress(FileNotFoundError):
                        self.root.mkdir(parents=True, exist_ok=True)
                        lock.acquire()
        try:
            yield
        finally:
            # Removed while it is held, or two others could lock two files of this name.
            with suppress(OSError):
                (self.root / LOCK_FILE).unlink()
            lock.release()
            with suppress(OSError):
                for folder in made:
                    folder.rmdir()

    def _target(self, path: str) -> Path:
        if not _is_within(path):
            raise ValueError(f"{path!r} is not a path within the site")
        target = self.root / path
        if not target.parent.is_dir():
            with writing(target):
                target.parent.mkdir(parents=True, exist_ok=True)
        return target


def _is_within(path: str) -> bool:
    return not ({"\\", ":", "\0"} & set(path) or {"", ".", ".."} & set(path.split("/")))


def _open_no_link(path: str, flags: int) -> int:
    return os.open(path, flags | _NO_FOLLOWING, 0o666)


def _is_junction(entry: os.DirEntry[str]) -> bool:
    """Windows' other kind of link to a folder."""
    return os.name == "nt" and bool(
        getattr(entry.stat(follow_symlinks=False), "st_reparse_tag", 0) == _JUNCTION_TAG
    )


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        problem = f"cannot be written: {error.strerror}. Mend that, and the next build goes on from here."
        raise InputError(problem, path) from None
