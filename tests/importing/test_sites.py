"""What each known site's columns mean, and diaries. Every review here is made up."""

import datetime
import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.importing.test_exports import BAD, GOOD, LETTERBOXD

FEED = """<?xml version='1.0' encoding='utf-8'?>
<rss xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:letterboxd="https://letterboxd.com"><channel>{}</channel></rss>"""
ITEM = """<item><title>Jaws, 1975 - ★★★★</title><link>https://letterboxd.com/qann/film/jaws/{0}/</link>
<guid>letterboxd-review-23614440{0}</guid><pubDate>Mon, 1{0} Feb 2022 01:05:19 +1300</pubDate>
<letterboxd:watchedDate>2022-02-0{0}</letterboxd:watchedDate><letterboxd:filmTitle>Jaws</letterboxd:filmTitle>
<letterboxd:filmYear>1975</letterboxd:filmYear><letterboxd:memberRating>4.0</letterboxd:memberRating>
<description><![CDATA[ <p><img src="a.jpg"/></p> {1} ]]></description><dc:creator>qann</dc:creator></item>"""


def test_letterboxds_diary_keeps_rewatches_tags_and_films_that_were_only_rated(project):
    first = ["2024-03-02", "Jaws", 1975, "https://boxd.it/a1", 4, "", GOOD, "cinema, 35mm", "2024-03-01"]
    again = ["2025-03-02", "Jaws", 1975, "https://boxd.it/a2", 5, "Yes", "", "2025-03-01"]
    project.csv("export/reviews.csv", LETTERBOXD, first)
    project.csv("export/Diary.csv", LETTERBOXD.replace("Review,", "").upper(), first[:6] + first[7:], again)
    rated = (
        ["2023-01-01", *film, "https://boxd.it/f" + film[0], 3] for film in (["Jaws", 1975], ["Up", 2009])
    )
    project.csv("export/ratings.csv", "Date,Name,Year,Letterboxd URI,Rating", *rated)
    assert project.imports(project.root / "export").startswith(
        f"{project.root / 'export/reviews.csv'} does not mark private"
    )
    assert project.reviews("text", "rating", "watched", "tags") == [
        ("jaws-1975", "", 10, datetime.date(2025, 3, 1), ()),
        ("jaws-1975", GOOD, 8, datetime.date(2024, 3, 1), ("cinema", "35mm")),
        ("up-2009", "", 6, None, ()),
    ]
    project.csv("export/reviews.csv", LETTERBOXD, first, [*again[:6], BAD, *again[6:]])
    assert "0 added, 1 updated, 2 already there" in project.imports(project.root / "export")
    assert "0 added, 0 updated, 2 already there" in project.imports(project.root / "export/Diary.csv")


def test_two_diarists_who_rate_a_film_alike_are_two(project):
    for name in ("ann", "bob"):
        project.csv(
            f"{name}/ratings.csv",
            "Date,Name,Year,Letterboxd URI,Rating",
            ["2023-01-01", "Up", 2009, "https://boxd.it/f", 3],
        )
        project.csv(f"{name}/profile.csv", "Username,Email Address", [name, f"{name}@example.org"])
        project.imports(project.root / name)
    assert project.reviews("rating") == [("up-2009", 6)] * 2


@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_letterboxds_feed(project, saved):
    review = f"<p><em>This review may contain spoilers.</em></p> <p>{GOOD}</p>"
    items = ITEM.format(1, review) + ITEM.format(2, "<p>Watched on Wednesday February 2, 2022.</p>")
    project.imports(project.file("rss.xml", saved(FEED.format(items))))
    assert project.reviews("headline", "text", "rating", "date", "spoiler", "url") == [
        ("jaws-1975", "", "", 8, "2022-02-12", False, ""),
        ("jaws-1975", "", GOOD, 8, "2022-02-11", True, ""),
    ]


