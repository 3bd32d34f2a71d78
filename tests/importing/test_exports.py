"""The shapes of real exports. Every review here is made up."""

import gzip
import json
import shutil

import openpyxl
import pytest

GOOD = "The score is wonderful, and the last reel had the whole house on its feet."
BAD = "A wooden lead and a plot that drifts about for two hours without a rudder."
LETTERBOXD = "Date,Name,Year,Letterboxd URI,Rating,Rewatch,Review,Tags,Watched Date"


@pytest.mark.parametrize("packed", ["", "zip", "gztar"])
def test_letterboxd_export_gives_its_reviews_and_nothing_else(project, packed):
    row = ["2024-03-02", "Jaws", 1975, "https://boxd.it/a1", 4, "", GOOD, "", "2024-03-01"]
    project.csv("export/reviews.csv", LETTERBOXD, row)
    project.csv(
        "export/deleted/reviews.csv", LETTERBOXD, [*row[:3], "https://boxd.it/a2", 1, "", BAD, "", ""]
    )
    project.csv("export/comments.csv", "Date,Content,Comment", ["2024-03-02", "https://boxd.it/c", "Agreed!"])
    project.csv("export/profile.csv", "Username,Email Address", ["ann", "ann@example.org"])
    folder = project.root / "export"
    project.imports(shutil.make_archive(folder, packed, folder) if packed else folder)
    assert project.reviews("text", "rating", "date", "url", "source") == [
        ("jaws-1975", GOOD, 8, "2024-03-02", "https://boxd.it/a1", "Letterboxd")
    ]


def test_imdb_scrape_named_by_its_file(project):
    footer = "\n1,204 out of 1,300 found this helpful. Was this review helpful? Sign in to vote.\nPermalink"
    export = project.csv(
        "Jaws 1975.csv",
        "username,rating,date,title,review",
        ["ann", 9, "23 August 2003", " Teeth!\n", GOOD + footer],
        ["bob", "Null", "1 May 2004", "Hm", f"{BAD}<br/><br/>Avoid."],
        ["cy", 7, "2 May 2004", "Well", "spoiler warning"],
    )
    told = project.imports(export)
    assert project.reviews("headline", "text", "rating", "helpful") == [
        ("jaws-1975", "Hm", f"{BAD}\n\nAvoid.", None, None),
        ("jaws-1975", "Teeth!", GOOD, 9, 1204),
    ]
    for understood in ('headline  "title"', '"rating", out of 10', "2 added", "1 skipped: a placeholder"):
        assert understood in told


def test_spoiler_data_set_as_a_json_array(project):
    review = {"reviewer": "ann", "review_date": "3 May 2020", "review_detail": GOOD, "helpful": ["4", "9"]}
    review |= {"review_id": "rw5704482", "movie": "Joker (I) (2019)", "rating": "9", "spoiler_tag": 1}
    project.imports(project.json("part-01.json", [review | {"review_summary": "Grim"}]))
    assert project.reviews("id", "headline", "rating", "spoiler", "helpful") == [
        ("joker-2019", "rw5704482", "Grim", 9, True, 4)
    ]


def test_spoiler_data_set_as_json_lines(project):
    review = {
        "movie_id": "tt0073195",
        "user_id": "ur1",
        "is_spoiler": True,
        "review_text": GOOD,
        "rating": "9",
    }
    project.imports(
        project.jsonl("IMDB_reviews.json", review, review | {"review_text": BAD, "is_spoiler": False})
    )
    assert project.reviews("spoiler") == [("tt0073195", False), ("tt0073195", True)]


def test_reviews_with_a_sentiment_and_no_film(project):
    export = project.csv("IMDB Dataset.csv", "review,sentiment", [GOOD, "positive"], [BAD, "negative"])
    assert "--movie" in project.refuses(export)
    project.imports(export, "--movie", "Jaws (1975)")
    assert project.reviews("rating") == [("jaws-1975", None)] * 2


