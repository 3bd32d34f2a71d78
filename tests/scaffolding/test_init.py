import shutil
import subprocess

import pytest
import yaml

from generator import __version__
from generator.content.starter import remove_starter
from generator.scaffolding.project import repository_files
from tests.git import commit, git
from tests.helpers import ROOT, sitegen, snapshot, write_file, write_movie

SOURCE = "git+https://example.org/someone/sitegen@0123abc"
LETTERBOXD = (
    "Date,Name,Year,Letterboxd URI,Rating,Rewatch,Review,Tags,Watched Date\n"
    "2024-05-01,Jaws,1975,https://boxd.it/aaaa,4.5,,The music is wonderful.,,2024-04-30\n"
)


@pytest.fixture
def project(tmp_path, monkeypatch):
    assert sitegen("init", tmp_path / "new", "--source", SOURCE).code == 0
    monkeypatch.chdir(tmp_path / "new")
    return tmp_path / "new"


def films(folder):
    return [film.name for film in (folder / "movies").iterdir()]


def test_a_new_project_builds_and_survives_a_clone_that_wants_crlf(project, tmp_path):
    assert sitegen("build").code == 0
    assert "Tomas Okafor" in (project / "site/movies/example-film/index.html").read_text(encoding="utf-8")
    commit(project)
    git(tmp_path, "-c", "core.autocrlf=true", "clone", project, "clone")
    assert sitegen("build", tmp_path / "clone/content", "--out", tmp_path / "clone/site", "--check").code == 0

    paths = git(project, "ls-files", "site/movies").splitlines()
    marks = git(project, "check-attr", "linguist-generated", *paths).splitlines()
    generated = {path for path, mark in zip(paths, marks, strict=True) if mark.endswith(": true")}
    reviews = {f"site/movies/example-film/reviews/r{number}.html" for number in range(1, 7)}
    assert generated == reviews | {"site/movies/example-film/data.json"}


def test_an_import_replaces_the_starter_and_the_export_stays_out_of_git(project):
    assert sitegen("import", write_file(project / "reviews.csv", LETTERBOXD)).code == 0
    assert sitegen("build").code == 0
    assert films(project / "content") == films(project / "site") == ["jaws-1975"]
    write_file(project / "letterboxd-me-2024-05-01-utc" / "profile.csv", "Email Address\n")
    commit(project)
    assert ".csv" not in git(project, "ls-files")


def test_git_ignores_exports_and_nothing_that_the_site_or_its_films_need(project):
    needed = [
        "content/movies/letterboxd-the-film/movie.md",
        "content/movies/jaws/reviews/letterboxd-1.md",
        "site/movies/jaws/reviews/letterboxd-1.html",
        "site/ballot.csv",
        "site/sitemap.xml",
        "site/.sitegen-memo",
    ]
    private = [
        "letterboxd-me/notes.txt",
        "old/letterboxd-me/profile.csv",
        "diary.sqlite",
        "feed.xml",
        "a.tar.xz",
    ]
    for name in (*needed, *private, "site/.sitegen-staging/index.html"):
        write_file(project / name, "Text.")
    commit(project)
    tracked = set(git(project, "ls-files").splitlines())
    assert tracked & {*needed, *private, "site/.sitegen-staging/index.html"} == set(needed)


def test_the_front_page_says_nothing_twice_and_shows_no_instruction(project, page):
    sitegen("build")
    page.goto((project / "site/index.html").as_uri())
    text = page.inner_text("main")
    sentences = [line for line in text.splitlines() if line.endswith(".")]
    assert sentences and len(sentences) == len(set(sentences))
    assert "Markdown" not in text


def test_a_film_added_by_hand_takes_the_starter_off_the_site(project):
    sitegen("build")
    write_movie(project / "content/movies/jaws", ["A wonderful film."], title="Jaws")
    assert sitegen("build").code == 0
    assert films(project / "site") == ["jaws"]
    assert not any(b"Example Film" in data for data in snapshot(project / "site").values())


@pytest.mark.parametrize("edited", ["movie.md", "reviews/mine.md"])
def test_an_edited_starter_is_never_removed(project, edited):
    write_file(project / "content/movies/example-film" / edited, "Mine.")
    before = snapshot(project)
    assert not remove_starter(project / "content")
    assert snapshot(project) == before


def test_nothing_is_overwritten_and_only_what_is_missing_is_added(project):
    write_file(project / ".gitattributes", "mine\n")
    write_file(project / "content/site.toml", 'title = "Mine"\n')
    before = snapshot(project)
    (project / ".github/workflows/pages.yml").unlink()
    result = sitegen("init", "--source", SOURCE)
    assert snapshot(project) == before
    assert "Kept your .gitattributes" in result.stdout
    assert result.stdout.count("Wrote") == 1


def test_content_that_has_films_gets_no_starter(tmp_path):
    write_movie(tmp_path / "content/movies/jaws", ["Good."], title="Jaws")
    before = snapshot(tmp_path / "content")
    assert sitegen("init", tmp_path).code == 0
    assert snapshot(tmp_path / "content") == before


def test_a_file_in_a_folders_place_stops_it_before_anything_is_written(tmp_path):
    write_file(tmp_path / "content", "notes")
    result = sitegen("init", tmp_path)
    assert (result.code, list(snapshot(tmp_path))) == (2, ["content"])


def test_both_workflows_pin_the_source_and_the_version(project):
    workflows = sorted((project / ".github/workflows").iterdir())
    pins = [yaml.safe_load(path.read_bytes())["env"] for path in workflows]
    assert pins == [{"SITEGEN_VERSION": __version__, "SITEGEN_SOURCE": SOURCE}] * 2


def test_without_a_public_source_it_says_so_and_names_no_local_path(tmp_path, monkeypatch):
    monkeypatch.setattr("generator.scaffolding.source.installed_source", lambda: None)
    result = sitegen("init", tmp_path)
    assert (result.code, "SITEGEN_SOURCE" in result.stderr) == (0, True)
    for text in snapshot(tmp_path / ".github").values():
        assert yaml.safe_load(text)["env"]["SITEGEN_SOURCE"] == "${{ vars.SITEGEN_SOURCE }}"


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on PATH")
@pytest.mark.parametrize("source", [SOURCE, None])
def test_the_workflows_pass_actionlint(tmp_path, source):
    paths = [write_file(tmp_path / name, text) for name, text in repository_files(source).items()]
    workflows = [path for path in paths if path.suffix == ".yml"]
    done = subprocess.run(["actionlint", *workflows], capture_output=True, text=True)
    assert (done.returncode, done.stdout, len(workflows)) == (0, "", 2)


def test_this_repository_uses_the_same_files():
    for name, text in repository_files("file://${{ github.workspace }}").items():
        assert (ROOT / name).read_text(encoding="utf-8").startswith(text), name
