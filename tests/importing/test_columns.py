"""What a file cannot tell is asked, not guessed."""

import pytest


def test_title_alone_may_be_the_film_or_the_headline(project):
    export = project.csv("export.csv", "title,review", ["Heat", "Long."], ["Wow", "Fine."])
    assert '--column "film=title"' in project.refuses(export)
    project.imports(export, "--movie", "Jaws")
    project.imports(export, "--column", "film=Title")
    assert project.reviews("headline") == [("heat", ""), ("jaws", "Wow"), ("jaws", "Heat"), ("wow", "")]


@pytest.mark.parametrize("titles", [["Heat", "Heat", "Up", "Up"], ["Heat (1995)", "Up (2009)"]])
def test_titles_that_repeat_or_have_years_are_films(project, titles):
    project.imports(
        project.csv("export.csv", "title,review", *([t, f"No. {n}"] for n, t in enumerate(titles)))
    )
    assert [movie.film.title for movie in project.movies().values()] == ["Heat", "Up"]


def test_a_scrape_that_ran_twice_does_not_turn_headlines_into_films(project):
    project.imports(project.csv("Jaws 1975.csv", "title,review", *[["Wow", "Fine."], ["Hm", "Long."]] * 2))
    assert project.reviews("headline") == [("jaws-1975", "Wow"), ("jaws-1975", "Hm")]


def test_a_reviewer_never_becomes_a_film(project):
    export = project.csv("export.csv", "name,review", ["Ann", "Long."], ["Ann", "Fine."])
    assert "the film or the reviewer" in project.refuses(export)


def ratings_file(project, *ratings, header="rating"):
    return project.csv(
        "Jaws 1975.csv", f"review,{header}", *([f"No. {n:04}", r] for n, r in enumerate(ratings))
    )


def test_four_may_be_out_of_five_or_of_ten(project):
    export = ratings_file(project, 4, 2)
    assert "--scale 5" in project.refuses(export)
    project.imports(export, "--scale", "10")
    assert "2 updated" in project.imports(export, "--scale", "5")
    assert project.reviews("rating") == [("jaws-1975", 8), ("jaws-1975", 4)]


@pytest.mark.parametrize(
    ("header", "written", "ratings"),
    [
        ("rating", [8, "8/10", "3,5", "★★★½", "B+", "Null", "N/A"], [8, 8, 3.5, 7, 8.3, None, None]),
        ("rating", [8, 0, -1, "soon", 85], [8, None, None, None, None]),
        ("rating", [8, 0, ""], [8, 0, None]),
        ("score", [90, 75, 0], [9, 7.5, 0]),
        ("Rating (out of 5)", [4, 2], [8, 4]),
        ("Rating (1-7)", [7], [10]),
        ("rating", [4.5, 3] * 5, [9, 6] * 5),
        ("rating", ["3/4", "2/5", "4/5", 3], [7.5, 4, 8, None]),
        ("rating", [4] * 1000 + [9] * 30, [4] * 1000 + [9] * 30),
    ],
)
def test_the_scale_is_read_from_the_whole_column(project, header, written, ratings):
    project.imports(ratings_file(project, *written, header=header))
    assert [rating for _, rating in project.reviews("rating")] == ratings


def test_later_rows_must_bear_the_scale_out(project):
    assert "--scale" in project.refuses(ratings_file(project, *[8] * 1000, *[80] * 100))


def test_a_date_that_reads_both_ways(project):
    export = project.csv("Jaws 1975.csv", "review,date", ["Fine.", "01/02/2024"], ["Long.", "yesterday"])
    assert "csv:2: cannot tell whether the date" in project.refuses(export)
    assert "1 with unreadable date" in project.imports(export, "--dates", "mdy")
    assert project.reviews("date") == [("jaws-1975", "2024-01-02"), ("jaws-1975", "None")]


def test_people_stay_out_unless_authors_are_asked_for(project):
    header = "movie,username,email,user_id,user_url,location,review"
    row = ["Jaws", "qann", "q@example.org", "q77", "https://example.org/qann", "Quito", "Fine."]
    export = project.csv("export.csv", header, row)
    assert "excerpts" in project.imports(export)
    assert not any(b"q" in data.lower() for data in project.snapshot().values())
    assert "excerpts" not in project.imports(export, "--authors")
    assert project.reviews("author") == [("jaws", "qann")]


