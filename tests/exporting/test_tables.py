"""The tables against the pages, on reviews whose pairs and reasons are written out."""

import csv
import re
from collections import Counter

import pandas
import pytest

from generator.content.settings import Settings
from generator.errors import InputError
from generator.exporting.csv_files import COLUMNS, as_lines, write_tables
from generator.exporting.tabulate import tabulate
from generator.rulings import Correction
from tests.links import Page
from tests.specimens import crowd, film, render, review

FOLDER = "movies/the-lighthouse/"
CROWD = film(
    *crowd(40),
    review("both", "PAC+Tom_Reed | [Reed] acts {well}.", "PDR-Tom_Reed | [Reed] directs {badly}."),
    review("twice", "MS+ MS+ | The [score] is {lush} and the [songs] are {sweet}."),
    review("mute", rating=2),
    review("foreign", "Muy aburrida.", english=False, rating=1),
)


def tables(specimen, **settings):
    return tabulate(*specimen, Settings(**settings))


def written(folder, specimen, **settings):
    tables(specimen, **settings).write(folder)
    files = {name: (folder / f"{name}.csv").read_bytes().decode("utf-8-sig") for name in COLUMNS}
    return {name: list(csv.DictReader(text.splitlines(keepends=True))) for name, text in files.items()}


def test_every_count_on_the_page_is_in_the_tables():
    found, site = tables(CROWD), render(CROWD)
    numbers = {f"reviews.html#{side}": getattr(found.films[0], side) for side in ("pro", "con", "neu")}
    for row in found.topics:
        page = row.page.removeprefix(FOLDER)
        numbers[f"{page}#reviews"] = row.reviews
        numbers |= {f"{page}#{side}": getattr(row, f"{side}_sentences") for side in ("pro", "con", "neu")}
    counts = Page(site[f"{FOLDER}index.html"].decode()).counts
    assert len(counts) > 30
    for url, label in counts:
        assert numbers[url] == int(re.findall(r"\d+", label)[-1]), url
    assert found.films[0].summary in " ".join(Page(site[f"{FOLDER}index.html"].decode()).text.split())


def test_the_rows_add_up_to_the_totals():
    found = tables(CROWD)
    (head,), verdicts = found.films, Counter(row.verdict for row in found.reviews)
    assert (head.pro, head.con, head.neu) == (verdicts["PRO"], verdicts["CON"], verdicts["NEU"])
    assert Counter(row.status for row in found.reviews) == {
        "read": head.read,
        "rating only": 1,
        "not English": 1,
    }
    kinds = Counter(row.kind for row in found.topics)
    assert kinds["person in all jobs"] == 1 and kinds["reason of a person"]
    assert len({row.topic for row in found.topics}) == len(found.topics)
    for topic in found.topics:
        if topic.kind in ("class", "person"):
            rows = [row for row in found.evidence if row.feature_class == topic.feature_class]
            own = {
                (r.review, r.position) for r in rows if r.polarity == "PRO" and topic.person in ("", r.person)
            }
            assert len(own) == topic.pro_sentences
        elif topic.reason:
            rows = [row for row in found.reasons if row.reason == topic.reason and topic.person in row.people]
            assert len({row.review for row in rows}) == topic.reviews


def test_every_address_is_a_page_of_the_site():
    found, site = tables(CROWD, base_url="https://films.example/"), render(CROWD)
    for row in (row for rows in vars(found).values() for row in rows):
        path, _, anchor = row.page.removeprefix("https://films.example/").partition("#")
        assert path in site
        assert not anchor or f'id="{anchor}"'.encode() in site[path]


def test_excerpts_authors_and_hidden_reviews_are_obeyed(tmp_path):
    shy = review(
        "shy",
        "OA+ =moving *0.9 | It is {moving} from first to last.",
        "ST- =slow *0.1 | The [secret] is {secret}.",
        "A secret aside.",
        headline="Secret headline",
        author="Secret Name",
    )
    hidden = review("gone", "OA- | A {secret} shame.")
    specimen = film(shy, hidden, corrections=(Correction("gone", hide=True),))
    rows = written(tmp_path, specimen, excerpts=1)
    assert "secret" not in str(rows).lower()
    assert [row["text"] for row in rows["reviews"]] == ["It is moving from first to last."]
    assert [(row["reason"], bool(row["sentence"])) for row in rows["reasons"]] == [
        ("moving", True),
        ("slow", False),
    ]
    (whole,) = written(tmp_path, specimen, authors=True)["reviews"]
    assert (whole["author"], whole["headline"]) == ("Secret Name", "Secret headline")


@pytest.mark.parametrize("start", ["=", "+", "-", "@", "＝"])
def test_no_cell_is_a_formula_and_the_tables_still_join(tmp_path, start):
    text = f"{start}SUM(A1)"
    specimen = film(review(text, f"OA+ =funny | {{{text}}} fun.", source=text, tags=(text,)), title=text)
    rows = written(tmp_path, specimen)
    assert not [
        cell for table in rows.values() for row in table for cell in row.values() if cell[:1] == start
    ]
    assert rows["reviews"][0]["review"] == rows["evidence"][0]["review"] == f"'{text}"


def test_a_text_longer_than_a_cell_of_excel_is_cut(tmp_path):
    (row,) = written(tmp_path, film(review("long", "😀" * 20_000)))["reviews"]
    assert row["text"] == "😀" * 16_383 + "…"


def test_pandas_reads_the_files_as_it_reads_the_rows(tmp_path):
    found = tables(CROWD)
    found.write(tmp_path)
    for name, rows in vars(found).items():
        read, direct = pandas.read_csv(tmp_path / f"{name}.csv"), pandas.DataFrame(rows)
        assert list(read.columns) == list(direct.columns)
        assert len(read) == len(direct)
    evidence = pandas.read_csv(tmp_path / "evidence.csv", parse_dates=["date"])
    assert [evidence[name].dtype.kind for name in ("position", "rating", "spoiler", "date")] == list("ifbM")
    assert "Zoë Brandão" in set(evidence.person)
    assert "<" not in repr(found.evidence + found.reasons + found.topics + found.reviews)


def test_someone_elses_file_is_never_replaced(tmp_path):
    (tmp_path / "reviews.csv").write_text("movie,review\nJaws,Superb.\n")
    with pytest.raises(InputError, match=r"reviews\.csv: is not a table as sitegen wrote it"):
        tables(CROWD).write(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["reviews.csv"]


def test_the_folder_may_start_at_home_but_not_at_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    found = tables(film(review("a", "Fine.")))
    found.write("~/tables")
    with pytest.raises(InputError, match=r"films\.csv: is a file"):
        found.write("home/tables/films.csv/more")


def test_a_failure_leaves_the_earlier_tables(tmp_path):
    def parts():
        yield as_lines(tables(film(review("a", "Fine."))))
        raise InputError("broken")

    tables(CROWD).write(tmp_path)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for out in (tmp_path, tmp_path / "new/folder"):
        with pytest.raises(InputError):
            write_tables(parts(), out)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
