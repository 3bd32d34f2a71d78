import os
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from generator.build.workers import batches, resources
from generator.build.workers.choosing import local_pool, mining_pool
from generator.build.workers.pool import InlinePool, WorkerLostError
from generator.mining.miner import Miner
from generator.records import Film, Mined, Movie, Review
from tests.helpers import write_file


def test_a_task_that_kills_every_worker_ends_in_a_message():
    with closing(local_pool(2, most=2)) as pool:
        assert pool.submit(os.getenv, "OMP_NUM_THREADS").result() == "1"
        with pytest.raises(WorkerLostError):
            pool.submit(os._exit, 1).result()


@pytest.mark.skipif(os.name == "nt", reason="its pipes carry whole messages")
def test_a_worker_that_dies_halfway_through_a_result_is_replaced(tmp_path):
    script = """
import os, pathlib
from multiprocessing.connection import Connection
if not (died := pathlib.Path(mark)).exists():
    died.touch()
    Connection._send = lambda self, data: (os.write(self.fileno(), data[:5]), os._exit(1))
"""
    command = f"""
from generator.build.workers.choosing import local_pool
pool = local_pool(2, most=2)
print(pool.submit(exec, {script!r}, {{"mark": {str(tmp_path / "died")!r}}}).result())
pool.close()
"""
    done = subprocess.run([sys.executable, "-c", command], capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr, (tmp_path / "died").exists()) == ("None\n", "", True)


def test_one_new_review_starts_no_worker():
    assert isinstance(mining_pool(Miner(), 2_000, jobs=8), InlinePool)


@pytest.mark.parametrize(
    ("groups", "files"),
    [
        ("0::/job/step", {"job/step/memory.max": "max", "job/memory.max": "2000\n"}),
        ("4:memory:/docker/abc\n1:cpu:/", {"memory/memory.limit_in_bytes": "2000\n"}),
    ],
)
def test_the_memory_limit_of_a_container_is_found(tmp_path, groups, files):
    write_file(tmp_path / "proc/self/cgroup", groups)
    for path, limit in files.items():
        write_file(tmp_path / "sys/fs/cgroup" / path, limit)
    assert list(resources.memory_limits(tmp_path)) == [2000]


@pytest.mark.parametrize(("cores", "gigabytes", "workers"), [(4, 64, 4), (16, 3, 4), (16, 0.5, 1)])
def test_workers_fit_cores_and_memory(monkeypatch, cores, gigabytes, workers):
    monkeypatch.setattr(resources.loky, "cpu_count", lambda: cores)
    monkeypatch.setattr(resources.psutil, "virtual_memory", lambda: SimpleNamespace(available=10**12))
    monkeypatch.setattr(resources, "memory_limits", lambda: [int(gigabytes * 1e9)])
    assert resources.usable_workers() == workers


def test_large_films_are_not_read_far_ahead_of_slow_workers():
    task = SimpleNamespace(done=lambda: False, result=lambda: [Mined()])
    pool = SimpleNamespace(backlog=1000, submit=lambda *_: task)
    read = []

    def movies():
        for number in range(20):
            read.append(number)
            yield Movie(str(number), Film("Long"), (Review("r", "x" * 6_000_000),)), {}

    for number, (movie, _) in enumerate(batches.mine_movies(movies(), Miner(), pool, lambda *_: None)):
        assert movie.slug == str(number)
        assert len(read) <= number + 3


def test_workers_serve_a_script_without_a_main_guard(tmp_path):
    script = """
import os
from generator.build.workers.choosing import local_pool
print("started")
pool = local_pool(2, most=2)
print(pool.submit(os.getpid).result() != os.getpid())
pool.close()
"""
    done = subprocess.run(
        [sys.executable, write_file(tmp_path / "a.py", script)], capture_output=True, text=True
    )
    assert (done.stdout.split(), done.stderr) == (["started", "True"], "")


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot block signals")
def test_even_the_first_worker_is_deaf_to_ctrl_c_from_its_start():
    script = """
import signal
from generator.build.workers.choosing import local_pool
pool = local_pool(2, most=2)
print(signal.SIGINT in pool.submit(signal.pthread_sigmask, signal.SIG_BLOCK, []).result())
pool.close()
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "True\n"
