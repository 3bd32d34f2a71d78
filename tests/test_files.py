import os

import pytest

from generator import files
from tests.helpers import snapshot, write_file


@pytest.fixture
def busy(monkeypatch):
    """Makes replacing fail so many times, as it does on Windows while a file is read."""
    monkeypatch.setattr(files, "_PAUSES", (0, 0, 0))

    def for_the_next(tries):
        refusals, replace = iter(range(tries)), os.replace

        def refusing(*paths):
            for _ in refusals:
                raise PermissionError(13, "Access is denied")
            replace(*paths)

        monkeypatch.setattr(os, "replace", refusing)

    return for_the_next


def test_a_file_that_is_briefly_read_is_replaced_and_keeps_its_mode(tmp_path, busy):
    path = write_file(tmp_path / "movie.md", "old")
    path.chmod(0o600)
    mode = path.stat().st_mode
    busy(3)
    files.write_whole(path, b"new")
    assert (snapshot(tmp_path), path.stat().st_mode) == ({"movie.md": b"new"}, mode)


def test_a_file_that_stays_busy_is_named_and_left_as_it_was(tmp_path, busy):
    path = write_file(tmp_path / "movie.md", "old")
    busy(4)
    with pytest.raises(PermissionError, match=r"movie\.md"):
        files.write_whole(path, b"new")
    assert snapshot(tmp_path) == {"movie.md": b"old"}