def test_rotten_tomatoes_critics(project):
    export = project.csv(
        "critics.csv",
        "id,reviewId,creationDate,criticName,isTopCritic,originalScore,publicatioName,reviewText,reviewUrl",
        [
            "the_thing_1982",
            1145982,
            "2003-05-23",
            "Ann",
            False,
            "3/4",
            "The Post",
            GOOD,
            "http://example.org/1",
        ],
        ["the_thing_1982", 1636744, "2003-05-24", "Bob", False, "C-", "The Sun", BAD, ""],
        ["beavers", 2590987, "2003-05-25", "Cy", True, "", "The Sun", "Dam fine.", ""],
    )
    project.imports(export)
    assert project.reviews("id", "rating", "source") == [
        ("beavers", "2590987", None, "The Sun"),
        ("the-thing-1982", "1636744", 4.2, "The Sun"),
        ("the-thing-1982", "1145982", 7.5, "The Post"),
    ]


def test_rotten_tomatoes_audience_with_its_file_of_films(project):
    key = "1d9a4b0c-52f1-3c1e-9f55-0a6f3b7e2c41"
    reviews = project.csv(
        "user_reviews.csv",
        "movieId,rating,quote,reviewId,isSuperReviewer,hasSpoilers,score,creationDate,userDisplayName,userId",
        [key, 4.0, GOOD, "", False, True, 4.0, "2020-01-05T10:00:00Z", "Ann", "u1"],
        [key, 1.0, BAD, "", False, False, 1.0, "2020-01-06T10:00:00Z", "Bob", "u2"],
    )
    films = project.csv(
        "movies.csv", "movieId,movieTitle,movieYear", [key, "Jaws", 1975], ["x", "Heat", 1995]
    )
    assert f'--movie "{key}=Title (Year)"' in project.refuses(reviews)
    project.imports(reviews, films)
    assert project.reviews("rating", "spoiler") == [("jaws-1975", 2, False), ("jaws-1975", 8, True)]


def test_metacritic_with_a_review_a_row_keeps_its_zeros(project):
    rows = [["Jaws", "ann", 10, GOOD], ["Jaws", "bob", 0, f"{BAD}… Expand"]]
    export = project.csv("metacritic.csv", "movie,author,score,summary", *rows)
    assert '--column "text=summary"' in project.refuses(export)  # It may as well be the plot.
    project.imports(export, "--column", "text=summary")
    assert project.reviews("text", "rating") == [("jaws", BAD, 0), ("jaws", GOOD, 10)]


def test_metacritic_with_lists_in_cells(project):
    row = [str([GOOD, BAD]), "the-third-man", str([9, 3])]
    project.imports(project.csv("lists.csv", "user_reviews,movie_title,scores", row))
    assert project.reviews("text", "rating") == [("the-third-man", BAD, 3), ("the-third-man", GOOD, 9)]
    assert project.movies()["the-third-man"].film.title == "The Third Man"


def test_amazon_2018_takes_the_films_that_are_named(project):
    review = {
        "overall": 4.0,
        "asin": "0005092663",
        "reviewText": GOOD,
        "summary": "Four Stars",
        "vote": "1,200",
    }
    review |= {"unixReviewTime": 1227398400, "reviewTime": "11 23, 2008", "style": {"Format:": "DVD"}}
    export = project.jsonl("Movies_and_TV.json", review, review | {"asin": "B00X", "reviewText": BAD})
    told = project.imports(export, "--movie", "0005092663=Jaws (1975)")
    assert project.reviews("headline", "rating", "date", "helpful") == [
        ("jaws-1975", "", 8, "2008-11-23", 1200)
    ]
    assert "1 skipped: film known only by id" in told


