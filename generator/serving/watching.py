"""Wait for the content to change."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import watchfiles

from generator.content.textfile import is_litter

_TICK_MILLISECONDS = 100


def changes(content: Path) -> Iterator[set[Path]]:
    """Yields once the folder is watched, then the paths in it that change, also while the caller works."""
    folder = content.resolve()

    def matters(_: watchfiles.Change, path: str) -> bool:
        return not any(map(is_litter, Path(path).parts[len(folder.parts) :]))

    # A watch ends with its folder, which switching branches may remove and make again.
    while True:
        with suppress(FileNotFoundError):
            watched = folder.stat().st_ino
            batches = watchfiles.watch(
                folder, watch_filter=matters, rust_timeout=_TICK_MILLISECONDS, yield_on_timeout=True
            )
            for number, batch in enumerate(batches):
                if folder.stat().st_ino != watched or (watchfiles.Change.deleted, str(folder)) in batch:
                    break
                if number == 0:
                    yield set()
                elif batch:
                    yield {Path(*Path(path).parts[len(folder.parts) :]) for _, path in batch}
        time.sleep(_TICK_MILLISECONDS / 1000)