def test_a_name_inside_a_link_or_an_id_stays_out_too(project):
    export = project.csv(
        "export.csv",
        "movie,user,review_id,url,review",
        ["Heat", "", "", "https://letterboxd.com/qann/film/heat/", "Long."],
        ["Jaws", "qann", "qann-1", "https://example.org/qann/1", "Fine."],
        ["Up", "ann", "cannes-1", "https://example.org/cannes/1", "Sad."],
    )
    project.imports(export)
    assert not any(b"qann" in data for data in project.snapshot().values())
    assert project.reviews("id", "url")[2] == ("up", "cannes-1", "https://example.org/cannes/1")
    assert "0 added, 3 updated" in project.imports(export, "--authors")


@pytest.mark.parametrize(
    ("header", "written", "ratings"),
    [
        ("rating", [8.1, 8.1], [None, None]),
        ("movie_rating", [8, 8], [None, None]),
        ("movie_rating", [8, 3], [8, 3]),
    ],
)
def test_a_films_average_is_nobodys_rating(project, header, written, ratings):
    project.imports(ratings_file(project, *written, header=header))
    assert [rating for _, rating in project.reviews("rating")] == ratings


@pytest.mark.parametrize(
    "rows",
    [
        [("Up", 88), ("Up", 88), ("Ran", 96), ("Ran", 96)],
        [("Up", 8.0), ("Up", 8.0), ("Ran", 6.5), ("Ran", 6.5)],
        [("Up", 8.1)],
    ],
)
def test_marks_that_may_be_averages_are_asked_about(project, rows):
    export = project.csv("a.csv", "movie,score,review", *([*row, f"No. {n}"] for n, row in enumerate(rows)))
    assert '--column "rating=score"' in project.refuses(export)


@pytest.mark.parametrize("document", [{"qann": ["Fine."]}, [{"id": 5, "name": "qann", "reviews": ["Fine."]}]])
def test_the_name_of_a_list_of_reviews_may_be_a_reviewers(project, document):
    export = project.json("a.json", document)
    assert '--column "film=list name"' in project.refuses(export)
    project.imports(export, "--column", "film=list name")
    assert project.reviews("text") == [("qann", "Fine.")]


def test_a_reviewers_id_does_not_make_one_film_of_all_theirs(project):
    reviews = [{"film": title, "text": "Fine."} for title in ("Heat", "Up")]
    project.imports(project.json("a.json", {"id": "user4711", "name": "Ann", "reviews": reviews}))
    assert list(project.movies()) == ["heat", "up"]


def test_the_year_of_a_review_makes_no_remake(project):
    project.imports(
        project.csv("a.csv", "movie,year,review", *(["Jaws", y, f"In {y}"] for y in (2019, 2020, 2021)))
    )
    assert list(project.movies()) == ["jaws"]


@pytest.mark.parametrize(
    ("written", "text", "spoiler"),
    [
        ("This review may contain spoilers. I can handle the truth.  He dies.", "He dies.", True),
        (
            "This review may contain spoilers, so beware.",
            "This review may contain spoilers, so beware.",
            False,
        ),
        ("Fine.12 out of 20 found this helpful. Sign in to vote.", "Fine.", False),
        (
            "I give it 7 out of 10, and found this helpful",
            "I give it 7 out of 10, and found this helpful",
            False,
        ),
        ("AmÃ©lie isnâ€™t twee.", "Amélie isn’t twee.", False),
        ("Itâ??s fine.", "It’s fine.", False),
        ("Naïve, à la SÃO PAULO.", "Naïve, à la SÃO PAULO.", False),
    ],
)
def test_scraps_are_removed_and_the_writers_words_are_not(project, written, text, spoiler):
    project.imports(project.csv("export.csv", "movie,review", ["Jaws", written]))
    assert project.reviews("text", "spoiler") == [("jaws", text, spoiler)]


