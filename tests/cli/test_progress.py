import io
import itertools
import sys
from types import SimpleNamespace

import pytest

from generator.cli import progress


class Terminal(io.StringIO):
    def isatty(self):
        return True


def shown(stream, monkeypatch, seconds_a_step):
    monkeypatch.setattr(sys, "stderr", stream)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(
        progress, "time", SimpleNamespace(monotonic=itertools.count(0, seconds_a_step).__next__)
    )
    with progress.showing_progress("Mining", "reviews") as report:
        for done in range(1, 5):
            report(done * 500, 2000)
    return stream.getvalue()


def test_a_log_gets_plain_lines_with_the_time_left(monkeypatch):
    assert shown(io.StringIO(), monkeypatch, 30).splitlines() == [
        "Mining: 1,000 of 2,000 reviews, 1:00 left",
        "Mining: 1,500 of 2,000 reviews, 0:30 left",
    ]


def test_a_terminal_gets_a_bar(monkeypatch):
    bar = shown(Terminal(), monkeypatch, 30)
    assert "━" in bar
    assert "left" in bar


@pytest.mark.parametrize("stream", [io.StringIO, Terminal])
def test_short_work_shows_nothing(monkeypatch, stream):
    assert shown(stream(), monkeypatch, 0.01) == ""
