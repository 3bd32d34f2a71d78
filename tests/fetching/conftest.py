import pytest

from tests.wikidata import Wikidata


@pytest.fixture(autouse=True)
def wikidata(monkeypatch, tmp_path):
    stand_in = Wikidata()
    monkeypatch.setenv("SITEGEN_WIKIDATA", stand_in.address)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("SITEGEN_CONTACT", raising=False)
    monkeypatch.chdir(tmp_path)
    yield stand_in
    stand_in.close()


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The seconds of each wait, in place of the waiting."""
    waited = []
    monkeypatch.setattr("generator.fetching.client.sleep", waited.append)
    return waited


@pytest.fixture
def content(tmp_path):
    return tmp_path / "content"
