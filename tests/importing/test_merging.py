"""Importing again."""

import os
import subprocess
import time

import pytest

from generator.importing.merge.staging import Staging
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
    ("header", "same", "edited"),
    [
        ("review_id", ["rw1000001"], ONE.replace("wonderful", "splendid")),
        ("id", [7400031], f"Edit: still true. {ONE}"),
        ("review_id", ["R001"], f"{ONE} Twice."),
        ("user", ["ann"], ONE.replace("wonderful", "splendid")),
        ("date", ["2024-03-01"], f"{ONE} Edit: still great."),
        ("url", ["https://boxd.it/a"], TWO),
        ("review_id,user,date", ["R001", "ann", "2024-03-01"], TWO),
    ],
)
def test_an_edited_review_is_updated_in_place(project, header, same, edited):
    project.imports(export(project, [*same, ONE, 9], header=f"{header},review,rating"))
    [(_, lasting)] = project.reviews("id")
    assert "0 added, 1 updated" in project.imports(
        export(project, [*same, edited, ""], header=f"{header},review,rating")
    )
    assert project.reviews("id", "text", "rating") == [("jaws-1975", lasting, edited, 9)]


@pytest.mark.parametrize(
    ("header", "first", "second"),
    [
        ("review_id", ["R001", ONE], ["R001", TWO]),
        ("review_id", ["rw1000001", ONE], ["rw1000001", TWO]),
        ("review_id", ["R001", ONE], ["R001", ONE.replace("wonderful", "dreadful")]),
        ("review_id,date", ["R001", "2024-03-01", ONE], ["R001", "2024-03-01", TWO]),
        ("review_id,user", ["R001", "ann", ONE], ["R001", "bob", f"{ONE} {TWO}"]),
        ("user,date", ["ann", "2024-03-01", ONE], ["ann", "2025-03-01", f"{ONE} Again."]),
        ("user,date", ["ann", "2024-03-01", ONE], ["ann", "2024-03-01", TWO]),
        ("user", ["ann", "A masterpiece."], ["bob", "A masterpiece."]),
        ("rating", ["9/10", "Wow."], ["2/10", "Wow."]),
        ("review_id,rating", ["R1", "9/10", "I loved it"], ["R1", "2/10", "I loved it until the end."]),
        ("review_id,rating", ["R1", "9/10", "Great film, fine score."], ["R1", "2/10", "Great film"]),
        ("url", *(["https://example.org/reviews/jaws-1975", text] for text in (ONE, TWO))),
        ("date", ["2024-03-01", "Great"], ["2024-03-01", "Great fun, if long."]),
    ],
)
def test_a_row_that_is_not_shown_to_be_a_stored_review_is_added(project, header, first, second):
    for row in (first, second):
        assert "1 added" in project.imports(export(project, row, header=f"{header},review"))
    before = project.snapshot()
    for row in (first, second):
        assert "1 already there" in project.imports(export(project, row, header=f"{header},review"))
    assert project.snapshot() == before
    assert sorted(text for _, text in project.reviews("text")) == sorted([first[-1], second[-1]])


@pytest.mark.parametrize(
    "cut",
    [
        "rw1000777,The score is ",
        f'rw1000777,"{ONE[:40]}…",',
        ",The score is",
        f'rw1000777,"{ONE[:42]} [...]",',
        f'rw1000777,"{ONE[:42]}... Read more",',
    ],
)
def test_a_row_that_is_cut_off_is_named_and_replaces_nothing(project, cut):
    project.imports(export(project, ["rw1000777", ONE, 10]))
    before = project.snapshot()
    told = project.imports(project.file("Jaws 1975.csv", f"review_id,review,rating\n{cut}"))
    assert "1 skipped: cut off, so the fuller review that is there stays (line 2)" in told
    assert project.snapshot() == before


@pytest.mark.parametrize(("header", "key", "end"), [("review_id", "r2", 12), ("mood", "", 32)])
def test_the_whole_export_mends_a_review_that_came_cut_off(project, header, key, end):
    project.imports(project.file("Jaws 1975.csv", f"{header},review,rating\n{key},{TWO[: end + 1]}"))
    project.imports(export(project, [key, TWO, 9], header=f"{header},review,rating"))
    assert project.reviews("text", "rating") == [("jaws-1975", TWO, 9)]


@pytest.mark.parametrize("header", ["review,date,movie", "review,movie,date"])
def test_a_file_that_is_cut_inside_a_title_or_a_date_changes_nothing(project, header):
    cells = {"review": TWO, "date": "2024-03-15", "movie": "The Thing"}
    whole = f"{header}\n{','.join(cells[key] for key in header.split(','))}"
    project.imports(project.file("a.csv", whole))
    before = project.snapshot()
    project.imports(project.file("a.csv", whole[:-1]))
    assert project.snapshot() == before


