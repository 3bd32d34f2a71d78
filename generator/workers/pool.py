"""The one interface behind which work runs, and the choice among its three kinds."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from typing import Any, Protocol, TypeVar

from generator.errors import InputError
from generator.mining.miner import Miner

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

CHARACTERS_A_BATCH = 12_000
"""About half a second of mining: little is lost to an interruption, and workers finish together."""
# Starting a worker and loading its models takes about as long as mining this much.
_CHARACTERS_WORTH_A_WORKER = 40_000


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


def mining_pool(miner: Miner, characters: int, jobs: int | None, scheduler: str | None = None) -> Pool:
    """The pool that suits this much text."""
    if scheduler and characters:
        from generator.workers.cluster import ClusterPool

        return ClusterPool(scheduler, miner)
    # Whoever asks for workers gets as many as there are batches for.
    return local_pool(jobs, most=characters // (CHARACTERS_A_BATCH if jobs else _CHARACTERS_WORTH_A_WORKER))


def local_pool(jobs: int | None, most: int) -> Pool:
    """At most `most` workers. Without `jobs`, as many as the machine's cores and memory allow."""
    if most < 2 or jobs == 1:
        return InlinePool()
    from generator.workers.processes import ProcessPool
    from generator.workers.resources import usable_workers

    workers = min(jobs or usable_workers(), most)
    return ProcessPool(workers) if workers > 1 else InlinePool()
