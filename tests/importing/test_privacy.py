"""Names, addresses and unpublished entries stay out."""

import re
import sqlite3
from contextlib import closing

import pytest

from tests.helpers import write_movie

TEXT = "The acting is superb, and the music is wonderful."


def stored(project):
    return b" ".join(project.snapshot().values()).decode().lower()


@pytest.mark.parametrize(
    ("header", "value"),
    [
        *(("review_id", value) for value in ("zeldaquux_1999", "zelda.quux-17", "zq@example.org")),
        *(("url", f"https://{link}") for link in ("example.org/zelda-quux/1", "zeldaquux.example.org/1")),
        *(
            ("url", f"https://example.org/{path}")
            for path in ("?by=Zelda%20Quux", "zquux/1", "?u=quuxz", "?m=zq%40example.org")
        ),
        *(("source", value) for value in ("Zelda Quux", "QUUX on film", "Zélda Quux's blog")),
        *(
            ("headline", value)
            for value in (
                "Review by ZeldaQuux",
                "Zelda Quux's review",
                "Teeth! - Zelda",
                "Zelda's take",
                "Quux on Jaws",
            )
        ),
        ("tags", "horror, zelda quux"),
    ],
)
def test_a_name_stays_out_of_every_field_in_any_spelling(project, header, value):
    project.imports(project.csv("Jaws 1975.csv", f"reviewer,{header},review", ["Zelda Quux", value, TEXT]))
    assert not re.search("zelda|zélda|quux|zq|review", stored(project))
    assert project.reviews("text") == [("jaws-1975", TEXT)]


@pytest.mark.parametrize(
    ("name", "written", "text"),
    [
        ("zeldaquux", f"{TEXT} -- zeldaquux", TEXT),
        ("zelda_quux", f"{TEXT}\n\nCheers,\nZelda", TEXT),
        ("Zelda Quux", f"{TEXT} —Zelda Q.", TEXT),
        ("Ann", f"{TEXT} - Ann", TEXT),
        ("Zoë Ng", f"{TEXT} – Z. Ng", TEXT),
        ("Ann", f"By Ann\n\n{TEXT}", TEXT),
        ("Christopher", "Christopher Lee steals it.", "Christopher Lee steals it."),
        ("zeldaquux", f"Zelda Quux here. {TEXT}", f"[name] here. {TEXT}"),
        ("Zelda Quux", f"{TEXT} Write to zq@example.org.", f"{TEXT} Write to [address removed]."),
        ("Quint", "Quint steals it, as Quint would.", "Quint steals it, as Quint would."),
        ("qann (United States)", "Set in the United States.", "Set in the United States."),
        ("welles77", "Welles steals it.", "Welles steals it."),
        ("TheZither", "I hum the zither tune.", "I hum the zither tune."),
        ("great movie", "A great movie about teeth.", "A great movie about teeth."),
        ("The Third Man", "The Third Man is perfect.", "The Third Man is perfect."),
        ("Ann Welles", "Nobody is better than Welles.", "Nobody is better than Welles."),
    ],
)
def test_a_signature_goes_and_the_review_stays(project, name, written, text):
    project.imports(project.csv("The Third Man 1949.csv", "username,review", [name, written]))
    assert project.reviews("text") == [("the-third-man-1949", text)]


@pytest.mark.parametrize(
    ("name", "path"), [("Bo Li", "bo-li"), ("José Müller", "mueller"), ("Will Hunt", "will")]
)
def test_a_link_with_a_short_foreign_or_ordinary_name(project, name, path):
    project.imports(
        project.csv("Jaws 1975.csv", "Your name,url,review", [name, f"https://example.org/{path}/1", TEXT])
    )
    assert project.reviews("url") == [("jaws-1975", "")]


def test_members_who_speak_of_each_other(project):
    rows = [["zeldaquux", TEXT], ["marvin77", "I agree with @zeldaquux."]]
    project.imports(project.csv("Jaws 1975.csv", "username,review", *rows))
    assert project.reviews("text")[0] == ("jaws-1975", "I agree with [name].")


def test_a_reviewer_named_after_a_character_does_not_take_that_name_from_all_reviews(project):
    rows = ([name, f"Harry Lime is a joy, no. {n}."] for n, name in enumerate(["Harry Lime", "a", "b", "c"]))
    project.imports(project.csv("The Third Man 1949.csv", "username,review", *rows))
    assert stored(project).count("harry lime") == 4


