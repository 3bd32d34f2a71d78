"""Which film a review is about, and its lasting folder."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.importing.file_names import film_of_file
from generator.importing.titles import read_title
from generator.text.cleaning import clean_text
from tests.importing.conftest import Project

LONG = "The sand looks glorious, and so does nearly everything that is buried in it."


def import_titles(project, *titles, text="Fine."):
    return project.imports(project.csv("export.csv", "movie,review", *([title, text] for title in titles)))


def labels(project):
    return {slug: (movie.film.title, movie.year) for slug, movie in project.movies().items()}


def test_awkward_titles_get_folders_of_their_own_that_last(project):
    titles = [
        "Dune (1984)",
        "Dune (2021)",
        "Face/Off",
        "七人の侍",
        "8½",
        "1941",
        "Index",
        "CON",
        "No",
        "../..",
    ]
    import_titles(project, *titles)
    first = labels(project)
    import_titles(project, "Face Off", *titles)
    assert first.items() < labels(project).items()
    assert len(labels(project)) == 11
    assert {title for title, _ in first.values()} == {"Dune", *titles[2:]}
    assert not {"con", "index"} & set(first)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("The Matrix (1999)", "THE MATRIX (1999)"),
        ("Matrix, The (1999)", "The Matrix 1999"),
        ("Don’t Look Now (1973)", "Don't Look Now (1973)"),
        ("Alien: Covenant (2017)", "Alien - Covenant (2017)"),
        ("Mamma Mia! (2008)", "Mamma Mia (2008)"),
        ("Tom &amp;amp; Viv (1994)", "Tom &amp;amp; Viv (1994)"),
    ],
)
def test_one_film_from_two_exports(project, first, second):
    import_titles(project, first)
    [slug] = labels(project)
    import_titles(project, second, text="Long.")
    assert project.reviews("text") == [(slug, "Fine."), (slug, "Long.")]
    assert labels(project)[slug][1]


@pytest.mark.parametrize(
    ("title", "old", "new"),
    [
        ("Dune (2021)", "Dune", "'Dune: Part One'"),
        ("Dune (2021)", "2021", "2020"),
        ("Dune", "Dune", "Arrakis"),
    ],
)
def test_a_film_retitled_by_hand_is_not_imported_anew(project, title, old, new):
    import_titles(project, title)
    [path] = project.content.glob("movies/*/movie.md")
    path.write_text(path.read_text().replace(old, new))
    before = project.snapshot()
    assert "1 already there" in import_titles(project, title)
    assert project.snapshot() == before


def test_a_title_that_two_films_have_needs_a_flag_once(project):
    import_titles(project, "Dune (1984)", "Dune (2021)")
    export = project.csv("more.csv", "movie,review", ["Dune", LONG])
    assert '--movie "Dune=Dune (1984)"' in project.refuses(export)
    project.imports(export, "--movie", "Dune=Dune (2021)")
    assert "1 already there" in project.imports(export)
    assert ("dune-2021", LONG) in project.reviews("text")


def test_a_film_without_a_year_is_not_given_to_either_namesake(project):
    import_titles(project, "Dune", text=LONG)
    import_titles(project, "Dune (1984)", "Dune (2021)")
    assert labels(project) == {
        "dune": ("Dune", None),
        "dune-1984": ("Dune", 1984),
        "dune-2021": ("Dune", 2021),
    }


def test_namesakes_told_apart_by_number_alone(project):
    export = project.csv("a.csv", "movie_id,movie,review", *([n // 2, "Dune", f"No. {n}"] for n in range(4)))
    assert "two films called" in project.refuses(export)
    project.imports(export, "--movie", "0=Dune (1984)", "--movie", "1=Dune (2021)")
    assert list(labels(project)) == ["dune-1984", "dune-2021"]


def test_a_number_from_another_export_names_no_film(project):
    project.imports(project.csv("a.csv", "movie_id,review", [2, "Fine."]), "--movie", "2=Jaws")
    assert "only by id" in project.refuses(project.csv("b.csv", "movie_id,user,text", [2, "ann", "Long."]))


def test_an_imdb_id_stands_in_until_the_film_is_named(project):
    export = project.csv("tt0073195_reviews.csv", "content", ["Fine."])
    assert '--movie "tt0073195=Title (Year)"' in project.imports(export)
    project.imports(export, "--movie", "Jaws (1975)")
    assert labels(project) == {"tt0073195": ("Jaws", 1975)}


@pytest.mark.parametrize("edited", [False, True])
def test_a_film_known_by_id_joins_its_other_folder_unless_it_was_edited(project, edited):
    import_titles(project, "Jaws (1975)", text="Long.")
    export = project.csv("tt0073195.csv", "content", ["Fine."])
    project.imports(export)
    if edited:
        project.file("content/movies/tt0073195/poster.png", "image")
    project.imports(export, "--movie", "tt0073195=Jaws (1975)")
    assert set(project.reviews("text")) == {
        ("jaws-1975", "Long."),
        ("tt0073195" if edited else "jaws-1975", "Fine."),
    }


def test_a_plain_movie_flag_is_for_the_file_that_needs_it(project):
    named, nameless = (
        project.csv("Heat 1995.csv", "review", ["Long."]),
        project.csv("b.csv", "review", ["Fine."]),
    )
    project.imports(named, nameless, "--movie", "Jaws")
    assert project.reviews("text") == [("heat-1995", "Long."), ("jaws", "Fine.")]
    several = project.csv("c.csv", "movie,review", ["Up", "Fine."], ["Heat", "Loud."])
    assert "several films" in project.refuses(several, "--movie", "Jaws")


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("Casablanca 1942.csv", "Casablanca (1942)"),
        ("imdb_the_third_man_1949_reviews.csv.gz", "The Third Man (1949)"),
        ("Scary Movie (2000) (1).json", "Scary Movie (2000)"),
        ("Fall (2022).csv", "Fall (2022)"),
        ("Fight Club 1999.csv", "Fight Club (1999)"),
        *((name, None) for name in ("Film club 2024.csv", "March 2024.csv", "My reviews (2024).csv")),
        ("1917 2019.csv", "1917 (2019)"),
        ("scrape_tt0133093.json", "tt0133093"),
        *((name, None) for name in ("reviews 2024.csv", "letterboxd-ann-2024-05-01-utc.csv", "2012.csv")),
        *((name, None) for name in ("Class of 1984.csv", "Blade Runner 2049.csv", "my_movies_2020.csv")),
    ],
)
def test_file_names(name, label):
    assert getattr(film_of_file(name), "label", None) == label


@pytest.mark.parametrize(
    "written", ["Up (2009)", "Up (II) (2009)", "Up (2009 TV Movie)", "Up [2009]", "Up (2009– )"]
)
def test_years_in_titles(written):
    assert read_title(written).label == "Up (2009)"


@pytest.mark.parametrize(
    ("written", "slugs"),
    [
        (["1. Heat", "2. 12 Monkeys"], ["12-monkeys", "heat"]),
        (["Heat [Blu-ray]", "Heat (Two-Disc Special Edition)", "HEAT"], ["heat"]),
        (["Heat (1995) - User reviews - IMDb"], ["heat-1995"]),
        (["Birdman (or the Virtue of Ignorance)"], ["birdman-or-the-virtue-of-ignorance"]),
        (["tt0073195", "tt0113277"], ["tt0073195", "tt0113277"]),
        (["https://letterboxd.com/film/the-thing/"], ["the-thing"]),
        (["1941", "300"], ["1941", "300"]),
    ],
)
def test_what_else_a_column_of_films_holds(project, written, slugs):
    import_titles(project, *written)
    assert list(labels(project)) == slugs
    assert not any(title.isupper() for title, _ in labels(project).values())


@pytest.mark.parametrize(
    ("header", "filler"), [("imdb_id", 0), ("tmdb_id", -1), ("movie_id", "Not found"), ("url", "private")]
)
def test_a_filler_for_an_id_joins_no_films(project, header, filler):
    project.imports(
        project.csv("a.csv", f"movie,{header},review", ["Up", filler, "A."], ["Heat", filler, "B."])
    )
    assert list(labels(project)) == ["heat", "up"]


def test_an_id_with_markup_is_written_once(project):
    export = project.csv("a.csv", "movie,asin,review", ["Up", "B0&amp;1", "Fine."])
    project.imports(export)
    assert "Completed" not in project.imports(export)


def test_a_column_of_film_numbers_gives_no_titles(project):
    assert "only by id" in project.refuses(project.csv("a.csv", "movie,review", [19995, "Blue."]))


@settings(max_examples=60)
@given(st.lists(st.tuples(*[st.text(st.characters(), max_size=30)] * 4), min_size=1, max_size=4))
def test_any_text_in_any_field_gives_content_that_a_build_reads(tmp_path_factory, rows):
    project = Project(tmp_path_factory.mktemp("any"))
    keys = ("movie", "review", "headline", "url")
    records = [dict(zip(keys, (f"A{row[0]}", f"B{row[1]}.", *row[2:]), strict=True)) for row in rows]
    export = project.json("export.json", [{"movie": "Jaws", "review": "Fine."}, *records])
    project.imports(export)
    before = project.snapshot()
    assert {path.name for path in project.root.iterdir()} == {"content", "export.json"}
    assert all(len(path.split("/")) == 3 for path in before)
    plain = {clean_text(record["review"]) for record in records if record["review"].isascii()}
    assert {"".join(text.split()) for text in plain} <= {
        "".join(t.split()) for _, t in project.reviews("text")
    }
    project.imports(export)
    assert project.snapshot() == before
