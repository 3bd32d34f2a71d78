"""Importing again."""

import subprocess
import time
from pathlib import Path

import pytest

from tests.helpers import COMMAND, write_movie

ONE = "The score is wonderful, and the last reel had the whole house on its feet."
TWO = "A wooden lead and a plot that drifts about for two hours without a rudder."
THREE = "Nobody has ever photographed open water with so much patience or such dread."


def export(project, *rows, header="review_id,review,rating"):
    return project.csv("Jaws 1975.csv", header, *rows)


def test_importing_twice_touches_no_file(project):
    path = export(project, ["rw1", ONE, 9], ["rw2", TWO, ""], ["rw3", "Great!", 8], ["rw4", "Great!", 7])
    assert "4 added" in project.imports(path)
    times = {file: file.stat().st_mtime_ns for file in project.content.rglob("*")}
    assert "0 added, 0 updated, 4 already there, 0 skipped" in project.imports(path)
    assert times == {file: file.stat().st_mtime_ns for file in project.content.rglob("*")}


def test_the_order_of_rows_and_of_imports_does_not_matter(project):
    rows = [[ONE], [TWO], [THREE]]
    project.imports(export(project, *rows, header="review"))
    at_once = project.snapshot()
    (project.content / "movies/jaws-1975/reviews.jsonl").unlink()
    for row in reversed(rows):
        project.imports(export(project, row, header="review"))
    assert project.snapshot() == at_once


def test_the_id_of_a_review_without_one_never_changes(project):
    project.imports(export(project, [ONE], header="review"))
    assert project.reviews("id") == [("jaws-1975", "477b32c0c492")]


@pytest.mark.parametrize(
    ("header", "ids"),
    [
        ("review_id", ["rw1", "rw2"]),
        ("id", [7400031, 7400090]),
        ("url", ["https://boxd.it/a", "https://boxd.it/b"]),
    ],
)
def test_an_edited_review_is_updated_in_place(project, header, ids):
    project.imports(export(project, [ids[0], ONE, 9], header=f"{header},review,rating"))
    [(_, lasting)] = project.reviews("id")
    told = project.imports(
        export(project, [ids[1], THREE, 8], [ids[0], TWO, ""], header=f"{header},review,rating")
    )
    assert "1 added, 1 updated" in told
    assert project.reviews("id", "text", "rating")[0] == ("jaws-1975", lasting, TWO, None)


@pytest.mark.parametrize(
    ("header", "first"), [("id", 0), ("review_id", 1), ("id", 41), ("review_id", 7001), ("", 0)]
)
def test_a_row_number_overwrites_nothing(project, header, first):
    project.imports(export(project, [first, ONE], [first + 1, TWO], header=f"{header},review"))
    project.imports(export(project, [first, THREE], [first + 1, ONE], header=f"{header},review"))
    assert [text for _, text in project.reviews("text")] == [TWO, THREE, ONE]


def test_one_id_on_two_reviews_loses_neither(project):
    path = export(project, ["rw1", ONE, 9], ["rw1", TWO, 2], ["rw2", THREE, 7], ["rw3", "Fine.", 7])
    assert "4 added" in project.imports(path)
    assert "4 already there" in project.imports(path)


def test_two_scrapes_of_one_review_are_one(project):
    project.imports(export(project, [f"{ONE}<br/><br/>{TWO}"], header="review"))
    [(_, lasting)] = project.reviews("id")
    project.imports(export(project, ["rw1", ONE + TWO, 9]))
    assert project.reviews("id", "text", "rating") == [("jaws-1975", lasting, f"{ONE}\n\n{TWO}", 9)]


def test_a_few_words_on_different_days_are_different_reviews(project):
    rows = [["Great!", "2020-01-01"], ["Great!", "2021-01-01"], ["Great!", "2021-01-01"]]
    path = export(project, *rows, header="review,date")
    assert "2 added, 0 updated, 0 already there, 1 skipped" in project.imports(path)
    assert "0 added, 0 updated, 2 already there, 1 skipped" in project.imports(path)


def test_a_few_words_under_different_ratings_are_different_reviews(project):
    rows = [["Wow.", 9], ["Wow.", 2], ["Wow.", 9]]
    assert "2 added" in project.imports(export(project, *rows, header="review,rating"))
    before = project.snapshot()
    project.imports(export(project, rows[1], rows[0], header="review,rating"))
    assert project.snapshot() == before
    project.imports(export(project, ["Wow.", 7], *rows, header="review,rating"))
    assert sorted(rating for _, rating in project.reviews("rating")) == [2, 7, 9]


def test_what_was_typed_by_hand_stays(project):
    folder = write_movie(
        project.content / "movies/shark", [{"text": ONE, "note": "ours"}], title="Jaws", year=1975
    )
    project.file("content/movies/shark/reviews/a.md", f"---\nid: rw2\n---\n{TWO}")
    typed = (folder / "reviews.jsonl").read_text()
    project.imports(
        export(project, ["rw1", ONE], ["rw2", f"{TWO} Yes."], ["rw3", THREE], header="review_id,review")
    )
    assert typed in (folder / "reviews.jsonl").read_text()
    assert project.reviews("text") == [("shark", TWO), ("shark", THREE), ("shark", ONE)]


def test_a_text_mended_by_hand_does_not_come_back(project):
    path = export(project, [ONE], header="review")
    project.imports(path)
    lines = project.content / "movies/jaws-1975/reviews.jsonl"
    lines.write_text(lines.read_text().replace("wonderful", "splendid"))
    assert "1 already there" in project.imports(path)
    assert "splendid" in lines.read_text()


def test_a_dry_run_tells_the_same_and_writes_nothing(project):
    path = export(project, ["rw1", ONE, 9])
    told = project.imports(path, "--dry-run")
    assert list(project.root.iterdir()) == [path]
    assert told.startswith(project.imports(path))


@pytest.mark.parametrize("failing", [0, 1, 2])
def test_a_failure_while_files_are_moved_is_undone(project, monkeypatch, failing):
    project.imports(project.csv("a.csv", "movie,review", ["Heat", ONE], ["Up", ONE]))
    more = project.csv("b.csv", "movie,review", ["Heat", TWO], ["Jaws", TWO], ["Up", TWO])
    replace, calls = Path.replace, iter(range(100))

    def failing_replace(source, target):
        if next(calls) == failing:
            raise OSError(28, "No space left on device")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", failing_replace)
    assert "Nothing was imported" in project.refuses(more)


def test_a_killed_import_leaves_the_content_as_it_was(project):
    project.imports(export(project, ["rw1", ONE, 9]))
    before = project.snapshot()
    path = project.csv("big.csv", "movie,review", ["Jaws", TWO], *([f"No. {n}", ONE] for n in range(3000)))
    command = [*COMMAND, "import", path, "--content", project.content]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None and not (project.root / ".content.import/new/jaws-1975").exists():
            time.sleep(0.002)
        process.kill()
    assert project.snapshot() == before
    assert "1 added" in project.imports(export(project, ["rw2", TWO, 9]))
    assert not (project.root / ".content.import").exists()
