"""A full disk, and a stop at every step of writing and tidying."""

import errno
import itertools
import os
import shutil
import subprocess

import pytest

from tests.build.project import Project
from tests.helpers import COMMAND, snapshot, write_content, write_file


def test_a_disk_that_fills_within_a_file(built):
    resource = pytest.importorskip("resource")
    before = snapshot(built.site)
    write_file(built.content / "site.toml", 'title = "Another"')
    expected = built.built_afresh()
    most = len(expected["movies/jaws/index.html"]) // 2
    result = subprocess.run(
        [*COMMAND, "build"],
        cwd=built.root,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (most, most)),
        capture_output=True,
        text=True,
    )
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert ".html: cannot be written" in result.stderr
    left = snapshot(built.site)
    assert left.keys() == before.keys()
    assert all(data in (before[path], expected[path]) for path, data in left.items())
    assert "(0 mined" in built.build().stderr
    assert snapshot(built.site) == expected


def test_a_build_that_dies_at_any_step_is_completed_by_the_next(tmp_path, monkeypatch):
    start = Project(tmp_path / "start")
    write_content(start.content, {"old": ["The music is great."], "stays": []})
    write_file(start.content / "movies/old/poster.png", "image")
    start.build()
    (start.content / "movies/old").rename(start.content / "movies/new")
    write_file(start.content / "templates/logo.png", "image")
    expected = start.built_afresh()

    for last_step in itertools.count():
        project = Project(tmp_path / str(last_step))
        shutil.copytree(start.content, project.content)
        shutil.copytree(start.site, project.site)
        with monkeypatch.context() as patch:
            steps = itertools.count()
            for name in ("replace", "unlink"):
                patch.setattr(os, name, failing_from(last_step, steps, getattr(os, name)))
            stopped = project.build().code
        assert project.build().code == 0
        assert snapshot(project.site) == expected
        if not stopped:
            break
    assert last_step > 12


def failing_from(last_step, steps, operation):
    """From then on nothing works, not even tidying up, as if the process had been killed."""

    def failing(*arguments, **options):
        if next(steps) >= last_step:
            raise OSError(errno.ENOSPC, "No space left on device")
        return operation(*arguments, **options)

    return failing
