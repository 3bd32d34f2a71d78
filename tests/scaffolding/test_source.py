import pytest

from generator.scaffolding.source import check_source, source_of
from tests.git import commit, git
from tests.helpers import sitegen

PUBLIC = "git+https://example.org/me/sitegen.git"


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("https://example.org/me/sitegen.git", f"{PUBLIC}@abc"),
        ("https://me:secret@example.org/me/sitegen.git", f"{PUBLIC}@abc"),
        ("ssh://git@example.org:22/me/sitegen.git", f"{PUBLIC}@abc"),
        ("http://example.org/me/sitegen.git", None),
        ("file:///no/such/clone", None),
    ],
)
def test_an_install_from_git_is_pinned_to_its_commit(url, expected):
    record = {"url": url, "vcs_info": {"vcs": "git", "requested_revision": "main", "commit_id": "abc"}}
    assert source_of(record) == expected


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        (
            "https://example.org/sitegen-1-py3-none-any.whl",
            "https://example.org/sitegen-1-py3-none-any.whl#sha256=ab",
        ),
        ("https://example.org/sitegen-1-py3-none-any.whl?token=secret", None),
        ("file:///downloads/sitegen-1-py3-none-any.whl", None),
    ],
)
def test_a_wheel_is_pinned_to_its_hash(url, expected):
    assert source_of({"url": url, "archive_info": {"hashes": {"sha256": "ab"}}}) == expected


def test_a_clone_gives_its_origin_only_if_that_is_public_and_has_the_commit(tmp_path):
    record = {"url": tmp_path.as_uri(), "dir_info": {"editable": True}}
    pushed = commit(tmp_path)
    assert source_of(record) is None
    git(tmp_path, "remote", "add", "origin", tmp_path / "elsewhere")
    git(tmp_path, "update-ref", "refs/remotes/origin/main", pushed)
    assert source_of(record) is None
    git(tmp_path, "remote", "set-url", "origin", "git@example.org:me/sitegen.git")
    assert source_of(record) == f"{PUBLIC}@{pushed}"
    commit(tmp_path)
    assert source_of(record) is None


def test_the_prefix_that_pip_needs_may_be_left_out():
    assert check_source("https://example.org/me/sitegen.git@v1.0") == f"{PUBLIC}@v1.0"


@pytest.mark.parametrize(
    "source",
    [
        "sitegen",
        "../sitegen",
        "git+file:///sitegen@v1",
        PUBLIC,
        f'{PUBLIC}@v1"',
        "git+https://a:b@example.org/s@v1",
    ],
)
def test_a_source_that_is_local_unpinned_or_secret_is_refused(tmp_path, source):
    result = sitegen("init", tmp_path / "new", "--source", source)
    assert (result.code, list(tmp_path.iterdir())) == (2, [])
    assert "--source" in result.stderr
