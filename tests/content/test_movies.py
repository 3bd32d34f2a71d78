import datetime
import json
import sys

import pytest

from generator.content.movies import movie_folders, read_movie
from generator.errors import InputError
from generator.records import Person, Review
from generator.rulings import Correction
from tests.helpers import write_file, write_movie

MOVIE = """---
title: Jaws
year: 1975
imdb_id: tt0073195
budget: 9 million
people:
  - {name: Robert Shaw, role: actor, character: Quint, aliases: [Bob]}
  - name: John Williams
    role: music
  - {name: Verna Fields, role: technical, character: , note: ""}
corrections:
  - {review: 007, quote: "is  superb", polarity: con}
  - {review: r2, hide: yes}
---
A shark.
"""
ROW = {
    "id": "r1",
    "text": "Tense.<br><br>Shaw is <i>superb</i> &amp; funny.",
    "headline": " Wow\n",
    "rating": 8,
    "date": "23 August 2003",
    "url": "https://example.org/1",
    "source": "Blog",
    "author": "Ann",
    "spoiler": True,
    "helpful": 1200,
    "email": "ann@example.org",
}
REVIEW = Review(
    "r1",
    "Tense.\n\nShaw is superb & funny.",
    "Wow",
    8,
    datetime.date(2003, 8, 23),
    "https://example.org/1",
    "Blog",
    "Ann",
    True,
    1200,
)


def read(tmp_path, movie=MOVIE, rows=(), warn=print):
    write_file(tmp_path / "jaws" / "movie.md", movie)
    lines = rows if isinstance(rows, str) else "".join(json.dumps(row) + "\n" for row in rows)
    write_file(tmp_path / "jaws" / "reviews.jsonl", lines)
    return read_movie(tmp_path / "jaws", warn)


def test_every_field_is_read(tmp_path):
    movie = read(tmp_path, rows=[ROW])
    assert (movie.slug, movie.film.title, movie.year, movie.imdb_id) == ("jaws", "Jaws", 1975, "tt0073195")
    assert movie.film.people == (
        Person("Robert Shaw", "actor", "Quint", ("Bob",)),
        Person("John Williams", "music"),
        Person("Verna Fields", "technical"),
    )
    assert movie.corrections == (
        Correction("007", "is superb", polarity="CON", line=12),
        Correction("r2", hide=True, line=13),
    )
    assert (movie.introduction, movie.reviews) == ("A shark.", (REVIEW,))


@pytest.mark.parametrize(
    "title", ["1941", "No", "On", "Null", "007", "1.10", "2046", "3:10", "1e3", "2012-12-21"]
)
def test_a_title_stays_as_it_was_typed(tmp_path, title):
    assert read(tmp_path, f"---\ntitle: {title}\n---\n").film.title == title


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "  \n"),
        lambda text: text.rstrip(),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n  ", "\n\xa0\xa0"),
        lambda text: text.replace("title", "Title").replace('"text"', '"TEXT "').replace("actor", "Actor"),
    ],
    ids=[
        "byte-order mark",
        "CRLF",
        "trailing spaces",
        "no last line end",
        "CR",
        "no-break spaces",
        "letter case",
    ],
)
def test_files_as_people_save_them(tmp_path, saved):
    rows = f"{json.dumps(ROW)}\n\n{json.dumps({'text': 'Good.'})}\n"
    assert read(tmp_path, saved(MOVIE), saved(rows)) == read(tmp_path, MOVIE, rows)


def test_values_as_spreadsheets_write_them(tmp_path):
    row = ROW | {"rating": "8,0", "spoiler": "TRUE", "helpful": "1,200", "date": "2003-08-23 00:00:00"}
    assert read(tmp_path, rows=[row]).reviews == (REVIEW,)
    empty = {"id": 17.0, "text": "Good.", "rating": float("nan"), "date": "", "url": None, "helpful": "N/A"}
    assert read(tmp_path, rows=[empty]).reviews == (Review("17", "Good."),)


