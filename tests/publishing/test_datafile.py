from dataclasses import MISSING, fields

from generator.publishing.datafile import data_file, journal_lines, parse_data_file, reusable_results
from generator.records import Film, Mined, Movie, Pair, Review

PAIR = Pair(1, "PAC", "CON", (0, 4), (8, 12), 0.912, "Ann", (3, 6), "holder", (1, 2))
MINED = Mined(((0, 5), (6, 20)), (Pair(0, "OA", "PRO", None, (0, 4)), PAIR), (1,), 0.25, english=False)
MOVIE = Movie("jaws", Film("Jaws"), (Review("a", "First text."), Review("b", "Second text.")))
DATA = data_file(MOVIE, "miner", {"a": MINED, "b": Mined()}, {"topics": [{"key": 1}, {"key": 2}]}, {"a": [1]})


def test_the_example_sets_every_field():
    for record in (PAIR, MINED):
        assert all(
            field.default is MISSING or getattr(record, field.name) != field.default
            for field in fields(record)
        )


def test_results_come_back_whole_and_pairless_ones_too():
    assert reusable_results(MOVIE, "miner", DATA, b"") == {"First text.": MINED, "Second text.": Mined()}
    assert reusable_results(MOVIE, "another miner", DATA, b"") == {}


def test_it_is_json_with_a_line_a_review():
    assert [review["id"] for review in parse_data_file(DATA)["reviews"]] == ["a", "b"]
    assert [line[:9] for line in DATA.splitlines()[-4:]] == [b'{"id":"a"', b'{"id":"b"', b"]", b"}"]


def test_a_torn_line_of_the_journal_costs_only_itself():
    torn = journal_lines(MOVIE.film, "miner", {"First text.": MINED})[:-9]
    journal = torn + journal_lines(MOVIE.film, "miner", {"Second text.": MINED})
    assert reusable_results(MOVIE, "miner", DATA[:100], journal) == {"Second text.": MINED}
