"""The committed site is a cache, so mining its reviews afresh must give what it holds."""

import json
from dataclasses import replace

import pytest

from generator.content.movies import movie_folders, read_movie
from generator.mining.miner import Miner
from generator.mining.review import mine_review
from generator.publishing.datafile import reusable_results, rounded
from tests.helpers import ROOT
from tests.mining.processor import arithmetic
from tests.mining.test_golden import GOLDEN

STALE = "The miner's answers changed. Raise MINER_VERSION, and run `python tasks.py site`."
SURE = 0.75
MOST_MOVED = 0.015
"""Of the sure pairs and reasons, on another processor."""


@pytest.fixture(scope="module")
def results():
    """What the site holds and what is mined now, for every review."""
    both = []
    for movie in map(read_movie, movie_folders(ROOT / "content")):
        data = (ROOT / "site" / "movies" / movie.slug / "data.json").read_bytes()
        stored = reusable_results(movie, Miner().fingerprint(), data, b"")
        assert stored.keys() == {review.full_text for review in movie.reviews}, "Run `python tasks.py site`."
        both += [(old, rounded(mine_review(Miner(), movie.film, text))) for text, old in stored.items()]
    return both


def findings(mined, least=0.0):
    plain = [replace(each, probability=0) for each in mined.pairs if each.probability >= least]
    return {*plain, *((each.sentence, each.reason) for each in mined.reasons if each.probability >= least)}


def test_on_any_processor_nearly_all_that_is_sure_stays(results):
    assert all((old.sentences, old.extract) == (new.sentences, new.extract) for old, new in results), STALE
    sure = sum(len(findings(old, SURE)) for old, _ in results)
    for side in (1, -1):
        moved = sum(len(findings(one, SURE) - findings(other)) for one, other in (r[::side] for r in results))
        assert moved <= MOST_MOVED * sure, STALE


def test_on_the_processor_that_made_it_all_stays(results):
    if arithmetic() != json.loads(GOLDEN.read_bytes())["arithmetic"]:
        pytest.skip("the sample was mined on another kind of processor")
    assert all(old == new for old, new in results), STALE