def test_amazon_2023_with_its_metadata(project):
    review = {"rating": 2.0, "title": "Dull", "text": BAD, "images": [], "asin": "B01", "parent_asin": "B00"}
    review |= {"user_id": "AG1", "timestamp": 1440385637000, "helpful_vote": 3}
    reviews = project.file("Movies_and_TV.jsonl.gz", gzip.compress(json.dumps(review).encode()))
    product = {"title": "Jaws", "average_rating": 4.5, "description": ["A shark."], "parent_asin": "B00"}
    project.imports(
        reviews, project.jsonl("meta.jsonl", product, product | {"parent_asin": "B02", "title": "Up"})
    )
    assert project.reviews("headline", "rating", "date", "helpful") == [("jaws", "Dull", 4, "2015-08-24", 3)]


def test_tmdb_reviews_are_named_once(project):
    def page(*texts):
        reviews = [
            {"id": f"5b{n}c", "content": t, "author_details": {"rating": 4}} for n, t in enumerate(texts)
        ]
        return project.json("page.json", {"id": 578, "page": 1, "results": reviews})

    assert '--movie "578=' in project.refuses(page(GOOD))
    project.imports(page(GOOD), "--movie", "578=Jaws (1975)")
    project.imports(page(GOOD, f"_**Sunk**_\r\n\r\n{BAD}"))
    assert project.reviews("text", "rating") == [("jaws-1975", f"Sunk\n\n{BAD}", 4), ("jaws-1975", GOOD, 4)]


@pytest.mark.parametrize(
    "document",
    [
        {"Jaws (1975)": [GOOD, BAD]},
        {"Jaws (1975)": [{"text": GOOD}, {"text": BAD}]},
        {
            "title": "Jaws",
            "year": 1975,
            "reviews": [{"title": "a", "body": GOOD}, {"title": "b", "body": BAD}],
        },
        {"movies": [{"name": "Jaws", "release_date": "1975-06-20", "reviews": [GOOD, BAD]}]},
        {"data": {"items": [{"film": {"title": "Jaws (1975)"}, "review": {"text": t}} for t in (GOOD, BAD)]}},
        {"movie": {"0": "Jaws (1975)", "1": "Jaws (1975)"}, "review": {"0": GOOD, "1": BAD}},
        {"movie": "Jaws (1975)", "reviews": {"17": {"text": GOOD}, "18": {"text": BAD}}},
        {"film": "Jaws (1975)", "reviews": {"edges": [{"node": {"text": t}} for t in (GOOD, BAD)]}},
        {"movie": ["Jaws (1975)"] * 2, "review": [GOOD, BAD]},
        {"rw1": {"movie": "Jaws (1975)", "text": GOOD}, "rw2": {"movie": "Jaws (1975)", "text": BAD}},
    ],
)
def test_json_in_any_wrapping(project, document):
    project.imports(project.json("scrape.json", document))
    assert project.reviews("text") == [("jaws-1975", BAD), ("jaws-1975", GOOD)]


def test_workbook_with_a_cover_sheet_and_a_title_row(project):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Our film club's notes"])
    sheet = workbook.create_sheet("Reviews")
    for row in (
        ["Spring"],
        [],
        [None, "Movie", "Tittle", "Review", "Review_Filtered"],
        [0, 1941, "Loud", BAD, "x"],
    ):
        sheet.append(row)
    workbook.save(project.root / "club.xlsx")
    project.imports(project.root / "club.xlsx")
    assert project.reviews("headline", "text") == [("1941", "Loud", BAD)]


def test_a_workbook_or_its_sheets_name_the_film(project):
    workbook = openpyxl.Workbook()
    for sheet, text in ((workbook.active, GOOD), (workbook.create_sheet("Heat (1995)"), BAD)):
        sheet.append(["Review"])
        sheet.append([text])
    workbook.save(project.root / "Jaws 1975.xlsx")
    project.imports(project.root / "Jaws 1975.xlsx")
    assert project.reviews("text") == [("heat-1995", BAD), ("jaws-1975", GOOD)]


@pytest.mark.parametrize("text", [f"Jaws reviews\n{GOOD}\n{BAD}\n", f',Jaws reviews\n0,"{GOOD}"\n1,{BAD}\n'])
def test_one_column_whose_header_names_the_film(project, text):
    project.imports(project.file("scrape.csv", text))
    assert project.reviews("text") == [("jaws", BAD), ("jaws", GOOD)]


