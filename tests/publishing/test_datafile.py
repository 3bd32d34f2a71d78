import json
from dataclasses import MISSING, fields, replace

import pytest

from generator.publishing.datafile import data_file, journal_lines, read_data_file, reusable_results, rounded
from generator.publishing.schema import ShownFilm, ShownReview
from generator.records import Film, GivenReason, Mined, Movie, Pair, Review
from generator.vocabulary import FeatureClass, Polarity, SetAside

PAIR = Pair(1, "PAC", "CON", (0, 4), (8, 12), 0.912, "Ann", (3, 6), "holder", (1, 2))
REASON = GivenReason(1, "slow", 0.75, 8, "other")
MINED = Mined(
    sentences=((0, 5), (6, 20)),
    pairs=(Pair(0, "OA", "PRO", None, (0, 4)), PAIR),
    extract=(1,),
    verdict=0.25,
    english=False,
    reasons=(GivenReason(0, "funny"), REASON),
    spoiling=(0.0, 0.31),
    quotability=(0.5, 1.0),
)
MOVIE = Movie("jaws", Film("Jaws"), (Review("a", "First text."), Review("b", "Second text.")))
SHOWN = ShownFilm("liked", None, "", "", ()), dict.fromkeys("ab", ShownReview())
DATA = data_file(MOVIE, "miner", {"a": MINED, "b": Mined()}, *SHOWN)


def test_the_example_sets_every_field():
    """So a field that is added to a record, but not to the schema, fails the next test."""
    for record in (PAIR, replace(REASON, people=("named in counting, and never stored",)), MINED):
        assert all(
            field.default is MISSING or getattr(record, field.name) != field.default
            for field in fields(record)
        )


def test_results_come_back_whole_and_pairless_ones_too():
    assert reusable_results(MOVIE, "miner", DATA, b"") == {"First text.": MINED, "Second text.": Mined()}
    assert reusable_results(MOVIE, "another miner", DATA, b"") == {}


def test_words_of_the_vocabulary_come_back_as_its_members():
    mined = reusable_results(MOVIE, "miner", DATA, b"")["First text."]
    assert mined.pairs[1].feature_class is FeatureClass.ACTING
    assert mined.pairs[1].polarity is Polarity.CON
    assert mined.reasons[1].set_aside is SetAside.OTHER_WORK


def test_results_outlast_a_new_slug_and_a_formatter():
    formatted = json.dumps(json.loads(DATA), indent=2).encode()
    assert reusable_results(replace(MOVIE, slug="jaws-1975"), "miner", formatted, b"")["First text."] == MINED


def test_it_is_compact_json_with_a_line_a_review():
    assert [review.id for review in read_data_file(DATA).reviews] == ["a", "b"]
    assert [line[:9] for line in DATA.splitlines()[-4:]] == [b'{"id":"a"', b'{"id":"b"', b"]", b"}"]
    assert b'"reasons":[[0,"funny",1.0,0,null],[1,"slow",0.75,8,"other"]],"spoiling":[0.0,0.31]' in DATA
    assert b'{"sentence":0,"class":"OA","polarity":"PRO","opinion":[0,4],"probability":1.0}' in DATA


def test_scores_are_rounded_to_what_is_stored():
    exact = replace(
        MINED, spoiling=(0.00001, 0.3149), reasons=(MINED.reasons[0], replace(REASON, probability=0.7501))
    )
    assert rounded(exact) == MINED


@pytest.mark.parametrize(("good", "bad"), [(b'"PAC"', b'"XYZ"'), (b'"slow"', b'"long"'), (b"Ann", b"\xff")])
def test_an_edited_entry_costs_only_itself(good, bad):
    assert reusable_results(MOVIE, "miner", DATA.replace(good, bad), b"") == {"Second text.": Mined()}


def test_a_torn_line_of_the_journal_costs_only_itself():
    torn = journal_lines(MOVIE.film, "miner", {"First text.": MINED})[:-9]
    journal = torn + journal_lines(MOVIE.film, "miner", {"Second text.": MINED})
    assert reusable_results(MOVIE, "miner", DATA[:100], journal) == {"Second text.": MINED}