def test_sqlite_with_tables_of_films_and_of_members(project):
    with closing(sqlite3.connect(project.root / "club.db")) as database:
        database.executescript(
            """CREATE TABLE users AS SELECT 1 id, 'qann' name;
            CREATE TABLE movies AS SELECT 1 id, 'Jaws' title, 1975 year;
            CREATE TABLE reviews AS SELECT 1 movie_id, 1 user_id, 'Fine.' text, 'rotten' rating;"""
        )
    project.imports(project.root / "club.db")
    assert project.reviews("text", "liked", "critic") == [("jaws-1975", "Fine.", False, True)]


def test_fresh_and_rotten_are_the_critics_verdict(project):
    header = "rotten_tomatoes_link,critic_name,top_critic,review_type,review_score,review_content"
    rows = [["m/jaws_1975", "A", True, "Rotten", "", BAD], ["m/jaws_1975", "B", False, "Fresh", "2/5", GOOD]]
    project.imports(project.csv("a.csv", header, *rows))
    assert project.reviews("liked", "rating", "critic") == [
        ("jaws-1975", False, None, True),
        ("jaws-1975", True, 4, True),
    ]


def test_a_whole_file_can_be_labelled_also_afterwards(project):
    export = project.csv("Jaws 1975.csv", "review,thumb,site", [BAD, "down", "web"], [GOOD, "👍", "web"])
    project.imports(export)
    assert "2 updated" in project.imports(export, "--source", "The Post", "--critics")
    assert project.reviews("liked", "source", "critic") == [
        ("jaws-1975", liked, "The Post", True) for liked in (False, True)
    ]


def test_doubans_rating_is_the_sites_average(project):
    rows = [[1001, "Jaws", "https://movie.douban.com/subject/1001/", 8.8, 1, BAD, "2024-06-24 19:00:14"]]
    project.imports(project.csv("a.csv", "id,title,url,rating,star,comment,star_time", *rows))
    assert project.reviews("rating", "date") == [("jaws", 2, "2024-06-24")]


def test_two_columns_of_ratings_are_asked_about(project):
    export = project.csv("a.csv", "movie,rating,score,review", ["Jaws", 8.8, 3, BAD], ["Up", 4.1, 9, GOOD])
    assert '--column "rating=score"' in project.refuses(export)


def test_marks_that_may_be_averages_are_asked_about(project):
    export = project.csv("a.csv", "movie,rating,review", ["Jaws", 8.3, BAD], ["Up", 7.9, GOOD])
    assert "or the film's average" in project.refuses(export)


@pytest.mark.parametrize("mark", [{"subreddit": "movies"}, {"permalink": "/r/movies/comments/a/"}])
def test_reddits_score_is_no_rating(project, mark):
    row = {
        "author": "qann",
        "body": f"**{GOOD}**",
        "score": 7,
        "created_utc": 1700000000,
    }
    project.imports(project.json("Jaws 1975.json", [row | mark]))
    assert project.reviews("text", "rating", "helpful", "date") == [
        ("jaws-1975", GOOD, None, 7, "2023-11-14")
    ]


def test_trakts_comments(project):
    comment = {"id": 597, "comment": GOOD, "spoiler": True, "created_at": "2021-03-04T10:00:00.000Z"}
    film = {"title": "Jaws", "year": 1975, "ids": {"trakt": 1, "imdb": "tt0073195"}}
    project.imports(
        project.json("a.json", [{"movie": film, "comment": comment | {"likes": 2, "user_rating": 3}}])
    )
    assert project.reviews("rating", "date", "spoiler") == [("jaws-1975", 3, "2021-03-04", True)]
    assert project.movies()["jaws-1975"].imdb_id == "tt0073195"


