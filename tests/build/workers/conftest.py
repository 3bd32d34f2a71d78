import pytest

from tests.build.project import Project
from tests.build.workers.running import write_long_content


@pytest.fixture(scope="session")
def unbroken(tmp_path_factory):
    """The bytes of a build by one process that nothing interrupted."""
    project = Project(tmp_path_factory.mktemp("unbroken"))
    write_long_content(project.content)
    return project.built_afresh("--jobs", 1)


@pytest.fixture
def project(tmp_path):
    write_long_content(tmp_path / "content")
    return Project(tmp_path)