def test_a_line_separator_within_a_text_does_not_end_its_row(tmp_path):
    assert read(tmp_path, rows='{"text": "One.\u2028Two.\x85"}\n').reviews[0].text == "One.\nTwo."


def test_identity_is_never_position(tmp_path):
    rows = [{"text": "Good."}, {"text": "Bad."}, {"text": "Good.", "rating": 9}, {"id": "x", "text": "Odd."}]
    reviews = read(tmp_path, rows=rows).reviews
    assert reviews == read(tmp_path, rows=rows[::-1]).reviews
    assert {review.text: review.rating for review in reviews} == {"Good.": 9, "Bad.": None, "Odd.": None}


def test_a_typed_review(tmp_path):
    write_file(tmp_path / "jaws/reviews/mine.md", "---\nid: 007\nrating: 4/5\ndate: 2003-08-23\n---\nGood.\n")
    write_file(tmp_path / "jaws/reviews/.DS_Store", "")
    assert read(tmp_path).reviews == (Review("007", "Good.", rating=8, date=datetime.date(2003, 8, 23)),)


def test_other_dates_of_the_file_settle_day_and_month(tmp_path):
    rows = [{"id": "a", "text": "A.", "date": "01/02/2024"}, {"id": "b", "text": "B.", "date": "23/08/2003"}]
    assert read(tmp_path, rows=rows).reviews[0].date == datetime.date(2024, 2, 1)


@pytest.mark.parametrize("url", ["javascript:alert(1)", "data:text/html,x", "//example.org", "/a", "http://"])
def test_a_link_that_is_not_to_the_web_is_dropped_with_a_warning(tmp_path, url):
    warnings = []
    assert read(tmp_path, rows=[{"text": "Good.", "url": url}], warn=warnings.append).reviews[0].url == ""
    assert [warning.line for warning in warnings] == [1]


def test_an_empty_review_is_dropped_with_a_warning(tmp_path):
    warnings = []
    assert len(read(tmp_path, rows=[{"text": "Good."}, {"text": "<br> "}], warn=warnings.append).reviews) == 1
    assert [warning.line for warning in warnings] == [2]


