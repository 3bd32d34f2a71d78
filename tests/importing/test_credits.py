"""Credits and titles complete the films that are there."""

import gzip
import json

import pytest

from generator.importing.complete import Found, complete_films
from generator.records import Person
from tests.helpers import write_movie

CAST = [{"name": "Robert Shaw", "character": "Quint", "order": 1}, {"name": "Roy Scheider", "order": 0}]
CREW = [{"name": "John Williams", "job": "Original Music Composer"}, {"name": "A. Grip", "job": "Key Grip"}]
PEOPLE = (
    Person("Roy Scheider", "actor"),
    Person("Robert Shaw", "actor", "Quint"),
    Person("John Williams", "music"),
)


def credits_csv(project, *films):
    rows = ([key, title, json.dumps(CAST), json.dumps(CREW)] for key, title in films)
    return project.csv("credits.csv", "movie_id,title,cast,crew", *rows)


def film(project, slug="jaws", **front_matter):
    return write_movie(project.content / "movies" / slug, ["Fine."], **front_matter)


def dumps(project):
    tables = {
        "title.basics": [
            "tconst|titleType|primaryTitle|originalTitle|startYear",
            'tt0000001|short|"Quoted|"Quoted|\\N',
            "tt0000002|short|Jaws|Jaws|1975",
            "tt0000003|tvEpisode|Jaws|Jaws|1975",
            "tt0073195|movie|Jaws|Jaws|1975",
        ],
        "title.principals": [
            "tconst|ordering|nconst|category|job|characters",
            "tt0000002|1|nm4|director|\\N|\\N",
            "tt0073195|10|nm3|composer|\\N|\\N",
            'tt0073195|2|nm2|actor|\\N|["Quint"]',
            "tt0073195|1|nm1|actor|\\N|\\N",
        ],
        "name.basics": [
            "nconst|primaryName",
            "nm1|Roy Scheider",
            "nm2|Robert Shaw",
            "nm3|John Williams",
            "nm4|X",
        ],
    }
    texts = {
        name: "".join(f"{line}\n".replace("|", "\t") for line in lines) for name, lines in tables.items()
    }
    return [project.file(f"{name}.tsv.gz", gzip.compress(text.encode())) for name, text in texts.items()]


def test_tmdb_csv_completes_a_film_and_creates_none(project):
    film(project, title="Jaws", year=1975)
    project.imports(credits_csv(project, (578, "Jaws"), (949, "Heat")))
    assert {slug: movie.film.people for slug, movie in project.movies().items()} == {"jaws": PEOPLE}


def test_credits_known_by_id_need_the_film_named(project):
    film(project, title="Jaws", year=1975)
    credits = project.json("credits.json", {"id": 578, "cast": CAST, "crew": CREW})
    assert '--movie "578=Title (Year)"' in project.refuses(credits)
    project.imports(credits, "--movie", "Jaws (1975)")
    assert project.movies()["jaws"].film.people == PEOPLE
    assert "covers 1 film" in project.imports(credits)


def test_tmdb_details_with_credits_and_reviews_appended(project):
    details = {"id": 578, "imdb_id": "tt0073195", "title": "Jaws", "original_title": "Les Dents"}
    details |= {"release_date": "1975-06-20", "overview": "A shark.", "genres": [{"id": 1, "name": "Horror"}]}
    details["credits"] = {"cast": CAST, "crew": CREW}
    details["reviews"] = {
        "page": 1,
        "results": [{"id": "5b", "content": "Fine.", "author_details": {"rating": 7}}],
    }
    project.imports(project.json("578.json", details))
    movie = project.movies()["jaws-1975"]
    assert (movie.imdb_id, movie.film.people) == ("tt0073195", PEOPLE)
    assert project.reviews("id", "text", "rating") == [("jaws-1975", "5b", "Fine.", 7)]


def test_a_remake_does_not_get_the_originals_credits(project):
    film(project, "dune", title="Dune", year=2021)
    before = project.snapshot()
    assert "several films have its title" in project.imports(
        credits_csv(project, (841, "Dune"), (438, "Dune"))
    )
    titles = project.csv("movies.csv", "id,title,release_date,vote_average", [841, "Dune", "1984-12-14", 6.2])
    project.imports(credits_csv(project, (841, "Dune")), titles)
    assert project.snapshot() == before


@pytest.mark.parametrize(
    "front_matter",
    [{"title": "Jaws", "year": 1975}, {"title": "Jaws"}, {"title": "tt0073195", "imdb_id": "tt0073195"}],
)
def test_imdb_dumps_match_by_id_or_by_title(project, front_matter):
    film(project, **front_matter)
    project.imports(*reversed(dumps(project)))
    [movie] = project.movies().values()
    assert (movie.film.title, movie.year, movie.imdb_id, movie.film.people) == (
        "Jaws",
        1975,
        "tt0073195",
        PEOPLE,
    )


