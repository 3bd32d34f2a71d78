import socket

import pytest
from hypothesis import settings

from tests.chromium import browser, page  # noqa: F401

# Seeded: every run tries the same examples.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _own_cache_folder(tmp_path_factory):
    """Keep what builds remember out of the user's cache folder."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SITEGEN_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True, scope="session")
def _no_wikidata():
    """Unless a test starts a stand-in, `fetch` gets a port of our own on which nothing listens."""
    with socket.socket() as closed, pytest.MonkeyPatch.context() as patch:
        closed.bind(("127.0.0.1", 0))
        patch.setenv("SITEGEN_WIKIDATA", f"http://127.0.0.1:{closed.getsockname()[1]}/")
        yield
