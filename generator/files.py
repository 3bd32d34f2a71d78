"""Replace a file, so that it is never seen half written."""

import os
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.6) if os.name == "nt" else ()
"""In seconds. Windows refuses while anything reads the file, as servers and virus scanners briefly do."""


def replace_file(source: Path, target: Path) -> None:
    """Move `source` over `target`, which lies on the same disk."""
    _patiently(lambda: source.replace(target))


def remove_file(path: Path) -> None:
    with suppress(FileNotFoundError):
        _patiently(path.unlink)


def write_whole(path: Path, data: bytes) -> None:
    """Give the file this content, or leave it as it was. It keeps its mode, and a link stays a link."""
    target = path.resolve()
    unfinished = target.with_name(f".sitegen-{os.urandom(6).hex()}")
    try:
        with unfinished.open("xb") as file:
            with suppress(FileNotFoundError):
                shutil.copymode(target, unfinished)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        replace_file(unfinished, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        remove_file(unfinished)


def _patiently(change: Callable[[], object]) -> object:
    for pause in _PAUSES:
        with suppress(PermissionError):
            return change()
        time.sleep(pause)
    return change()
