"""The site is committed and reviewed, so it must not change without cause."""

import json
import shutil

import pytest

from generator.content.movies import movie_folders
from tests.build.project import Project
from tests.helpers import ROOT, changed, changed_lines, sitegen, sitegen_process, snapshot, write_content

FILMS = [folder.name for folder in movie_folders(ROOT / "content")]
NEW_REVIEWS = [
    "We went on a Tuesday and took the bus home.",
    "The music is wonderful, the acting is superb and the photography is stunning. A truly great film.",
]


def test_no_file_is_touched_under_another_seed_locale_zone_row_order_or_jobs(built):
    built.add_review("jaws", id="É", text="The music is great.", date="2003-08-23T23:30:00-08:00", rating=7.5)
    built.build()
    before = built.state()
    for path in built.content.rglob("reviews.jsonl"):
        path.write_bytes(b"".join(reversed(path.read_bytes().splitlines(keepends=True))))
    elsewhere = {"PYTHONHASHSEED": "7", "LC_ALL": "C", "PYTHONUTF8": "0", "TZ": "Pacific/Kiritimati"}
    result = sitegen_process("build", "--fresh", "--jobs", "2", cwd=built.root, **elsewhere)
    assert "(10 mined, 0 reused), 0 files written, 0 removed" in result.stderr
    assert built.state() == before


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("sample"))
    shutil.copytree(ROOT / "content", project.content)
    if (ROOT / "site").is_dir():
        shutil.copytree(ROOT / "site", project.site)
    assert project.build().code == 0
    return project


@pytest.mark.parametrize(
    ("film", "text"), list(zip(FILMS, NEW_REVIEWS, strict=False)), ids=["no pairs", "pairs"]
)
def test_one_added_review_changes_few_lines_and_no_other_film(sample, tmp_path, film, text):
    project = Project(shutil.copytree(sample.root, tmp_path / "project"))
    project.add_review(film, id="added", text=text, rating=9, date="2021-05-04")
    assert "(1 mined" in project.build().stderr
    before, after = snapshot(sample.site), snapshot(project.site)
    assert {path.split("/")[1] for path in changed(before, after) if path.startswith("movies/")} == {film}
    reviews = json.loads(after[f"movies/{film}/data.json"])["reviews"]
    mined = next(review["mined"] for review in reviews if review["id"] == "added")
    assert changed_lines(before, after) <= 100 + 8 * (len(mined["pairs"]) + len(mined["reasons"]))


def test_an_added_or_removed_film_changes_no_other(built):
    before = snapshot(built.site)
    shaw = {"people": [{"name": "Robert Shaw", "role": "actor"}], "reviews": ["Robert Shaw is superb."]}
    write_content(built.content, {"the-sting": shaw})
    built.build()
    after = snapshot(built.site)
    assert {path.split("/")[1] for path in changed(before, after) if path.startswith("movies/")} == {
        "the-sting"
    }
    assert after == built.built_afresh()

    shutil.rmtree(built.content / "movies/the-sting")
    built.build()
    assert snapshot(built.site) == before
    assert not (built.site / "movies/the-sting").exists()


def test_a_folder_renamed_in_case_alone_keeps_its_results(built):
    (built.content / "movies/jaws").rename(built.content / "movies/Jaws")
    assert "(0 mined" in built.build().stderr
    assert snapshot(built.site) == built.built_afresh()


def test_the_committed_site_equals_a_rebuild(tmp_path):
    """To mend a failure, run `sitegen build` and commit site/."""
    out = tmp_path / "site"
    # The data files alone are kept, since mining on another CPU may flip a borderline pair.
    for data in (ROOT / "site").glob("movies/*/data.json"):
        (copy := out / data.relative_to(ROOT / "site")).parent.mkdir(parents=True)
        shutil.copyfile(data, copy)
    assert "(0 mined" in sitegen("build", ROOT / "content", "--out", out).stderr
    assert changed(snapshot(ROOT / "site"), snapshot(out)) == set()
