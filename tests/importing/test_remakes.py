"""A title alone may be an original or its remake."""

import pytest

from generator.records import Person
from tests.helpers import write_movie

OLD = "The worms look like garden hoses, and the whispering never once lets up."
NEW = "The sand looks glorious, and so does nearly everything that is buried in it."


@pytest.fixture
def remake(project):
    people = [{"name": "Ines Quill", "role": "director"}]
    return write_movie(project.content / "movies/dune-2021", [NEW], title="Dune", year=2021, people=people)


@pytest.mark.parametrize(
    ("header", "cells", "slug"),
    [
        ("review", [OLD], "dune"),
        ("review,date", [OLD, "2003-05-01"], "dune"),
        ("review,date", [OLD, "2024-05-01"], "dune"),
        ("review,director", [OLD, "Paul Varga"], "dune"),
        ("review,date", [OLD, "2021-11-01"], "dune"),
        ("review,director", [OLD, "Ines Quill"], "dune-2021"),
        ("review", ["Quill has never been better."], "dune-2021"),
        ("review", [NEW], "dune-2021"),
    ],
)
def test_a_title_without_a_year_joins_only_where_something_else_agrees(project, remake, header, cells, slug):
    project.imports(project.csv("a.csv", f"movie,{header}", ["Dune", *cells]))
    assert set(project.reviews("text")) == {(slug, cells[0]), ("dune-2021", NEW)}


def test_many_reviews_that_start_in_the_films_year_are_the_films(project, remake):
    rows = (["Dune", f"{2021 + n // 4}-11-01", f"No. {n}"] for n in range(10))
    project.imports(project.csv("a.csv", "movie,date,review", *rows))
    assert list(project.movies()) == ["dune-2021"]


def test_a_film_without_a_year_does_not_take_its_remakes(project):
    project.imports(project.csv("a.csv", "movie,review", ["Dune", OLD]))
    assert '--movie "Dune=Dune (2021)"' in project.imports(
        project.csv("b.csv", "movie,review", ["Dune (2021)", NEW])
    )
    assert project.reviews("text") == [("dune", OLD), ("dune-2021", NEW)]


@pytest.mark.parametrize("flag", ["--join-titles", "--movie=Dune=Dune (2021)"])
def test_two_that_were_kept_apart_can_be_joined(project, remake, flag):
    export = project.csv("a.csv", "movie,review", ["Dune", OLD])
    project.imports(export)
    assert "Moved 1 review" in project.imports(export, flag)
    assert project.reviews("text") == [("dune-2021", NEW), ("dune-2021", OLD)]
    assert list(project.movies()) == ["dune-2021"]


@pytest.mark.parametrize(("header", "key"), [("movie", "Dune"), ("asin", "B000000001"), ("mood", "")])
def test_movie_mends_a_wrong_match_afterwards_with_its_corrections(project, remake, header, key):
    export = project.csv("a.csv", f"{header},review_id,review", [key, "rw7", OLD])
    project.imports(export, "--movie", f"{key}=Dune (2021)")
    path = remake / "movie.md"
    path.write_text(path.read_text().replace("year:", "corrections:\n  - {review: rw7, hide: true}\nyear:"))
    project.imports(export, "--movie", f"{key}=Dune (1984)")
    assert project.reviews("id", "text") == [("dune-1984", "rw7", OLD), ("dune-2021", "r1", NEW)]
    assert [(c.review, c.hide) for c in project.movies()["dune-1984"].corrections] == [("rw7", True)]
    assert not project.movies()["dune-2021"].corrections
    if key:
        assert "1 already there" in project.imports(export)


