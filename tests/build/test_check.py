import shutil

import pytest

from generator.build.workers import batches
from generator.publishing.ownership import stamped
from generator.publishing.urls import GENERATOR_TAG
from tests.helpers import snapshot, write_file

CHANGES = {
    "a new review": lambda project: project.add_review("jaws", text="The acting is great."),
    "a new rating": lambda project: project.edit("content/movies/jaws/reviews.jsonl", "{", '{"rating": 3, '),
    "a removed film": lambda project: shutil.rmtree(project.content / "movies/alien"),
    "a new title": lambda project: write_file(project.content / "site.toml", 'title = "Mine"'),
    "an edited page": lambda project: project.edit("site/movies/jaws/index.html", "Jaws", "Paws"),
    "an edited index": lambda project: project.edit("site/index.html", "Jaws", "Paws"),
    "an overwritten page": lambda project: write_file(project.site / "movies/jaws/reviews/r1.html", "Oops"),
    "an overwritten person": lambda project: write_file(project.site / "people/index.html", "Oops"),
    "an emptied index": lambda project: write_file(project.site / "index.html", ""),
    "an edited asset": lambda project: write_file(project.site / "assets/site.css", "p {}"),
    "a deleted page": lambda project: (project.site / "movies/jaws/reviews/r1.html").unlink(),
    "a deleted manifest": lambda project: (project.site / "assets/sitegen-files.txt").unlink(),
    "a stale page": lambda project: write_file(project.site / "old.html", stamped("old.html", GENERATOR_TAG)),
    "no site": lambda project: shutil.rmtree(project.site),
}


def test_a_site_that_is_up_to_date_passes(built):
    assert built.build("--check") == (0, "", f"{built.site} is up to date.\n")


@pytest.mark.parametrize("change", CHANGES)
def test_a_check_fails_without_writing_or_mining_and_a_build_mends_it(built, change, monkeypatch):
    CHANGES[change](built)
    before = built.state(), built.site.exists()
    with monkeypatch.context() as patch:
        patch.delattr(batches, "mine_batch")
        result = built.build("--check")
    assert (result.code, "is out of date" in result.stderr) == (1, True)
    assert (built.state(), built.site.exists()) == before

    assert built.build().code == built.build("--check").code == 0
    assert snapshot(built.site) == built.built_afresh()


def test_a_check_names_what_differs(built):
    CHANGES["an edited page"](built)
    assert built.build("--check").stderr.splitlines()[:-1] == ["differs: movies/jaws/index.html"]
