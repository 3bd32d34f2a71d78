"""Run a command, and take its time and its largest process's memory."""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass

import psutil

SITEGEN = (sys.executable, "-m", "generator")
_SECONDS_BETWEEN_LOOKS = 0.25


@dataclass(frozen=True)
class Measured:
    seconds: float
    megabytes: float | None = None
    """The peak of the largest single process. It is sampled, so a short run has none."""
    note: str = ""


def sitegen(*arguments: object, code: int = 0) -> Measured:
    """Stops the benchmark unless the command exits with `code`."""
    with tempfile.TemporaryFile() as log:
        peak, start = 0, time.perf_counter()
        with psutil.Popen([*SITEGEN, *map(str, arguments)], stdout=subprocess.PIPE, stderr=log) as process:
            while True:
                try:
                    process.communicate(timeout=_SECONDS_BETWEEN_LOOKS)
                    break
                except subprocess.TimeoutExpired:
                    peak = max(peak, _largest(process))
        seconds = time.perf_counter() - start
        log.seek(0)
        output = log.read().decode(errors="replace")
    if process.returncode != code:
        raise SystemExit(f"sitegen {' '.join(map(str, arguments))} exited {process.returncode}:\n{output}")
    return Measured(seconds, peak / 1e6 if seconds > 1 else None)


def median(runs: list[Measured]) -> Measured:
    return sorted(runs, key=lambda run: run.seconds)[len(runs) // 2]


def _largest(process: psutil.Process) -> int:
    with suppress(psutil.NoSuchProcess):
        return max(each.memory_info().rss for each in [process, *process.children(recursive=True)])
    return 0