def test_amazons_products_are_told_apart_by_year_and_bring_their_directors(project):
    def product(key, features, details):
        return {"main_category": "Prime Video", "title": "Dune", "parent_asin": key} | {
            "features": features,
            "details": details,
        }

    meta = project.jsonl(
        "meta.jsonl",
        product("B1", ["IMDb 6.3", "1984"], {"Directors": ["Paul Varga"]}),
        product("B2", ["IMDb 6.3", "2021"], None),
    )
    rows = (
        {"rating": 2.0, "title": "Hm", "text": t, "parent_asin": key} for key, t in (("B1", OLD), ("B2", NEW))
    )
    project.imports(meta, project.jsonl("reviews.jsonl", *rows))
    assert project.reviews("text") == [("dune-1984", OLD), ("dune-2021", NEW)]
    assert project.movies()["dune-1984"].film.people == (Person("Paul Varga", "director"),)


@pytest.mark.parametrize(
    ("rows", "films"),
    [
        ([["Wonder Woman 2017", ""], ["Dune 2021", ""]], [("Dune", 2021), ("Wonder Woman", 2017)]),
        ([["Madrid 1987", 2011]], [("Madrid 1987", 2011)]),
        ([["Wonder Woman 2017", 2017]], [("Wonder Woman", 2017)]),
    ],
)
def test_a_number_at_the_end_of_a_title(project, rows, films):
    project.imports(project.csv("a.csv", "movie,year,review", *([*row, "Fine."] for row in rows)))
    assert [(movie.film.title, movie.year) for movie in project.movies().values()] == films


@pytest.mark.parametrize("others", [[], ["Heat", "Ran", "Up"], ["Heat", "Dune 2021"]])
def test_a_few_such_titles_are_asked_about(project, others):
    export = project.csv("a.csv", "movie,review", *([title, "Fine."] for title in ["Madrid 1987", *others]))
    assert '--movie "Madrid 1987=Madrid 1987"' in project.refuses(export)
    project.imports(export, "--movie", "Madrid 1987=Madrid 1987", "--movie", "Dune 2021=Dune (2021)")
    assert "0 added, 0 updated" in project.imports(export)
    assert project.movies()["madrid-1987"].year is None


def test_a_files_name_keeps_its_number_where_the_content_or_a_column_shows_it_to_be_the_titles(project):
    project.imports(project.csv("Madrid 1987.csv", "review,release_year", [OLD, 2011]))
    project.imports(project.csv("Madrid 1987.csv", "review", [NEW]))
    assert [(m.film.title, m.year, len(m.reviews)) for m in project.movies().values()] == [
        ("Madrid 1987", 2011, 2)
    ]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Madrid 1987.csv", "review\nMadrid 1987 is two people in one room.\n"),
        ("madrid_1987_reviews.csv", f'title,review\n"On Madrid, 1987","{OLD}"\n'),
        ("Madrid 1987.csv", "review,date\nFine.,1985-01-01\n"),
        ("Madrid 1987/1.txt", "Madrid 1987 is two people in one room."),
    ],
)
@pytest.mark.parametrize(
    ("answer", "film"), [("Madrid 1987", ("Madrid 1987", None)), ("Madrid (1987)", ("Madrid", 1987))]
)
def test_a_files_name_is_asked_about_where_its_reviews_speak_for_a_longer_title(
    project, name, text, answer, film
):
    project.file(f"exports/{name}", text)
    flag = f"Madrid 1987={answer}"
    assert f'--movie "{flag}"' in project.refuses(project.root / "exports")
    project.imports(project.root / "exports", "--movie", flag)
    assert "1 already there" in project.imports(project.root / "exports")
    assert [(movie.film.title, movie.year) for movie in project.movies().values()] == [film]


def test_a_title_that_lacks_a_year_among_others_that_have_one_is_asked_about(project):
    export = project.csv("a.csv", "movie,year,review", ["Up", 2009, OLD], ["Dune 2021", "", NEW])
    assert '--movie "Dune 2021=Dune (2021)"' in project.refuses(export)


def test_a_file_named_after_a_season_is_no_film(project):
    export = project.csv("Cannes 2023.csv", "title,review", *([f"Film {n}", OLD] for n in range(10)))
    assert '--column "film=title"' in project.refuses(export)
    project.imports(project.csv("Noir 1950.csv", "title,year,review", ["Up", 1949, OLD], ["Ran", 1951, NEW]))
    assert list(project.movies()) == ["ran-1951", "up-1949"]
