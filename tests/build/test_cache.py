"""The site is its own cache."""

import os
import shutil
import subprocess

import pytest

from generator.build import memo, run
from generator.mining import miner
from tests.build.project import JAWS, Project
from tests.helpers import COMMAND, changed_lines, sitegen_process, snapshot, write_file

DATA = "site/movies/jaws/data.json"


def test_a_fresh_clone_rebuilds_the_same_bytes_without_a_model(built, tmp_path):
    clone = shutil.copytree(built.root, tmp_path / "clone", copy_function=shutil.copyfile)
    (clone / "site/movies/jaws/index.html").unlink()
    result = sitegen_process(
        "build", cwd=clone, SITEGEN_CACHE=str(tmp_path / "new"), PYTHONPROFILEIMPORTTIME="1"
    )
    assert "(0 mined, 9 reused), 1 file written" in result.stderr
    assert snapshot(clone / "site") == snapshot(built.site)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "jinja2" in imported
    assert not imported & {"torch", "stanza", "onnxruntime", "generator.research"}


@pytest.mark.parametrize(
    ("path", "old", "new", "mined"),
    [
        ("content/movies/jaws/reviews.jsonl", "ferry", "boat", 1),
        ("content/movies/jaws/reviews.jsonl", '"id": "r1"', '"id": "r1", "headline": "Superb"', 1),
        ("content/movies/jaws/reviews.jsonl", '"id": "r1"', '"id": "first", "rating": 9', 0),
        ("content/movies/jaws/movie.md", "Jaws", "Jaws II", len(JAWS)),
        ("content/movies/jaws/movie.md", "actor", "director", len(JAWS)),
        ("content/movies/jaws/movie.md", "year: 1975", "corrections: [{review: r1, hide: true}]", 0),
        (DATA, '"polarity":"PRO"', '"polarity":"CON"', 1),
        (DATA, '"mined":{', '"mined":7,"was":{', 1),
        (DATA, '"title":"Jaws"', '"title":"Edited"', 0),
        (DATA, '{\n"generator"', '<<<<<<< HEAD\n{\n"generator"', len(JAWS)),
    ],
)
def test_only_what_is_out_of_date_or_damaged_is_mined_again(built, path, old, new, mined):
    built.edit(path, old, new)
    assert f"({mined} mined" in built.build().stderr
    assert snapshot(built.site) == built.built_afresh()


def test_another_miner_mines_everything_again(built, monkeypatch):
    assert "(9 mined" in built.build("--fresh").stderr
    monkeypatch.setattr(miner, "MINER_VERSION", miner.MINER_VERSION + 1)
    assert "(9 mined" in built.build().stderr
    assert "(9 mined" in built.build("--method", "nearest").stderr


@pytest.mark.parametrize(
    ("path", "text", "page"),
    [
        ("site.toml", 'notice = "Marker"', "movies/jaws/index.html"),
        ("site.toml", 'description = "Marker"', "index.html"),
        ("index.md", "Marker", "index.html"),
        ("about.md", "# Marker", "movies/jaws/index.html"),
        ("templates/custom.css", "/* Marker */", "assets/site.css"),
        ("templates/movie.html", "{{ generator_tag }} Marker", "movies/jaws/index.html"),
        ("movies/jaws/poster.png", "Marker", "movies/jaws/poster.png"),
    ],
)
def test_every_input_reaches_the_pages_and_leaves_them_again(built, path, text, page):
    before = snapshot(built.site)
    write_file(built.content / path, text)
    assert "(0 mined" in built.build().stderr
    assert b"Marker" in (built.site / page).read_bytes()
    write_file(built.content / path, text.replace("Marker", "Second"))
    built.build()
    assert b"Second" in (built.site / page).read_bytes()
    (built.content / path).unlink()
    built.build()
    assert snapshot(built.site) == before


