"""What `fetch` writes."""

import pytest

from generator.content.movies import describe_movie
from generator.records import Person
from generator.vocabulary import Role
from tests.helpers import sitegen, snapshot, write_content, write_file


def stored(content, slug="tides"):
    return describe_movie(content / "movies" / slug)[0]


def test_a_film_known_by_its_imdb_id_gets_everything(wikidata, content):
    mara, omar, ines = map(wikidata.add, ("Mara Quill", {"mul": "Omar Beye", "ru": "Омар"}, "Ines Varga"))
    merged = wikidata.add("Jo Lund")
    wikidata.redirects["Q7"] = merged
    cast = [
        {"value": mara, "P453": wikidata.add("Captain Rook")},
        {"value": omar, "P4633": "Tam", "P453": wikidata.add("narrator")},
        {"value": mara, "P4633": "The Twin"},
        {"value": wikidata.add("Never In It"), "rank": "deprecated"},
        None,
        "Q8",
        wikidata.add({"ja": "名前"}),
    ]
    film = wikidata.add(
        "Tides", P31="Q11424", P345="tt0000001", P577=[2002, 2001], P161=cast, P57=ines, P58=ines, P1040="Q7"
    )
    write_content(content, {"tides": {"title": "tt0000001", "imdb_id": "tt0000001"}})
    result = sitegen("fetch")
    assert (result.code, result.stdout) == (0, f"tides: Tides (2001), {film}, 5 credits\nCompleted 1 film.\n")
    movie = stored(content)
    assert (movie.film.title, movie.year, movie.wikidata) == ("Tides", 2001, film)
    assert movie.film.people == (
        Person("Mara Quill", Role.ACTOR, "Captain Rook / The Twin", wikidata=mara),
        Person("Omar Beye", Role.ACTOR, "Tam", wikidata=omar),
        Person("Ines Varga", Role.DIRECTOR, wikidata=ines),
        Person("Ines Varga", Role.WRITER, wikidata=ines),
        Person("Jo Lund", Role.TECHNICAL, wikidata=merged),
    )


def test_hand_edits_survive_and_a_second_run_asks_nothing(wikidata, content):
    wikidata.film("Tides", 2001, P345="tt0000001", P161=wikidata.add("Mara Quill"))
    path = write_file(
        content / "movies/tides/movie.md", "---\n# Mine\ntitle: 'TIDES'\nyear: 2001\n---\nHello.\n"
    )
    sitegen("fetch")
    assert stored(content).imdb_id == "tt0000001"
    text = path.read_text(encoding="utf-8")
    assert text.startswith("---\n# Mine\ntitle: 'TIDES'\nyear: 2001\n") and text.endswith("---\nHello.\n")

    write_file(path, "".join(line for line in text.splitlines(keepends=True) if "Mara" not in line))
    before, asked = snapshot(content), len(wikidata.requests)
    assert "No film is waiting" in sitegen("fetch").stdout
    assert len(wikidata.requests) == asked
    assert "Completed 0 films, 1 had nothing to add." in sitegen("fetch", "--again").stdout
    assert snapshot(content) == before


def test_namesakes_get_their_own_ids_even_where_they_were_credited_already(wikidata, content):
    actor = wikidata.add("Sam Reed")
    wikidata.film("Tides", 1968, P161=actor)
    wikidata.film("Embers", 2013, director="Sam Reed")
    films = {
        "tides": {"year": 1968, "people": [{"name": "Sam Reed", "role": "actor"}]},
        "embers": {"year": 2013},
    }
    write_content(content, films)
    sitegen("fetch")
    people = [person for slug in films for person in stored(content, slug).film.people]
    ids = [person.wikidata for person in people if person.name == "Sam Reed"]
    assert len(ids) == 2 and ids[0] == actor and ids[1] not in ("", actor)


@pytest.mark.parametrize("name", ["No: [one] #1 {x}", "null", 'O\'Neil "Bud"', "Line\n---\nbreak"])
def test_a_name_stays_text(wikidata, content, name):
    wikidata.film("Tides", 2001, director=name)
    write_content(content, {"tides": {"year": 2001}})
    sitegen("fetch")
    assert [person.name for person in stored(content).film.people] == [" ".join(name.split())]


def test_a_dry_run_writes_nothing(wikidata, content):
    wikidata.film("Tides", 2001)
    before = snapshot(write_content(content, {"tides": {"year": 2001}}))
    assert "Would complete 1 film." in sitegen("fetch", "--dry-run").stdout
    assert snapshot(content) == before


def test_the_starter_and_a_film_marked_none_are_never_looked_up(wikidata, content):
    sitegen("init")
    assert sitegen("fetch").code == 0
    write_content(content, {"our-wedding": {"wikidata": "none"}})
    assert sitegen("fetch", "--again").code == 0
    assert wikidata.requests == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--movie", "tide"], 'Did you mean "tides"?'),
        (["--movie", "tides=1975"], "must be a folder"),
        (["--movie", "tides=Q2"], "the film is Q1 already"),
        (["--api", "127.0.0.1"], "--api must start"),
        (["elsewhere"], "no such folder"),
    ],
)
def test_bad_input_is_refused_before_any_request(wikidata, content, arguments, message):
    write_content(content, {"tides": {"wikidata": "Q1"}})
    result = sitegen("fetch", *arguments)
    assert (result.code, message in result.stderr, wikidata.requests) == (2, True, [])