@pytest.mark.parametrize(
    "document",
    [
        [{"Submitted by": "Zelda Quux", "review": f"Zelda Quux here. {TEXT}"}],
        [{"first_name": "Zelda", "last_name": "Quux", "review": f"Zelda Quux here. {TEXT}"}],
        {"user": "zeldaquux", "reviews": [{"text": f"Zelda Quux here. {TEXT}"}]},
        {"name": "Jaws", "reviews": [{"name": "Zelda Quux", "text": f"Zelda Quux here. {TEXT}"}]},
    ],
)
def test_a_name_is_known_wherever_the_export_gives_it(project, document):
    project.imports(project.json("Jaws 1975.json", document))
    assert project.reviews("text") == [("jaws-1975", f"[name] here. {TEXT}")]


def test_importing_again_takes_a_name_out_of_an_id_and_its_corrections_follow(project):
    stored_review, hidden = {"id": "zelda-quux-1", "text": TEXT}, {"review": "zelda-quux-1", "hide": True}
    write_movie(
        project.content / "movies/jaws", [stored_review], title="Jaws", year=1975, corrections=[hidden]
    )
    export = project.csv("Jaws 1975.csv", "user,review_id,review", ["Zelda Quux", "zelda-quux-1", TEXT])
    assert "1 review got a new id" in project.imports(export)
    movie = project.movies()["jaws"]
    assert "quux" not in stored(project)
    assert [correction.review for correction in movie.corrections] == [review.id for review in movie.reviews]
    assert "1 already there" in project.imports(export)


@pytest.mark.parametrize(
    "records",
    [
        [*[{"text": TEXT}] * 1001, {"text": "Secret.", "draft": True}],
        [{"text": TEXT}, {"text": "Secret.", "meta": {"draft": True}}],
        [{"reviews": [TEXT]}, {"reviews": ["Secret."], "private": True}],
    ],
)
def test_a_mark_of_privacy_counts_wherever_json_has_it(project, records):
    project.imports(project.json("Jaws 1975.json", records))
    assert project.reviews("text") == [("jaws-1975", TEXT)]


@pytest.mark.parametrize(
    "mark",
    [
        "state: draft",
        "password: x",
        "expiryDate: 2020-01-01",
        "publishDate: May 3, 2099",
        "publishDate: 2999-01-01",
        "build: {render: never}",
    ],
)
def test_a_post_that_its_blog_withholds(project, mark):
    for name, front, text in (("a", "", TEXT), ("b", mark, "Secret.")):
        project.file(f"blog/{name}.md", f"---\ntitle: Jaws (1975)\ndate: 2019-01-01\n{front}\n---\n{text}")
    project.imports(project.root / "blog")
    assert project.reviews("text") == [("jaws-1975", TEXT)]


def test_each_of_a_writers_names_counts(project):
    row = {"author": "Z. Q.", "author_details": {"username": "zeldaquux"}, "content": TEXT}
    project.imports(project.json("Jaws 1975.json", [row | {"url": "https://example.org/zeldaquux/1"}]))
    assert "quux" not in stored(project)


def test_authors_keeps_names_and_never_an_address(project):
    rows = [["Zelda Quux", f"{TEXT} -- Zelda"], ["mp@example.org", "Mail mp@example.org now."]]
    project.imports(project.csv("Jaws 1975.csv", "author,review", *rows), "--authors")
    assert project.reviews("author", "text") == [
        ("jaws-1975", "", "Mail [address removed] now."),
        ("jaws-1975", "Zelda Quux", f"{TEXT} -- Zelda"),
    ]


def test_importing_again_takes_out_a_name_that_was_stored(project):
    signed, link = f"{TEXT} -- zeldaquux", "https://example.org/zelda-quux"
    write_movie(
        project.content / "movies/jaws", [{"id": "a", "text": signed, "url": link}], title="Jaws", year=1975
    )
    assert "0 added, 1 updated" in project.imports(
        project.csv("Jaws 1975.csv", "user,url,review", ["zeldaquux", link, signed])
    )
    assert project.reviews("id", "text", "url") == [("jaws", "a", TEXT, "")]


@pytest.mark.parametrize(
    ("header", "public", "private"),
    [
        ("published", "TRUE", "FALSE"),
        ("is_private", 0, 1),
        ("status", "publish", "Draft"),
        ("moderation_status", "approved", "rejected"),
        ("approved", 1, 0),
        ("visibility", "Public", "Close friends"),
        ("private", "public", "x"),
        ("published", "", "draft"),
        ("Can we publish this?", "Yes", "No"),
        ("removed_by_category", "", "moderator"),
        ("deleted_at", "", "2024-01-01"),
    ],
)
def test_unpublished_rows_are_skipped_and_counted(project, header, public, private):
    told = project.imports(
        project.csv("Jaws 1975.csv", f"review,{header}", [TEXT, public], ["Secret.", private])
    )
    assert project.reviews("text", "date") == [("jaws-1975", TEXT, "None")]
    assert "1 skipped: a draft, or private or deleted (line 3)" in told