def test_titles_imported_with_the_reviews_give_the_folder_its_name(project):
    project.imports(project.csv("tt0073195.csv", "review", ["Fine."]), dumps(project)[0])
    assert list(project.movies()) == ["jaws-1975"]


def test_principals_need_names(project):
    film(project, title="Jaws", imdb_id="tt0073195")
    _, principals, _ = dumps(project)
    assert "name.basics.tsv" in project.refuses(principals)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "people",
    [
        "people:\n- name: Bob Shaw  # as we call him\n  role: actor\n  aliases:\n    - Robert Shaw\n",
        "People:\n    -   {name: Robert Shaw, role: actor}\n\n# More to come\n",
        "people: [{name: Robert Shaw, role: actor}]\n",
        "people: {name: Robert Shaw, role: actor}\n",
        "people:  # none yet\n",
        "people: []\n",
        "",
    ],
)
def test_hand_edits_to_movie_md_survive(project, people, line_end):
    ending = "corrections:\n  - {review: r1, quote: 'Fine', hide: true}\n---\nOur *own* words.\n\n---\n"
    typed = f"---\n# Checked twice\ntitle: 'Jaws'   # not Jaws 2 — é\nyear:\n{people}{ending}"
    path = film(project, title="Jaws") / "movie.md"
    path.write_bytes(typed.replace("\n", line_end).encode())
    project.imports(*dumps(project))
    text = path.read_bytes().decode()
    assert text.count("\n") == text.count(line_end)
    kept = iter(text)
    assert all(character in kept for character in typed.replace(" []", ""))
    movie = project.movies()["jaws"]
    assert (movie.year, len(movie.film.people), len(movie.corrections)) == (1975, 3, 1)
    assert movie.introduction == "Our *own* words.\n\n---"


def test_a_person_deleted_by_hand_stays_deleted(project):
    path = film(project, title="Jaws") / "movie.md"
    credits = credits_csv(project, (578, "Jaws"))
    project.imports(credits)
    path.write_text(path.read_text().replace("  - {name: Roy Scheider, role: actor}\n", ""))
    project.imports(credits)
    assert project.movies()["jaws"].film.people == PEOPLE[1:]


@pytest.mark.parametrize(
    ("front_matter", "is_completed"),
    [
        ({"year": 1984}, True),
        ({"year": 2021}, False),
        ({"people": [{"name": "David Lynch", "role": "director"}]}, True),
        ({"people": [{"name": "Denis Villeneuve", "role": "director"}]}, False),
    ],
)
def test_credits_without_a_year_pass_over_a_remake(project, front_matter, is_completed):
    film(project, "dune", title="Dune", **front_matter)
    entered_in_2014 = "52fe4279c3a36847f8021f01"
    crew = [{"name": "David Lynch", "job": "Director", "credit_id": entered_in_2014}]
    row = [841, "Dune", json.dumps([{"name": "Sting"}]), json.dumps(crew)]
    told = project.imports(project.csv("credits.csv", "movie_id,title,cast,crew", row))
    assert (Person("Sting", "actor") in project.movies()["dune"].film.people) == is_completed
    assert ("was not completed" in told) != is_completed


def test_an_actor_keeps_all_their_characters(project):
    film(project, title="Jaws")
    cast = [{"name": "Robert Shaw", "character": part} for part in ("Quint", "Radio voice", "Quint")]
    project.imports(project.json("credits.json", {"title": "Jaws", "cast": cast, "crew": []}))
    assert project.movies()["jaws"].film.people == (Person("Robert Shaw", "actor", "Quint / Radio voice"),)


def test_a_tables_own_director_and_cast_become_credits(project):
    row = ["Jaws", "Spielberg, Steven", "Roy Scheider, Sammy Davis, Jr.", "Fine."]
    project.imports(project.csv("a.csv", "film,director,cast,review", row))
    assert project.movies()["jaws"].film.people == (
        Person("Roy Scheider", "actor"),
        Person("Sammy Davis, Jr.", "actor"),
        Person("Steven Spielberg", "director"),
    )


def test_another_source_fills_in_only_what_a_film_lacks(project):
    film(project, title="Jaws!", people=[{"name": "Bob Shaw", "role": "actor", "aliases": ["Robert Shaw"]}])
    people = (
        Person("Robert Shaw", "actor", "Quint", wikidata="Q1"),
        Person("Roy Scheider", "actor", wikidata="Q2"),
    )
    found = {"jaws": Found("Jaws", 1975, "tt0073195", "Q189505", people)}
    assert complete_films(project.content, found) == ["jaws"]
    assert complete_films(project.content, found) == []
    movie = project.movies()["jaws"]
    assert (movie.film.title, movie.year, movie.imdb_id, movie.wikidata) == (
        "Jaws!",
        1975,
        "tt0073195",
        "Q189505",
    )
    assert movie.film.people == (Person("Bob Shaw", "actor", "Quint", ("Robert Shaw",), "Q1"), people[1])