def test_a_useless_cache_folder_changes_nothing(built, tmp_path, monkeypatch):
    before = built.state()
    monkeypatch.setenv("SITEGEN_CACHE", str(tmp_path / "cache"))
    built.build()
    (kept,) = (tmp_path / "cache").iterdir()
    kept.write_bytes(kept.read_bytes().replace(b'"Jaws"', b'"Jaxs"'))
    (built.site / "index.html").touch()
    (built.site / "rankings.html").unlink()
    assert "1 file written" in built.build().stderr
    monkeypatch.setenv("SITEGEN_CACHE", str(write_file(tmp_path / "a file", "")))
    assert "0 files written" in built.build().stderr
    assert built.state().keys() == before.keys()


def test_no_file_holds_what_the_pages_withhold(built):
    built.add_review(
        "jaws", text="The acting is great. Zebedee came along.", author="Quillon", email="x@y.org"
    )
    built.edit("content/movies/jaws/movie.md", "year: 1975", "corrections: [{review: r4, hide: true}]")
    write_file(built.content / "site.toml", "excerpts = 1")
    assert built.build().code == 0
    everything = b"".join(snapshot(built.site).values())
    assert b"The acting is great." in everything
    for private in (b"Zebedee", b"ferry", b"Quillon", b"x@y.org", b"second hour"):
        assert private not in everything


def test_a_renamed_film_is_not_mined_again(built):
    (built.content / "movies/jaws").rename(built.content / "movies/jaws-1975")
    assert "(0 mined" in built.build().stderr
    assert snapshot(built.site) == built.built_afresh()


def test_a_clone_of_a_large_site_renders_only_what_changed(built, tmp_path, monkeypatch):
    monkeypatch.setattr(memo, "_PAGES_WORTH_A_COPY", 0)
    built.add_review("alien", text="Fine music.", url="private words")
    built.build()
    before = snapshot(built.site)
    assert b"private" not in before[memo.SITE_MEMO]

    clone = Project(shutil.copytree(built.root, tmp_path / "clone"))
    for name in ("movie.md", "reviews.jsonl"):
        lines = (path := clone.content / "movies/jaws" / name).read_bytes().splitlines()
        path.write_bytes(b"\r\n".join([*(lines if name == "movie.md" else reversed(lines)), b""]))
    rendered, republish = [], run.republish
    monkeypatch.setattr(run, "republish", lambda *call: rendered.append(call[-1].title) or republish(*call))
    assert "private words" in clone.build().stderr
    assert (rendered, snapshot(clone.site)) == (["Alien"], before)

    clone.edit("site/movies/jaws/index.html", "Jaws", "Paws")
    assert clone.build("--check").code == 1
    clone.add_review("jaws", text="The acting is great.")
    clone.build()
    after = snapshot(clone.site)
    assert after == clone.built_afresh()
    assert changed_lines(*({"memo": each[memo.SITE_MEMO]} for each in (before, after))) == 4


def test_a_build_leaves_nothing_at_home_but_its_own_cache(built, tmp_path):
    """Some libraries make a device id or a cache when they are imported. Both methods load all of ours."""
    (home := tmp_path / "home").mkdir()
    (temporary := tmp_path / "temporary").mkdir()
    places = {"HOME": home, "USERPROFILE": home, "SITEGEN_CACHE": home / "ours", "TMPDIR": temporary}
    unset = [name for name in os.environ if name.startswith(("XDG_", "ORT_", "HF_", "TORCH", "STANZA"))]
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    for method in ("default", "paper"):
        command = [*COMMAND, "build", "--fresh", "--method", method]
        subprocess.run(command, cwd=built.root, env=environment | places, check=True, capture_output=True)
    assert ([path.name for path in home.iterdir()], list(temporary.iterdir())) == (["ours"], [])


def test_checking_and_comparing_need_neither_torch_nor_stanza(built):
    shutil.copytree(built.site, built.root / "old")
    built.add_review("alien", text="The acting is great.")
    for arguments, code in ((["build", "--check"], 1), (["diff", "old", "site"], 0)):
        result = sitegen_process(*arguments, cwd=built.root, PYTHONPROFILEIMPORTTIME="1")
        imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
        assert (result.code, "typer" in imported) == (code, True)
        assert not imported & {"torch", "stanza", "onnxruntime"}
