"""Workers on a Dask cluster. Reviews travel to them and results come back, so they need no shared disk."""

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from generator.build.workers.pool import WorkerLostError
from generator.errors import InputError
from generator.mining.miner import Miner

try:
    import distributed
except ImportError:
    raise InputError('--scheduler needs Dask. Install sitegen with its extra: "sitegen[dask]".') from None

T = TypeVar("T")

_SECONDS_TO_CONNECT = 10
_SECONDS_FOR_A_WORKER = 60
_LOST = "lost the Dask scheduler. Run again when it is back."
_ONE_AT_A_TIME = threading.Lock()
"""A Dask worker may have many threads, and the models that they would share are not made for that."""


@dataclass(frozen=True)
class _Task(Generic[T]):
    future: distributed.Future

    def done(self) -> bool:
        return self.future.done()

    def result(self) -> T:
        try:
            return self.future.result()
        except distributed.KilledWorker:
            raise WorkerLostError("Dask workers keep dying. Give them more memory, and run again.") from None
        except (CancelledError, distributed.comm.CommClosedError):
            raise WorkerLostError(_LOST) from None


class ClusterPool:
    """Dask itself hands a lost worker's tasks to another."""

    def __init__(self, address: str, miner: Miner) -> None:
        self._miner, self._fingerprint = miner, miner.fingerprint()
        # What goes wrong is told in one message, without Dask's own tracebacks.
        logging.getLogger("distributed").setLevel(logging.CRITICAL)
        try:
            asyncio.run(_knock(address))
            self._client = distributed.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
        except (OSError, ValueError, TypeError) as error:
            problem = f"cannot reach a Dask scheduler ({error}). Start one, or correct --scheduler."
            raise InputError(problem, address) from None
        try:
            self._check_workers(address)
        except BaseException:
            self.close()
            raise
        # Generous, so that workers who join later find work.
        self.backlog = 64 + 8 * len(self._client.nthreads())

    def submit(self, function: Callable[..., T], /, *arguments: Any) -> _Task[T]:
        if self._client.status != "running":
            raise WorkerLostError(_LOST)
        return _Task(
            self._client.submit(_run, self._miner, self._fingerprint, function, arguments, pure=False)
        )

    def close(self) -> None:
        self._client.close()

    def _check_workers(self, address: str) -> None:
        try:
            self._client.wait_for_workers(1, timeout=_SECONDS_FOR_A_WORKER)
            self._client.run(_check_model, self._miner, self._fingerprint)
        except TimeoutError:
            raise InputError("the cluster has no workers. Start some with `dask worker`.", address) from None
        except ImportError:
            raise InputError("a worker lacks sitegen. Install this version on every one.", address) from None


async def _knock(address: str) -> None:
    """Fails at once on a bad address or certificate, where a client would hang while closing."""
    security = distributed.Security().get_connection_args("client")
    connection = await distributed.comm.connect(address, timeout=_SECONDS_TO_CONNECT, **security)
    await connection.close()


def _run(miner: Miner, fingerprint: str, function: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    # Checked for every task, since a worker may join at any time.
    _check_model(miner, fingerprint, distributed.get_worker())
    with _ONE_AT_A_TIME:
        return function(*arguments)


def _check_model(miner: Miner, fingerprint: str, dask_worker: Any = None) -> None:
    try:
        same = miner.fingerprint() == fingerprint
    except InputError:
        same = False
    if not same:
        problem = (
            "this worker has another model. Give it this version of sitegen and the same models, or stop it."
        )
        raise InputError(problem, dask_worker.address)
