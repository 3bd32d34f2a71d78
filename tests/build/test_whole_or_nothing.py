"""Nothing that a reader sees changes unless every page renders, and only our own files ever do."""

import shutil
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from generator.publishing.folder import SiteFolder
from generator.publishing.ownership import MANIFEST
from tests.build.test_refusals import assert_refused
from tests.helpers import changed, snapshot, write_content, write_file

FAILS_IF = """{% extends "theme/base.html" %}
{% block header %}New{% if path == "PAGE" %}{{ 1 / 0 }}{% endif %}{% endblock %}"""


@pytest.mark.parametrize("page", ["movies/jaws/index.html", "people/robert-shaw/index.html"])
def test_a_page_that_fails_changes_nothing_but_keeps_what_was_mined(built, page):
    before = snapshot(built.site)
    write_content(built.content, {"new": ["The acting is great."]})
    template = write_file(built.content / "templates/base.html", FAILS_IF.replace("PAGE", page))
    result = built.build()
    assert (result.code, "base.html:2:" in result.stderr) == (2, True)
    assert changed(before, snapshot(built.site)) == {"movies/new/.sitegen-journal"}
    template.unlink()
    assert "(0 mined, 10 reused)" in built.build().stderr
    assert snapshot(built.site) == built.built_afresh()


def test_ctrl_c_waits_until_all_files_are_in_place(built, monkeypatch):
    write_file(built.content / "site.toml", 'title = "Another"')
    expected, replace = built.built_afresh(), Path.replace

    def interrupted(source, target):
        signal.raise_signal(signal.SIGINT)
        replace(source, target)

    monkeypatch.setattr(Path, "replace", interrupted)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        assert built.build().code == 130
    finally:
        signal.signal(signal.SIGINT, before)
    assert snapshot(built.site) == expected


def test_a_copy_of_a_page_is_the_publishers(built):
    copy = shutil.copy(built.site / "method.html", built.site / "contact.html")
    built.add_review("alien", text="The acting is great.")
    assert (built.build().code, copy.exists()) == (0, True)
    write_file(built.content / "contact.md", "Write to us.")
    assert_refused(built, "contact.html", "not made by sitegen")


@pytest.mark.parametrize("path", ["movies/jaws/notes.html", "movies/mine/index.html", "people/me/index.html"])
def test_a_copy_within_our_folders_is_never_removed(built, path):
    write_file(built.site / path, (built.site / "movies/jaws/index.html").read_bytes())
    assert_refused(built, path, "not made by sitegen")


@pytest.mark.parametrize("size", [0, 9, 50, 90, 130, 400])
def test_pages_that_were_cut_short_are_written_again(built, size):
    before = snapshot(built.site)
    for path in before:
        write_file(built.site / path, before[path][:size])
    assert built.build().code == 0
    assert snapshot(built.site) == before


def test_a_site_that_lost_its_manifest_is_still_ours(built):
    before = snapshot(built.site)
    (built.site / MANIFEST).unlink()
    assert built.build().code == 0
    assert snapshot(built.site) == before


def test_a_waiting_build_outlives_a_first_one_that_leaves_no_folder(tmp_path):
    site, waiting = SiteFolder(tmp_path / "new/site"), threading.Event()

    def second():
        with site.locked(waiting.set):
            return site.root.is_dir()

    with ThreadPoolExecutor(1) as pool:
        with site.locked(waiting.set):
            outcome = pool.submit(second)
            assert waiting.wait(60)
            time.sleep(0.2)  # Lets it try the lock, which is when it has seen the folder.
        assert outcome.result()
