"""Single-threaded worker processes, started afresh on every system."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from typing import Any, Generic, TypeVar

from loky.backend import get_context
from loky.backend import resource_tracker as loky_resource_tracker

from generator.build.workers.pool import WorkerLostError
from generator.garbage import collect_rarely

T = TypeVar("T")

_THREAD_SETTINGS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "RAYON_NUM_THREADS")
_MOST_DEATHS_IN_A_ROW = 3
_SECONDS_BETWEEN_ROLL_CALLS = 1


@dataclass(eq=False)
class _Task(Generic[T]):
    pool: "ProcessPool"
    function: Callable[..., T]
    arguments: tuple[Any, ...]
    future: Future[T] = field(default_factory=Future)

    def done(self) -> bool:
        return self.future.done()

    def result(self) -> T:
        return self.pool.wait(self)


class ProcessPool:
    def __init__(self, workers: int) -> None:
        self.backlog = 8 * workers
        self._workers = workers
        self._deaths_in_a_row = 0
        self._open: list[_Task[Any]] = []
        self._start()

    def submit(self, function: Callable[..., T], /, *arguments: Any) -> _Task[T]:
        task = _Task(self, function, arguments)
        self._open.append(task)
        self._send(task)
        return task

    def wait(self, task: _Task[T]) -> T:
        while self._is_lost(task):
            self._restart()
        self._open.remove(task)
        self._deaths_in_a_row = 0
        return task.future.result()

    def close(self) -> None:
        self._lifeline.close()
        # The executor would wait for ever for the rest of a result, if this end of its pipe stayed open.
        self._results_end.close()
        self._executor.shutdown(cancel_futures=True)
        self._workers_end.close()

    def _start(self) -> None:
        # Unlike the standard library's, loky's processes do not run the caller's script again.
        context = get_context("loky")
        self._workers_end, self._lifeline = context.Pipe(duplex=False)
        self._executor = ProcessPoolExecutor(self._workers, context, _prepare_worker, (self._workers_end,))
        self._results_end: Connection = self._executor._result_queue._writer  # type: ignore[attr-defined]

    def _is_lost(self, task: _Task[Any]) -> bool:
        """Waits for the task. The executor misses the death of a worker that was halfway through a result."""
        while not wait([task.future], _SECONDS_BETWEEN_ROLL_CALLS).done:
            if not all(worker.is_alive() for worker in list(self._executor._processes.values())):
                return True
        return isinstance(task.future.exception(), BrokenExecutor)

    def _send(self, task: _Task[Any]) -> None:
        try:
            with _deaf_children():
                task.future = self._executor.submit(task.function, *task.arguments)
        except BrokenExecutor as error:
            task.future = Future()
            task.future.set_exception(error)

    def _restart(self) -> None:
        """One dead worker breaks the whole executor, so all that is unfinished goes to a new one."""
        self._deaths_in_a_row += 1
        if self._deaths_in_a_row > _MOST_DEATHS_IN_A_ROW:
            raise WorkerLostError(
                "workers keep dying, probably for want of memory. Free some, and run again."
            )
        if self._deaths_in_a_row > 1:
            self._workers = max(1, self._workers // 2)
        self.close()
        self._start()
        for task in self._open:
            future = task.future
            if future.cancelled() or not future.done() or isinstance(future.exception(), BrokenExecutor):
                self._send(task)


@contextmanager
def _deaf_children() -> Iterator[None]:
    """A worker that starts meanwhile does not hear Ctrl-C, even before it can ask not to."""
    if sys.platform == "win32":
        yield
        return
    # Either would otherwise start with the first worker, and lift the block as it does.
    resource_tracker.ensure_running()
    loky_resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare_worker(lifeline: Connection) -> None:
    # Ctrl-C reaches every process of the terminal, and is the main process's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_rarely()
    os.environ.update(dict.fromkeys(_THREAD_SETTINGS, "1"))
    threading.Thread(target=_exit_when_cut, args=(lifeline,), daemon=True).start()


def _exit_when_cut(lifeline: Connection) -> None:
    """The pipe closes when the pool does, and also when its process is killed: no worker is left behind."""
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(1)
