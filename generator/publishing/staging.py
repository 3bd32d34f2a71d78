"""Hold changed files back until the whole site has rendered, and then put them in place together."""

import shutil
import signal
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from generator.files import replace_file
from generator.hashing import digest
from generator.publishing.folder import SiteFolder, writing

STAGING_FOLDER = ".sitegen-staging"
"""Within the site, since a file moves in one step only on its own disk."""


@dataclass(frozen=True, slots=True)
class Staging:
    """Workers may add files at the same time."""

    site: SiteFolder

    @contextmanager
    def opened(self) -> Iterator[None]:
        """Drops what a killed build left, and in the end whatever was not put in place."""
        self._clear()
        try:
            yield
        finally:
            self._clear()

    def add(self, path: str, data: bytes) -> bool:
        """Whether the site's file has to change. One that already holds `data` is never touched."""
        if self.site.read(path, len(data) + 1) == data:
            return False
        if not self.site.read_only:
            with writing(self.site.root / path):
                self._folder.mkdir(exist_ok=True)
                (self._folder / digest(path)).write_bytes(data)
        return True

    def put_in_place(self, paths: Sequence[str]) -> None:
        """In the order given. Whatever is likely to fail is tried before the first file moves."""
        if self.site.read_only:
            return
        self.site.make_room(paths)
        for path in paths:
            with writing(target := self.site.root / path):
                replace_file(self._folder / digest(path), target)

    @property
    def _folder(self) -> Path:
        return self.site.root / STAGING_FOLDER

    def _clear(self) -> None:
        if self._folder.is_symlink():
            raise self.site.refusal(STAGING_FOLDER, "is a link, which a build does not follow")
        if not self.site.read_only:
            shutil.rmtree(self._folder, ignore_errors=True)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Ctrl-C waits until the block has ended."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    heard: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, frame: heard.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before or signal.SIG_DFL)
    if heard:
        signal.raise_signal(signal.SIGINT)
