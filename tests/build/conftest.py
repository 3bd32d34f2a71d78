import shutil

import pytest

from tests.build.project import Project, write_two_films


@pytest.fixture(scope="session")
def _first_build(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("built"))
    write_two_films(project.content)
    assert project.build().code == 0
    return project


@pytest.fixture
def built(_first_build, tmp_path):
    """A project of two films whose site is up to date, and which the last build remembers."""
    project = Project(shutil.copytree(_first_build.root, tmp_path / "project"))
    assert "(0 mined" in project.build().stderr
    return project
