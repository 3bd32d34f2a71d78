"""A real Dask cluster on loopback, whose workers are processes with working folders of their own."""

import subprocess
import sys
from contextlib import ExitStack

import distributed
import psutil
import pytest

from tests.build.workers.running import building, running, wait_for_first_results
from tests.helpers import snapshot

WORKER = """
import asyncio, sys
from distributed import Worker
from generator.mining import miner

async def work():
    async with Worker(sys.argv[1], host="127.0.0.1", nthreads=2, dashboard_address="127.0.0.1:0") as worker:
        await worker.finished()

miner.MINER_VERSION += int(sys.argv[2])
asyncio.run(work())
"""


@pytest.fixture
def cluster(tmp_path_factory):
    """The scheduler's address, and a function that adds a worker."""
    options = {"n_workers": 0, "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(**options) as local, ExitStack() as stack:

        def add_worker(versions_ahead=0):
            command = [sys.executable, "-c", WORKER, local.scheduler_address, versions_ahead]
            folder = tmp_path_factory.mktemp("worker")
            return stack.enter_context(running(command, cwd=folder, stderr=subprocess.DEVNULL))

        yield local, add_worker


def test_losing_a_worker_loses_nothing(cluster, project, unbroken):
    local, add_worker = cluster
    add_worker(), add_worker()
    local.wait_for_workers(2, timeout=120)
    with building(project, "--scheduler", local.scheduler_address) as build:
        wait_for_first_results(project)
        assert not build.children()
        busiest = max(local.scheduler.workers.values(), key=lambda worker: len(worker.processing))
        assert busiest.processing
        psutil.Process(busiest.pid).kill()
        assert "(76 mined" in build.communicate()[1]
    assert snapshot(project.site) == unbroken


def test_a_worker_with_another_model_is_refused(cluster, project):
    local, add_worker = cluster
    add_worker(versions_ahead=1)
    result = project.build("--scheduler", local.scheduler_address)
    (address,) = local.scheduler.workers
    assert result.code == 2
    assert f"error: {address}: this worker has another model" in result.stderr
    assert not project.site.exists()


@pytest.mark.parametrize("scheme", ["tls", "nonsense"])
def test_an_address_that_cannot_work_gets_one_message(cluster, project, scheme):
    address = cluster[0].scheduler_address.replace("tcp", scheme)
    result = project.build("--scheduler", address)
    assert (result.code, result.stderr.count("\n")) == (2, 1)
    assert result.stderr.startswith(f"error: {address}: cannot reach")
