"""Which film `fetch` takes, and when it asks."""

import io

import pytest

from generator.content.movies import describe_movie
from tests.helpers import sitegen, snapshot, write_content

LONG_TITLE = "The Tale of " + "the Very " * 30 + "End"


@pytest.fixture
def known(wikidata):
    stars = [wikidata.add("Mara Quill"), wikidata.add("Omar Beye")]
    return {
        "novel": wikidata.add("Tides", P31="Q7725634", P577=1984),
        "sequel": wikidata.film("Tides II", 1984),
        "old": wikidata.film("Tides", [1984, 1985, 2010], "Ines Varga", P345="tt0000001", P161=stars),
        "remake": wikidata.film("Tides", 2021, "Jo Lund", P345="tt0000002", P161=stars[0]),
        "embers": wikidata.film({"en": "Embers", "de": "Glut"}, 1999, "Jet Li", aliases=["Hot & Cold"]),
        "original": wikidata.film({"en": "Hatred", "fr": "La Rage"}, 1995, P1476="La Rage"),
        "twin": wikidata.film("Crush", 2004, P345="tt0000003"),
        "other twin": wikidata.film("Crush", 2005, P345="tt0000003"),
        "marks": wikidata.film('Who Said "Go"?', 1970),
        "article": wikidata.film("The Undertow", 1988),
        "long": wikidata.film(LONG_TITLE, 1967),
    }


def credited(role, *names):
    return [{"name": name, "role": role} for name in names]


def taken(content):
    return describe_movie(content / "movies/tides")[0].wikidata


@pytest.mark.parametrize(
    ("film", "expected"),
    [
        ({"imdb_id": "tt0000002"}, "remake"),
        ({"title": "Gezeiten", "year": 2021, "imdb_id": "tt0000002"}, "remake"),
        ({"year": 1984}, "old"),
        ({"year": 1985}, "old"),
        ({"title": "TIDES!", "year": 2021}, "remake"),
        ({"people": credited("director", "Jo Lund")}, "remake"),
        ({"people": credited("actor", "Mara Quill", "Omar Beye")}, "old"),
        ({"title": "Hot & Cold", "year": 1999}, "embers"),
        ({"title": "Hot and Cold", "year": 1999}, "embers"),
        ({"title": "Undertow, The (1988)"}, "article"),
        ({"title": "Undertow", "people": credited("director", "Ines Varga")}, "article"),
        ({"title": "Embers", "year": 1999, "imdb_id": "tt0000009"}, "embers"),
        ({"title": "Embers", "reviews": ["I love jet li's films."]}, "embers"),
        ({"title": "La Rage", "year": 1995}, "original"),
        ({"title": 'Who Said "Go"?', "year": 1970}, "marks"),
        ({"title": LONG_TITLE, "year": 1967}, "long"),
    ],
)
def test_a_film_is_taken_when_two_things_agree(known, content, film, expected):
    write_content(content, {"tides": film})
    assert sitegen("fetch").code == 0
    assert taken(content) == known[expected]


@pytest.mark.parametrize(
    ("film", "message"),
    [
        ({"reviews": ["Far better than Ines Varga's."]}, "several films have this title"),
        ({"people": credited("actor", "Mara Quill")}, "several films have this title"),
        ({"title": "Crush", "year": 2004}, "several films have this title"),
        ({"title": "Crush", "imdb_id": "tt0000003"}, "several items have its IMDb id"),
        ({"year": 2010}, "no film of this title is from its year"),
        ({"year": 2021, "imdb_id": "tt0000001"}, "seems to be another film's"),
        ({"year": 2021, "imdb_id": "tt0000009"}, "has another IMDb id"),
        ({"year": 2021, "people": credited("director", "Ada Moss")}, "has another director"),
        ({"title": "Embers", "reviews": ["A jetliner crashes."]}, "only the title agrees"),
        ({"title": "Embers", "year": 2000}, "only the title agrees"),
        ({"title": "Glut", "year": 1999}, "a translation or a variant"),
        ({"title": "Undertow", "year": 1988}, "a translation or a variant"),
        ({"title": "Ours Alone", "year": 1999}, "Not found: Ours Alone (1999)"),
        ({"title": "tt0000009", "imdb_id": "tt0000009"}, "Not found"),
        ({"title": "???"}, "Not found"),
        ({"wikidata": "Q999"}, "Not found: Tides, in tides: Q999 is not the id of a film."),
        ({"wikidata": "Q99999999999"}, "Not found"),
    ],
)
def test_in_doubt_nothing_is_written(known, content, film, message):
    before = snapshot(write_content(content, {"tides": film}))
    result = sitegen("fetch")
    assert (result.code, snapshot(content)) == (0, before)
    assert message in result.stdout


def test_a_short_title_is_found_among_many_longer_ones(wikidata, content):
    for number in range(120):
        wikidata.film(f"Tides of Year {number}", 1984)
    meant = wikidata.film("Tides", 1984)
    write_content(content, {"tides": {"title": "Tides (1984)"}})
    assert sitegen("fetch").code == 0
    movie = describe_movie(content / "movies/tides")[0]
    assert (movie.wikidata, movie.film.title, movie.year) == (meant, "Tides (1984)", None)


def test_the_option_that_a_doubt_offers_settles_it(known, content):
    write_content(content, {"tides": [], "embers": {"year": 1999, "wikidata": "none"}})
    choice = f"tides={known['remake']}"
    assert f'--movie "{choice}"   Tides (2021)' in sitegen("fetch").stdout
    assert "Not found" in sitegen("fetch", "--movie", f"tides={known['novel']}").stdout
    assert sitegen("fetch", "--movie", f"content/movies/{choice.lower()}").code == 0
    assert taken(content) == known["remake"]


def test_an_id_typed_by_hand_brings_the_people(known, content):
    write_content(content, {"tides": {"wikidata": known["remake"]}})
    sitegen("fetch")
    assert "Jo Lund" in (content / "movies/tides/movie.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(("typed", "expected"), [("7\n2\n", "remake"), ("\n", None)])
def test_on_a_terminal_it_asks(known, content, monkeypatch, typed, expected):
    write_content(content, {"tides": []})
    monkeypatch.setattr("generator.cli.fetch._is_at_a_terminal", lambda: True)
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    assert "2. Tides (2021)" in sitegen("fetch").stdout
    assert taken(content) == known.get(expected, "")
