"""Progress on stderr: a bar with the time left on a terminal, and plain lines elsewhere."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

import typer

from generator.cli.terminal import raw_stderr

_SECONDS_BEFORE_A_BAR = 0.5
_SECONDS_BETWEEN_LINES = 5.0


@contextmanager
def showing_progress(doing: str, unit: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with how much is done, and of how much. Short work shows nothing."""
    with ExitStack() as stack:
        yield _Bar(doing, unit, stack) if sys.stderr.isatty() else _Lines(doing, unit)


class _Lines:
    def __init__(self, doing: str, unit: str) -> None:
        self._doing, self._unit = doing, unit
        self._first: tuple[float, int] | None = None
        self._last_line = 0.0

    def __call__(self, done: int, total: int) -> None:
        now = time.monotonic()
        # The pace is taken from the first result on, which leaves out the loading of models.
        if self._first is None:
            self._first, self._last_line = (now, done), now
        elapsed, advance = now - self._first[0], done - self._first[1]
        # Lines grow rarer, so that an hour's work does not flood a log.
        if advance and done < total and now - self._last_line >= max(_SECONDS_BETWEEN_LINES, elapsed / 10):
            self._last_line = now
            minutes, seconds = divmod(round(elapsed * (total - done) / advance), 60)
            typer.echo(
                f"{self._doing}: {done:,} of {total:,} {self._unit}, {minutes}:{seconds:02} left", err=True
            )


class _Bar:
    def __init__(self, doing: str, unit: str, stack: ExitStack) -> None:
        self._doing, self._unit, self._stack = doing, unit, stack
        self._start = time.monotonic()
        self._update: Callable[[int, int], None] | None = None

    def __call__(self, done: int, total: int) -> None:
        if self._update is None and done < total and time.monotonic() - self._start > _SECONDS_BEFORE_A_BAR:
            self._update = self._open(done, total)
        if self._update:
            self._update(done, total)

    def _open(self, done: int, total: int) -> Callable[[int, int], None]:
        from rich import console, progress

        bar = progress.Progress(
            self._doing,
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            self._unit,
            progress.TimeRemainingColumn(),
            "left",
            console=console.Console(file=raw_stderr()),
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
            speed_estimate_period=120,
        )
        task = self._stack.enter_context(bar).add_task("", completed=done, total=total)
        return lambda done, total: bar.update(task, completed=done, total=total)