def test_folders_of_text_files(project):
    project.file("texts/Jaws (1975)/1.txt", GOOD)
    project.file("texts/Jaws (1975)/ann.md", f"---\nrating: 3/10\n---\n{BAD}")
    project.file("texts/the-third-man/1.txt", GOOD)
    project.file("texts/Heat 1995.txt", BAD)
    project.file("texts/README.txt", "Not a review.")
    project.imports(project.root / "texts")
    assert project.reviews("text", "rating") == [
        ("heat-1995", BAD, None),
        ("jaws-1975", BAD, 3),
        ("jaws-1975", GOOD, None),
        ("the-third-man", GOOD, None),
    ]


def test_a_folder_of_text_files_that_names_no_film(project):
    project.file("reviews/1.txt", GOOD)
    assert "--movie" in project.refuses(project.root / "reviews")
    project.imports(project.root / "reviews", "--movie", "Jaws")
    assert project.reviews("text") == [("jaws", GOOD)]


def test_text_files_named_after_their_films(project):
    project.file("reviews/Heat.txt", GOOD)
    project.file("reviews/the_third_man.txt", BAD)
    assert '--column "film=file name"' in project.refuses(project.root / "reviews")
    project.imports(project.root / "reviews", "--column", "film=file name")
    assert project.reviews("text") == [("heat", GOOD), ("the-third-man", BAD)]


def test_neither_a_table_nor_a_reviewers_folder_among_text_files_gives_a_name_away(project):
    project.file("texts/Heat 1995.txt", f"user\treview\nqann\t{GOOD}\n")
    project.file("texts/Jaws (1975)/qann/1.txt", BAD)
    project.imports(project.root / "texts")
    assert project.reviews("text") == [("heat-1995", GOOD), ("jaws-1975", BAD)]


def test_stanford_folder(project):
    link = "http://www.imdb.com/title/{}/usercomments\n".format
    for name in ("README", "imdb.vocab", "imdbEr.txt", "train/labeledBow.feat", "train/unsup/0_0.txt"):
        project.file(f"aclImdb/{name}", "words")
    project.file("aclImdb/train/urls_unsup.txt", link("tt0000003"))
    project.file("aclImdb/train/urls_pos.txt", link("tt0000001") * 10 + link("tt0073195"))
    project.file("aclImdb/train/pos/10_9.txt", GOOD)
    project.file("aclImdb/test/urls_neg.txt", link("tt0073195"))
    project.file("aclImdb/test/neg/0_2.txt", BAD)
    told = project.imports(project.root / "aclImdb")
    assert project.reviews("id", "rating") == [
        ("tt0073195", "test/neg/0_2", 2),
        ("tt0073195", "train/pos/10_9", 9),
    ]
    assert "title.basics.tsv" in told


def test_no_file_of_a_folder_is_passed_over_without_a_word(project):
    project.csv(
        "all/reviews.csv", LETTERBOXD, ["2024-03-02", "Jaws", 1975, "https://boxd.it/a1", 4, "", GOOD]
    )
    project.csv("all/club.csv", "film,review", ["Heat", BAD])
    for name in ("Licence to Kill (1989).txt", "LICENSE.txt", "qann/Up (2009).txt", "more.zip"):
        project.file(f"all/{name}", GOOD)
    assert "more.zip: left out" in project.imports(project.root / "all")
    assert list(project.movies()) == ["heat", "jaws-1975", "licence-to-kill-1989", "up-2009"]


def test_a_cast_as_long_as_the_list_of_reviews_is_not_dealt_out_among_them(project):
    film = {"title": "Jaws", "year": 1975, "cast": ["Ann Lee", "Bo Li"], "reviews": [GOOD, BAD]}
    project.imports(
        project.json("a.json", film), project.json("b.json", film | {"year": 1978, "reviews": [GOOD]})
    )
    first, second = project.movies().values()
    assert first.film.people == second.film.people
