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
