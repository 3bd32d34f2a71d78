"""Choose where work runs: in this process, in worker processes or on a cluster."""

from generator.build.workers.pool import CHARACTERS_A_BATCH, InlinePool, Pool
from generator.mining.miner import Miner

# Starting a worker and loading its models takes about as long as mining this much.
_CHARACTERS_WORTH_A_WORKER = 40_000


def mining_pool(miner: Miner, characters: int, jobs: int | None, scheduler: str | None = None) -> Pool:
    """The pool that suits this much text."""
    if scheduler and characters:
        from generator.build.workers.cluster import ClusterPool

        return ClusterPool(scheduler, miner)
    # Whoever asks for workers gets as many as there are batches for.
    return local_pool(jobs, most=characters // (CHARACTERS_A_BATCH if jobs else _CHARACTERS_WORTH_A_WORKER))


def local_pool(jobs: int | None, most: int) -> Pool:
    """At most `most` workers. Without `jobs`, as many as the machine's cores and memory allow."""
    if most < 2 or jobs == 1:
        return InlinePool()
    from generator.build.workers.processes import ProcessPool
    from generator.build.workers.resources import usable_workers

    workers = min(jobs or usable_workers(), most)
    return ProcessPool(workers) if workers > 1 else InlinePool()
