"""The one error that users are meant to see."""

from pathlib import Path


class InputError(Exception):
    """Bad input. The command line prints it as one message and exits with 2."""

    def __init__(self, problem: str, path: Path | str | None = None, line: int | None = None) -> None:
        """`problem` gives the cause and the remedy."""
        super().__init__(problem, path, line)
        self.problem, self.path, self.line = problem, path, line

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.path, self.line) if part is not None)
        return f"{place}: {self.problem}" if place else self.problem
