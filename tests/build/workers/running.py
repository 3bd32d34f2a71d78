"""A build that is long enough to be interrupted, in a process of its own."""

import random
import subprocess
import time
from contextlib import contextmanager, suppress

import psutil

from generator.publishing.datafile import JOURNAL_FILE
from tests.helpers import COMMAND, write_content

WORDS = (
    ("the music", "the story", "the photography", "the dialogue", "the whole film"),
    ("is superb", "is dull", "is beautiful", "is awful", "is great"),
    (
        "in the first half",
        "near the harbour",
        "on a second viewing",
        "for a summer night",
        "after all these years",
    ),
)


def write_long_content(content):
    """One film with enough reviews for several batches, after a small one."""
    choose = random.Random(0).choice
    sentence = lambda: " ".join(map(choose, WORDS)).capitalize() + "."  # noqa: E731
    reviews = [" ".join(sentence() for _ in range(20)) for _ in range(76)]
    return write_content(content, {"alien": reviews[:2], "jaws": reviews[2:]})


@contextmanager
def running(command, stderr=subprocess.PIPE, **options):
    """The process and all that it starts are gone afterwards, whatever happens."""
    process = psutil.Popen(list(map(str, command)), stderr=stderr, encoding="utf-8", **options)
    with process:
        try:
            yield process
        finally:
            children = []
            with suppress(psutil.NoSuchProcess):
                children = process.children(recursive=True)
            for each in [*children, process]:
                with suppress(psutil.NoSuchProcess):
                    each.kill()


def building(project, *options, **popen_options):
    return running([*COMMAND, "build", project.content, "--out", project.site, *options], **popen_options)


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def wait_for_first_results(project):
    journal = project.site / "movies/jaws" / JOURNAL_FILE
    wait_until(lambda: journal.exists() and journal.stat().st_size)


def workers_of(process):
    return [child for child in process.children(recursive=True) if "popen_loky" in " ".join(child.cmdline())]


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