@pytest.mark.parametrize(
    ("front_matter", "line", "cause"),
    [
        ("year: 1975", 2, "no title"),
        ("year: 1975\ntitle: #Alive", 3, "no title"),
        ("year: 1975\ntitle: Alien: Covenant", 3, "broken YAML"),
        ('year: 1975\ntitle: "Jaws\nimdb_id: tt1', 3, "broken YAML"),
        ("title: !Women Art Revolution", 2, "leading !"),
        ("year: 1935\ntitle: Public Hero #1", 3, "for a comment"),
        ("title: Aé\npeople:\n- {name: Robert Downey, Jr., role: actor}", 4, "comma cuts"),
        ("title: A\ncorrections:\n- {review: r1, hide: true, quote: good, very good}", 4, "comma cuts"),
        ("title: &Juliet", 2, "no title"),
        ("title: [REC]", 2, "put it in quotes"),
        ("title:Jaws", 2, "colon, space"),
        ("title: A\ntitle: B", 3, "given twice"),
        ("title: A\nyear: soon", 3, "whole number"),
        ("title: A\npeople: [Robert Shaw]", 3, "list of entries"),
        (
            "title: A\npeople:\n- {name: B, role: actor}\n- {name: C, role: gaffer}",
            5,
            'unknown role "gaffer"',
        ),
        ("title: A\npeople:\n- {role: actor}", 4, 'no "name"'),
        ("title: A\ncorrections:\n- {review: r1, qoute: good, hide: true}", 4, 'no key "qoute"'),
        ("title: A\ncorrections:\n- {review: r1, quote: '', hide: true}", 4, 'needs a "quote"'),
        ("title: A\ncorrections:\n- {review: r1, quote: good}", 4, "needs either"),
        ("title: A\ncorrections:\n- {review: r1, quote: good, class: XY}", 4, "unknown class"),
        ("title: A\n\x07", 3, "control character"),
    ],
)
def test_a_bad_movie_file_is_refused_with_its_line(tmp_path, front_matter, line, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        read(tmp_path, f"---\n{front_matter}\n---\n")
    assert (refusal.value.path.name, refusal.value.line) == ("movie.md", line)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ('{"text": "Cut off', "broken JSON"),
        ('["Good."]', "not a review"),
        ('{"review": "Good."}', 'no "text"'),
        ('{"text": ["Good."]}', "must be text"),
        ('{"id": "a", "text": "Another."}', "another text at reviews.jsonl:1"),
        ('{"text": "Good.", "rating": 11}', "between 0 and 10"),
        ('{"text": "Good.", "date": "01/02/2024"}', "day or its month"),
        ('{"text": "Good.", "spoiler": "maybe"}', "true or false"),
        (json.dumps({"text": "word " * 200_000}), "1,000,000 characters, and the limit is 500,000"),
        ("x" * 9_000_000, "the line is over"),
        ("[" * 100_000, "not a review"),
        (b'{"text": "Am\xe9lie"}', "not UTF-8"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_row_is_refused_with_its_line(tmp_path, row, cause):
    folder = write_movie(tmp_path, title="Jaws")
    write_file(
        folder / "reviews.jsonl",
        b'{"id": "a", "text": "Good."}\n\n' + (row.encode() if isinstance(row, str) else row),
    )
    with pytest.raises(InputError, match=cause) as refusal:
        read_movie(folder)
    assert (refusal.value.path.name, refusal.value.line) == ("reviews.jsonl", 3)


def test_aliases_cannot_multiply_the_work(tmp_path):
    levels = "".join(f"l{n + 1}: &l{n + 1} [{', '.join([f'*l{n}'] * 9)}]\n" for n in range(30))
    assert read(tmp_path, f"---\nl0: &l0 [x]\n{levels}title: Jaws\n---\n").film.title == "Jaws"


def test_a_poster_is_found_but_never_through_a_link(tmp_path):
    poster = write_file(tmp_path / "jaws" / "Poster.JPG", b"image")
    assert read(tmp_path).poster == poster
    poster.unlink()
    poster.symlink_to(write_file(tmp_path / "secret", "key"))
    with pytest.raises(InputError, match="not a link"):
        read(tmp_path)


@pytest.mark.parametrize(
    "stray",
    [
        "a.csv",
        "movies/a.xlsx",
        "movies/a.md",
        "movies/jaws/a.csv",
        "movies/jaws/reviews.txt",
        "movies/jaws/reviews/a.txt",
    ],
)
def test_reviews_that_would_not_be_read_are_refused(tmp_path, stray):
    write_movie(tmp_path / "movies" / "jaws", title="Jaws")
    write_file(tmp_path / stray, "text\nGood.\n")
    with pytest.raises(InputError) as refusal:
        list(map(read_movie, movie_folders(tmp_path)))
    assert refusal.value.path == tmp_path / stray


@pytest.mark.parametrize("name", ["...And Justice for All", "con", "Alien: Covenant", "JAWS"])
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can hold these names")
def test_a_folder_that_cannot_be_published_everywhere_is_refused(tmp_path, name):
    write_movie(tmp_path / "movies" / "jaws", title="Jaws")
    write_movie(tmp_path / "movies" / name, title="Another")
    with pytest.raises(InputError, match="Rename"):
        movie_folders(tmp_path)


def test_litter_is_ignored_but_no_film(tmp_path):
    for path in ("#Alive/movie.md", "#movie.md#", "movie.md~", ".DS_Store", "__MACOSX/a", "README.md"):
        write_file(tmp_path / "movies" / path, "")
    assert movie_folders(tmp_path) == [tmp_path / "movies" / "#Alive"]
