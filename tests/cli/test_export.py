import csv
import shutil

import pytest

from tests.build.project import ALIEN, JAWS, Project, write_two_films
from tests.helpers import sitegen, sitegen_process


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("export"))
    write_two_films(project.content)
    assert project.build().code == 0
    return project


def column(path, name):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [row[name] for row in csv.DictReader(file)]


def test_five_files_are_written_without_a_model(built, tmp_path):
    result = sitegen_process("export", "--out", tmp_path, cwd=built.root, PYTHONPROFILEIMPORTTIME="1")
    assert result.code == 0, result.stderr
    assert "generator.exporting" in result.stderr
    assert "onnxruntime" not in result.stderr and "torch" not in result.stderr
    assert {path.stem for path in tmp_path.iterdir()} == {"films", "reviews", "evidence", "reasons", "topics"}
    assert column(tmp_path / "reviews.csv", "text") == ALIEN + JAWS
    mined = sitegen("mine", built.content, "--site", built.site).stdout
    assert len(column(tmp_path / "evidence.csv", "review")) == len(mined.splitlines())


def test_one_film(built, tmp_path):
    assert (
        sitegen("export", built.content, "--site", built.site, "--out", tmp_path, "--movie", "jaws").code == 0
    )
    assert column(tmp_path / "films.csv", "title") == ["Jaws"]


def test_a_site_that_is_behind_is_refused(built, tmp_path):
    project = Project(shutil.copytree(built.root, tmp_path / "project"))
    project.add_review("jaws", text="The shark is wonderful.")
    result = sitegen("export", project.content, "--site", project.site, "--out", tmp_path / "tables")
    assert (result.code, "sitegen build" in result.stderr) == (2, True)
    assert [path.name for path in tmp_path.iterdir()] == ["project"]


def test_tables_stay_out_of_the_content(built):
    result = sitegen("export", built.content, "--site", built.site, "--out", built.content / "tables")
    assert (result.code, "is in the content folder" in result.stderr) == (2, True)
