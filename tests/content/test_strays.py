"""What could publish more than its author meant is refused."""

import pytest

from generator.content.movies import movie_folders, read_movie
from generator.content.pages import read_pages
from generator.content.settings import read_settings
from generator.errors import InputError
from tests.helpers import write_content, write_file


@pytest.fixture
def content(tmp_path):
    return write_content(tmp_path / "content", {"jaws": ["Fine."]})


def read(content):
    return read_settings(content), read_pages(content), [read_movie(each) for each in movie_folders(content)]


def assert_refused(content, path, words):
    with pytest.raises(InputError, match=words) as raised:
        read(content)
    assert raised.value.path.resolve() == path.resolve()


@pytest.mark.parametrize(
    "name",
    [
        *("../site.toml", "../Site.toml.txt", "../sitegen.toml", "../config.toml", "../site/site.toml"),
        *("movies/site.toml", "movies/jaws/site.toml", "templates/site.toml", "config/site.toml"),
        *("site.toml.txt", "site.tml", "site.tmol", "stie.toml", "sites.toml", "site (1).toml", ".site.toml"),
        *("site.yaml", "site.ini", "site_toml", "site.txt", "config.toml", "settings.toml", "club.toml"),
    ],
)
def test_settings_that_would_not_be_read(content, name):
    assert_refused(content, write_file(content / name, "Excerpts = 2\n"), "site.toml alone")


def test_files_of_other_programs_and_backups_are_no_settings(content):
    for name in ("../config.toml", "../pyproject.toml", "site.toml.bak", "site.md", "templates/site.css"):
        write_file(content / name, 'title = "Another"\n# excerpts = 3\n')
    write_file(content / "site.toml", "excerpts = 2")
    assert read(content)[0].excerpts == 2


@pytest.mark.parametrize(
    ("front", "body"),
    [
        ("correction: [{review: r1, hide: true}]", ""),
        ("Corections:\n  - {review: r1, hide: true}", ""),
        ("corrections:\nreview: r1\nhide: true", ""),
        ("people:\n  - name: Ann\n    role: actor\n    corrections: [{review: r1, hide: true}]", ""),
        ("year: 1975", "corrections:\n  - review: r1\n    hide: true"),
        ("excerpts: 2", ""),
    ],
)
def test_rulings_that_would_not_be_read(content, front, body):
    path = write_file(content / "movies/jaws/movie.md", f"---\ntitle: Jaws\n{front}\n---\n{body}")
    assert_refused(content, path, "corrections|site.toml")


@pytest.mark.parametrize("marker", ["<<<<<<< HEAD", ">>>>>>> theirs", "||||||| base"])
@pytest.mark.parametrize(
    "name",
    [
        "site.toml",
        "about.md",
        *(f"movies/jaws/{name}" for name in ("movie.md", "reviews.jsonl", "reviews/a.md")),
    ],
)
def test_a_merge_conflict(content, name, marker):
    path = content / name
    write_file(path, (path.read_bytes() if path.exists() else b"") + f"\r\n{marker}\r\n".encode())
    assert_refused(content, path, r":\d: holds a merge conflict")


def test_an_underlined_heading_is_no_conflict(content):
    write_file(content / "about.md", "Contact\n=======\n")
    assert len(read(content)[1]) == 1
