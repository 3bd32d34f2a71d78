"""Whatever stops a build, pages still open, and the next build ends with the bytes of an unbroken one."""

import os
import re
import signal

import pytest

from tests.build.workers.running import building, is_gone, wait_for_first_results, wait_until, workers_of
from tests.helpers import snapshot


def assert_resumes(project, unbroken):
    assert all(
        data == unbroken[path] for path, data in snapshot(project.site).items() if path.endswith(".html")
    )
    result = project.build("--jobs", 1)
    assert int(re.search(r"(\d+) reused", result.stderr)[1]) > 2, "more than the first film was kept"
    assert snapshot(project.site) == unbroken


@pytest.mark.skipif(os.name == "nt", reason="Windows sends Ctrl-C only to a whole console")
def test_ctrl_c(project, unbroken):
    def listen():  # A shell starts its background jobs deaf to Ctrl-C.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with building(project, "--jobs", 2, start_new_session=True, preexec_fn=listen) as build:
        wait_for_first_results(project)
        os.killpg(build.pid, signal.SIGINT)
        assert build.communicate()[1].endswith("Stopped. The next build goes on from here.\n")
        assert build.returncode == 130
    assert_resumes(project, unbroken)


def test_a_killed_build_leaves_no_worker_and_no_lock(project, unbroken):
    with building(project, "--jobs", 2) as build:
        wait_for_first_results(project)
        workers = workers_of(build)
        build.kill()
        assert len(workers) == 2
        wait_until(lambda: all(map(is_gone, workers)))
    assert_resumes(project, unbroken)


def test_a_dead_worker_is_replaced_while_a_second_build_waits_its_turn(project, unbroken):
    with building(project, "--jobs", 2) as first:
        wait_for_first_results(project)
        workers_of(first)[0].kill()
        first.suspend()  # Or it might end before the second has started.
        with building(project) as second:
            assert second.stderr.readline().startswith("Waiting for another build")
            first.resume()
            assert "(76 mined" in first.communicate()[1]
            assert "(0 mined, 76 reused), 0 files written" in second.stderr.read()
    assert snapshot(project.site) == unbroken