def test_a_folder_of_deleted_entries_is_never_read(project):
    project.csv("export/reviews.csv", "movie,review", ["Jaws", TEXT])
    deleted = project.csv("export/Deleted/reviews.csv", "movie,review", ["Up", "Secret."])
    project.imports(project.root / "export")
    assert "never read" in project.refuses(deleted)
    assert project.reviews("text") == [("jaws", TEXT)]


def test_escape_sequences_do_not_reach_the_terminal(project):
    told = project.imports(
        project.csv("a.csv", "film,review,x\x1b]0;T\x07", ["Red\x1b[2J Meadow", TEXT, "q"])
    )
    assert "Meadow" in told
    assert not {"\x1b", "\x07"} & set(told)


@pytest.mark.parametrize(
    ("header", "names", "written"),
    [
        ("reviewer", ["Zelda Quux <zq@example.org>"], f"Zelda Quux here. {TEXT}"),
        ("reviewer", ["zq@example.org (Zelda Quux)"], f"{TEXT} -- Zelda Quux"),
        ("reviewer", ['Zelda Quux "film nut"'], f"Zelda Quux here. {TEXT}"),
        ("reviewer", ["Dr. Zelda van Quux"], f"{TEXT}\n\nZelda van Quux, Leeds"),
        ("reviewer", ["Zelda Quux"], f"{TEXT}\n\nZelda\nSent from my phone"),
        ("reviewer", ["Zelda Quux"], f"{TEXT} *Zelda*"),
        ("reviewer", ["Ann"], f"{TEXT} zelda&#64;example.org"),
        ("username,name", ["z77", "Zelda Quux"], f"{TEXT} -- Zelda Quux"),
        *((header, ["Zelda"], f"{TEXT} -- Zelda") for header in ("By", "Name of reviewer", "Guest")),
    ],
)
def test_names_and_signatures_as_forms_and_letters_have_them(project, header, names, written):
    project.imports(project.csv("a.csv", f"film,{header},review", ["Jaws", *names, written]))
    assert not re.search("zelda|quux", stored(project))
    assert TEXT.lower() in stored(project)


def test_an_address_becomes_no_film_and_no_director(project):
    rows = [["Jaws", "pv@example.org", TEXT], ["zq@example.org", "", TEXT]]
    assert "1 skipped: no film named" in project.imports(project.csv("a.csv", "film,director,review", *rows))
    assert "@" not in stored(project)


def test_keys_that_only_late_records_have_count_too(project):
    late = {"text": "Sharp. -- Zelda Quux", "author": "Zelda Quux", "rating": "8/10"}
    project.imports(project.json("Jaws 1975.json", [*[{"text": TEXT}] * 1001, late]))
    assert project.reviews("text", "rating") == [("jaws-1975", "Sharp.", 8), ("jaws-1975", TEXT, None)]


def test_a_database_keeps_names_and_drafts_in_tables_of_their_own(project):
    with closing(sqlite3.connect(project.root / "club.db")) as database:
        database.executescript(
            """CREATE TABLE members AS SELECT 1 id, 'Zelda Quux' name;
            CREATE TABLE reviews AS SELECT 'Jaws' film, 1 member_id, 'Sharp. - Zelda Quux' review;
            CREATE TABLE drafts AS SELECT 'Up' film, 'Secret.' review;"""
        )
    project.imports(project.root / "club.db")
    assert project.reviews("text") == [("jaws", "Sharp.")]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("deleted_reviews.csv", "film,review\nUp,Secret.\n"),
        ("Drafts.json", '[{"film": "Up", "review": "Secret."}]'),
        ("Up (2009)/a.md", "---\ndate: 2199-01-01\n---\nSecret."),
        ("Up (2009)/a.md", "---\npassword: x\n---\nSecret."),
    ],
)
def test_an_unpublished_file_among_others(project, name, text):
    project.csv("export/reviews.csv", "film,review", ["Jaws", TEXT])
    project.file(f"export/{name}", text)
    project.imports(project.root / "export")
    assert project.reviews("text") == [("jaws", TEXT)]