def test_lost_characters_are_reported(project):
    assert "beyond repair" in project.imports(
        project.csv("export.csv", "movie,review", ["Up", "Wow ð??\xad"])
    )


@pytest.mark.parametrize(
    "flag",
    ["--column=text", "--column=mood=x", "--column=rating=x", "--scale=0", "--dates=y", "--encoding=x"],
)
def test_bad_flags_are_refused(project, flag):
    assert "error: " in project.refuses(project.csv("export.csv", "movie,review", ["Up", "Fine."]), flag)


@pytest.mark.parametrize(
    ("written", "rating"),
    [
        *((mangled, 8) for mangled in ("10-Aug", "08-Oct", "2024-08-10", "5-Apr", "rated-8", "Rating: 4/5")),
        ("â˜…â˜…â˜…Â½", 7),
        ("STAR_3_5", 7),
        ("８／１０", 8),
        ("23-Aug", None),
        ("2024-05-03", None),
    ],
)
def test_ratings_that_a_spreadsheet_or_a_scraper_mangled(project, written, rating):
    project.imports(ratings_file(project, written))
    assert project.reviews("rating") == [("jaws-1975", rating)]


def test_each_site_in_one_file_keeps_its_scale(project):
    rows = [["A.", "Letterboxd", 4], ["B.", "IMDb", 4], ["C.", "IMDb", 9], ["D.", "Amazon", 8]]
    project.imports(project.csv("Jaws 1975.csv", "review,site,rating", *rows))
    assert [rating for _, rating in project.reviews("rating")] == [8, 4, 9, 8]


def test_marks_out_of_ten_among_marks_out_of_a_hundred_are_not_taken_for_pans(project):
    assert "from 9 to 90" in project.refuses(ratings_file(project, 90, 80, 9))


@pytest.mark.parametrize("written", ["1,200 likes", "1.200", "1 200", "1200.0", "1.2K", "[1200, 1300]"])
def test_helpful_votes_as_they_are_written(project, written):
    project.imports(project.csv("Jaws 1975.csv", "review,likes", ["Fine.", written]))
    assert project.reviews("helpful") == [("jaws-1975", 1200)]


def test_an_unusual_header_over_prose_is_asked_about(project):
    text = "Slow to start, and then it never lets go."
    project.imports(project.csv("Jaws 1975.csv", "review_type,cleaned_review", ["Fresh", text]))
    assert project.reviews("text") == [("jaws-1975", text)]
    assert "--column" in project.refuses(project.csv("Up 2009.csv", "staff_comment,rating", [text, 8]))


def test_headlines_beside_one_release_year_are_not_taken_for_films(project):
    rows = ([headline, 1975, "Fine."] for headline in ("Wow", "Hm", "Teeth", "Wet"))
    assert "the film or the review's headline" in project.refuses(
        project.csv("export.csv", "title,year,review", *rows)
    )


@pytest.mark.parametrize(
    "document",
    [
        {"qann": {"review": "Fine."}},
        [{"id": "qann", "source": "qann@example.org", "review": "Fine."}],
        {"columns": ["user", "review"], "index": [0], "data": [["qann", "Fine."]]},
        {"name": "qann", "reviews": [{"film": "Jaws (1975)", "review": "Fine."}]},
        {"name": "qann", "username": "q", "reviews": [{"title": "Jaws (1975)", "review": "Fine."}]},
    ],
)
def test_a_reviewer_stays_out_wherever_json_puts_them(project, document):
    project.imports(project.json("Jaws 1975.json", document))
    assert project.reviews("text") == [("jaws-1975", "Fine.")]
    assert not any(b"qann" in data for data in project.snapshot().values())


def test_rows_of_bare_cells_are_not_all_taken_for_reviews(project):
    export = project.json("Jaws 1975.json", [["ann", "Fine film."], ["bob", "Too long."]])
    assert '--column "text=(column 2)"' in project.refuses(export)
    project.imports(export, "--column", "text=(column 2)")
    assert project.reviews("text") == [("jaws-1975", "Fine film."), ("jaws-1975", "Too long.")]