def test_a_row_without_the_marks_of_a_spoiler_does_not_remove_them(project):
    project.imports(export(project, ["r1", f"{ONE} >!He dies.!<", 9]))
    before = project.snapshot()
    project.imports(export(project, ["r1", f"{ONE} He dies.", ""]))
    assert project.snapshot() == before


def test_running_numbers_are_no_sites_ids_however_long(project):
    for texts in ([ONE, TWO], [ONE.replace("wonderful", "dreadful"), THREE]):
        rows = enumerate(texts, 100001)
        assert "2 added" in project.imports(export(project, *rows, header="review_id,review"))


def test_a_file_that_is_cut_inside_a_rating_leaves_the_rating(project):
    project.imports(export(project, ["rw1000777", "Fine.", 10]))
    project.imports(
        project.file("Jaws 1975.csv", "review_id,review,rating\nrw1000777,Fine.,1"), "--scale", "10"
    )
    assert project.reviews("rating") == [("jaws-1975", 10)]


def test_three_people_may_write_the_same_words(project):
    path = export(
        project,
        *([name, "A masterpiece.", "10/10"] for name in ("ann", "bob", "cy")),
        header="username,review,rating",
    )
    assert "3 added" in project.imports(path)
    assert "3 already there" in project.imports(path)
    assert len(project.reviews("id")) == 3


def test_folders_that_prove_to_be_one_film_keep_reviews_of_the_same_id(project):
    project.imports(export(project, [101, ONE, 9]))
    project.imports(project.csv("b.csv", "review_id,imdb_id,review", [101, "tt9990001", TWO]))
    project.imports(
        project.file("title.basics.tsv", "tconst\tprimaryTitle\tstartYear\ntt9990001\tJaws\t1975\n")
    )
    assert project.reviews("text") == [("jaws-1975", TWO), ("jaws-1975", ONE)]


def test_untouched_lines_keep_their_bytes_and_files_their_modes(project):
    folder = write_movie(project.content / "movies/jaws", title="Jaws", year=1975)
    typed = b'\xef\xbb\xbf{ "id":"a", "text":"Fine." }\r\n\r\n{"Text": "Long.", "id": "b"}'
    project.file(folder / "reviews.jsonl", typed).chmod(0o640)
    mode = (folder / "reviews.jsonl").stat().st_mode
    project.imports(export(project, ["rw1", ONE], header="review_id,review"))
    added = f'{{"id": "rw1", "text": "{ONE}"}}'.encode()
    assert (folder / "reviews.jsonl").read_bytes() == typed + b"\r\n" + added + b"\r\n"
    assert (folder / "reviews.jsonl").stat().st_mode == mode


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [("reviews.jsonl", "wonderful", "splendid"), ("movie.md", "1975\n", "1975  # sure\n")],
)
def test_an_edit_made_during_an_import_survives(project, monkeypatch, name, old, new):
    project.imports(export(project, ["rw1", ONE, 9]))
    path, commit = project.content / "movies/jaws-1975" / name, Staging.commit

    def commit_after_an_edit(*arguments):
        if old in path.read_text():
            path.write_text(path.read_text().replace(old, new))
        commit(*arguments)

    monkeypatch.setattr(Staging, "commit", commit_after_an_edit)
    project.imports(export(project, [TWO, "Steven Spielberg"], header="review,director"))
    assert new in path.read_text()
    assert (len(project.reviews("id")), len(project.movies()["jaws-1975"].film.people)) == (2, 1)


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
    replace, calls = os.replace, iter(range(100))

    def failing_replace(source, target):
        if next(calls) == failing:
            raise OSError(28, "No space left on device")
        return replace(source, target)

    monkeypatch.setattr(os, "replace", failing_replace)
    assert "Nothing was imported" in project.refuses(more)


def test_a_killed_import_leaves_the_content_as_it_was(project):
    project.imports(export(project, ["rw1", ONE, 9]))
    before = project.snapshot()
    path = project.csv(
        "big.csv", "movie,review", ["Jaws (1975)", TWO], *([f"No. {n}", ONE] for n in range(1500))
    )
    command = [*COMMAND, "import", path, "--content", project.content]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None and not (project.root / ".content.import/new/jaws-1975").exists():
            time.sleep(0.002)
        process.kill()
    assert project.snapshot() == before
    assert "1 added" in project.imports(export(project, ["rw2", TWO, 9]))
    assert not (project.root / ".content.import").exists()


@pytest.mark.parametrize("in_one_file", [True, False])
def test_one_sentence_on_two_days_under_two_ratings_is_two_reviews(project, in_one_file):
    rows = [["2020-01-01", 9, ONE], ["2024-01-01", 6, ONE]]
    for part in [rows] if in_one_file else [rows[:1], rows[1:]]:
        project.imports(export(project, *part, header="date,rating,review"))
    assert "2 already there" in project.imports(export(project, *rows, header="date,rating,review"))
    assert sorted(project.reviews("rating")) == [("jaws-1975", 6), ("jaws-1975", 9)]
