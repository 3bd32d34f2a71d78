"""The one interface behind which work runs."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from typing import Any, Protocol, TypeVar

from generator.errors import InputError

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

CHARACTERS_A_BATCH = 12_000
"""About half a second of mining: little is lost to an interruption, and workers finish together."""


class WorkerLostError(InputError):
    """Workers keep dying of the same work."""


class Pool(Protocol):
    """Runs picklable functions, and runs them again if their worker dies."""

    backlog: int
    """How many tasks to keep submitted, so that no worker ever waits."""

    def submit(self, function: Callable[..., T], /, *arguments: Any) -> "Task[T]": ...

    def close(self) -> None:
        """Stop at once, dropping unfinished work."""


class Task(Protocol[T_co]):
    def done(self) -> bool: ...

    def result(self) -> T_co: ...


class InlinePool:
    """No worker at all: for a single core, and for work too small to pay for one."""

    backlog = 1

    def submit(self, function: Callable[..., T], /, *arguments: Any) -> Task[T]:
        future: Future[T] = Future()
        future.set_result(function(*arguments))
        return future

    def close(self) -> None:
        pass


def in_order(pool: Pool, function: Callable[..., T], calls: Iterable[tuple[Any, ...]]) -> Iterator[T]:
    """The function's result for each tuple of arguments."""
    waiting: deque[Task[T]] = deque()
    for arguments in calls:
        waiting.append(pool.submit(function, *arguments))
        if len(waiting) >= pool.backlog:
            yield waiting.popleft().result()
    while waiting:
        yield waiting.popleft().result()
