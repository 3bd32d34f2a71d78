"""Bad input gets one message and exit code 2, and the site stays as it was."""

import shutil

import pytest

from tests.build.project import Project, write_two_films
from tests.helpers import sitegen, snapshot, write_file


def assert_refused(project, *words):
    before = project.state()
    result = project.build()
    assert (result.code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert all(word in result.stderr for word in words), result.stderr
    assert project.state() == before


@pytest.mark.parametrize(
    ("path", "text", "words"),
    [
        ("movies/jaws/reviews.jsonl", '{"text": "Good."}\n{"text"', ("reviews.jsonl:2:", "JSON")),
        ("movies/jaws/movie.md", "---\ntitle: [\n---\n", ("movie.md:", "YAML")),
        ("movies/jaws/movie.md", "Jaws\n", ("movie.md:1:", "title")),
        ("movies/jaws/export.csv", "review\nGood.\n", ("export.csv", "sitegen import")),
        ("movies/zulu/reviews.jsonl", "", ("movie.md", "missing")),
        ("site.toml", "\ntitle =", ("site.toml:2:", "TOML")),
        ("templates/person.html", "{{ generator_tag }}\n{{ nothing.here }}", ("person.html:2:",)),
    ],
)
def test_bad_content_is_refused_before_the_first_film_is_written(built, path, text, words):
    built.add_review("alien", text="The acting is great.")
    write_file(built.content / path, text)
    assert_refused(built, *words)


def test_content_without_films_does_not_empty_the_site(built):
    shutil.rmtree(built.content / "movies")
    assert_refused(built, "no films")


def test_a_refused_build_leaves_no_folder(tmp_path):
    write_file(tmp_path / "content/movies/jaws/movie.md", "")
    assert sitegen("build", tmp_path / "content", "--out", tmp_path / "new/site").code == 2
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("out", ["content", "content/movies/../site", ".", "content/movies/jaws/movie.md"])
def test_the_site_is_never_mixed_with_the_content(built, out):
    before = snapshot(built.root)
    assert sitegen("build", built.content, "--out", built.root / out).code == 2
    assert snapshot(built.root) == before


@pytest.mark.parametrize(
    "path",
    ["index.html", "404.html", "assets", "assets/site.css", "movies/jaws/data.json", "movies/x/data.json"],
)
def test_someone_elses_folder_is_refused(tmp_path, path):
    project = Project(tmp_path)
    write_two_films(project.content)
    write_file(project.site / path, "Mine")
    assert_refused(project, str(project.site / path), "not made by sitegen")


@pytest.mark.parametrize(
    "path",
    [
        "index.html",
        "assets/logo.png",
        "people/me/index.html",
        "movies/holiday.mp4",
        "movies/holiday/index.html",
        "movies/holiday/data.json",
        "movies/jaws/poster.jpg",
        "movies/jaws/reviews/mine.html",
    ],
)
def test_someone_elses_file_in_a_site_is_refused(built, path):
    built.add_review("alien", text="The acting is great.")
    write_file(built.site / path, "Mine")
    assert_refused(built, str(built.site / path), "not made by sitegen")


@pytest.mark.parametrize(
    "path",
    [
        "index.html",
        "movies",
        "movies/jaws",
        "movies/jaws/reviews",
        "movies/jaws/data.json",
        "assets/site.css",
    ],
)
def test_no_link_is_followed(built, path):
    built.add_review("jaws", text="The acting is great.")
    (outside := built.root / "outside").mkdir()
    (built.site / path).symlink_to((built.site / path).rename(outside / "moved"))
    before = snapshot(outside)
    assert_refused(built, "is a link")
    assert snapshot(outside) == before


def test_other_files_are_left_alone(built):
    page = (built.site / "index.html").read_bytes()
    others = {
        "CNAME": b"x",
        "mine.html": b"x",
        ".git/HEAD": b"x",
        "old/index.html": page,
        "movies/.DS_Store": b"x",
    }
    for path, data in others.items():
        write_file(built.site / path, data)
    outside = write_file(built.root / "outside.txt", "Mine")
    built.edit("site/assets/sitegen-files.txt", "\n", f"\n../outside.txt\n{outside}\nmine.html\n")
    shutil.rmtree(built.content / "movies/alien")
    assert built.build().code == 0
    assert snapshot(built.site) == built.built_afresh() | others
    assert outside.exists()
