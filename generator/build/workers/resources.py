"""How many workers this machine, or this container, has room for."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import loky
import psutil

BYTES_A_WORKER = 600_000_000
_MOST_ON_WINDOWS = 61


def usable_workers() -> int:
    # Half a share is left for the process that renders.
    memory = min([psutil.virtual_memory().available, *memory_limits()]) - BYTES_A_WORKER // 2
    # loky's count, unlike the standard library's, knows a container's CPU quota.
    workers = min(loky.cpu_count(), memory // BYTES_A_WORKER)
    return max(1, min(workers, _MOST_ON_WINDOWS) if psutil.WINDOWS else workers)


def memory_limits(root: Path = Path("/")) -> Iterator[int]:
    """The limits of this process's control groups and of those above them. There are none but on Linux."""
    try:
        groups = (root / "proc/self/cgroup").read_text(encoding="utf-8").splitlines()
    except OSError:
        return
    for _, controllers, group in (line.split(":", 2) for line in groups):
        if controllers in ("", "memory"):
            name = "memory.limit_in_bytes" if controllers else "memory.max"
            own = Path(group.lstrip("/"))
            for folder in (own, *own.parents):
                with suppress(OSError, ValueError):  # No limit is written as "max".
                    yield int((root / "sys/fs/cgroup" / controllers / folder / name).read_bytes())
