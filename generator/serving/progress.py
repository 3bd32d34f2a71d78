"""How the build is getting on, for the browser."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from generator.build.report import BuildReport
from generator.build.run import Watcher


@dataclass(frozen=True, slots=True)
class Stage:
    doing: str
    done: int = 0
    total: int = 0
    unit: str = ""


class Progress:
    """The thread that builds sets these, and the server reads them."""

    def __init__(self) -> None:
        self.stage: Stage | None = Stage("Reading the content")
        self.builds = 0
        """How many have ended."""
        self.error = ""
        self.remarks: Sequence[str] = ()
        self.films: Sequence[str] = ()
        """Their slugs, the most reviewed first."""

    def start(self) -> Watcher:
        self._reach("Reading the content")
        return Watcher(
            waiting=partial(self._reach, "Waiting for another build"),
            mining=partial(self._reach, "Mining", unit="reviews"),
            rendering=partial(self._reach, "Rendering", unit="films"),
        )

    def finish(self, report: BuildReport, remarks: Sequence[str]) -> None:
        self.films = sorted(report.movies, key=lambda slug: -report.movies[slug].reviews)
        self.remarks, self.error, self.stage = remarks, "", None
        self.builds += 1

    def fail(self, error: str) -> None:
        self.error, self.stage = error, None
        self.builds += 1

    def _reach(self, doing: str, done: int = 0, total: int = 0, unit: str = "") -> None:
        self.stage = Stage(doing, done, total, unit)