@pytest.mark.parametrize("marks", [(9, 3), (90, 30)])
def test_criticker(project, marks):
    rows = (
        [mark, title, 1975, "Jun 21 2014, 22:06", "Fine."]
        for mark, title in zip(marks, ("Jaws", "Up"), strict=True)
    )
    project.imports(project.csv("a.csv", "Score, Film Name, Year, Date Rated, Mini Review", *rows))
    assert project.reviews("rating", "date") == [("jaws-1975", 9, "2014-06-21"), ("up-1975", 3, "2014-06-21")]


@pytest.mark.parametrize("header", ["Const,Your Rating", "imdb_id,rating"])
def test_a_title_beside_an_original_title_is_the_film(project, header):
    project.imports(
        project.csv(
            "a.csv",
            f"{header},Title,Original Title,Year,Review",
            ["tt9000001", 9, "The Worst Film", "Le pire", 2011, GOOD],
        )
    )
    assert project.reviews("headline") == [("the-worst-film-2011", "")]


def test_a_year_of_two_digits_is_not_in_the_future(project):
    project.imports(project.csv("Jaws 1950.csv", "review,date", [BAD, "12/31/69"], [GOOD, "1/2/70"]))
    assert project.reviews("date") == [("jaws-1950", "1969-12-31"), ("jaws-1950", "1970-01-02")]


def test_marks_of_spoilers_and_quotations_reach_the_build(project):
    texts = [
        "A >!b!<",
        "B ||b||",
        "C [spoiler]b[/spoiler]",
        "D <spoiler>b</spoiler>",
        "<blockquote>E</blockquote> b",
    ]
    project.imports(project.csv("Jaws 1975.csv", "review", *([text] for text in texts)))
    assert [row[1:] for row in project.reviews("text", "marked_spoilers", "quotations")] == [
        *((f"{letter} b", ((2, 3),), ()) for letter in "ABCD"),
        ("E\n\nb", (), ((0, 1),)),
    ]


@pytest.mark.parametrize("kind", ["zip", "gztar", "xztar", "bztar"])
def test_a_corrupt_archive_gets_a_message(project, kind):
    noise = random.Random(0)
    project.csv("export/Jaws 1975.csv", "review", *([f"No. {noise.random()}"] for _ in range(500)))
    archive = project.root / shutil.make_archive(project.root / "export", kind, project.root / "export")
    data = archive.read_bytes()
    for damaged in (data[:1000], data[:1000] + bytes(50) + data[1050:]):
        archive.write_bytes(damaged)
        assert "cannot be unpacked" in project.refuses(archive)


@pytest.mark.parametrize(
    ("name", "message"), [("a.db", "cannot be read as SQLite"), ("a.xml", "a.xml:1: broken XML")]
)
def test_a_file_that_is_not_what_it_is_called(project, name, message):
    assert message in project.refuses(project.file(name, "movie,review\nJaws,Fine.\n"))


def test_a_feeds_excerpt_does_not_replace_its_text(project):
    item = (
        f"<item><title>Jaws (1975)</title><c:encoded>{GOOD}</c:encoded><e:encoded>Short.</e:encoded></item>"
    )
    project.imports(project.file("a.xml", f'<rss xmlns:c="content" xmlns:e="excerpt">{item}</rss>'))
    assert project.reviews("text") == [("jaws-1975", GOOD)]


def test_one_odd_verdict_leaves_the_others(project):
    project.imports(
        project.csv("Jaws 1975.csv", "review,verdict", ["A", "Fresh"], ["B", "Mixed"], ["C", "Rotten"])
    )
    assert [liked for _, liked in project.reviews("liked")] == [True, None, False]


def test_a_user_score_on_one_review_a_film_may_be_an_average(project):
    export = project.csv("a.csv", "movie,user_score,review", ["Jaws", 90, BAD], ["Up", 94, GOOD])
    assert "or the film's average" in project.refuses(export)


def test_a_date_in_the_future_is_left_out(project):
    assert "in the future" in project.imports(
        project.csv("Jaws 1975.csv", "review,date", [BAD, "2169-01-01"])
    )
    assert project.reviews("date") == [("jaws-1975", "None")]
