"""Files as people save them."""

import gzip

import pytest

from generator.importing.formats import documents

CLEAN = """\
movie,rating,date,review
Amélie (2001),"7,5",23/08/2003,"Sweet; ""very"" sweet."
Heat (1995),9,01/02/2004,Long.
"""
EXPECTED = [
    ("amelie-2001", 7.5, "2003-08-23", 'Sweet; "very" sweet.'),
    ("heat-1995", 9, "2004-02-01", "Long."),
]


def separated(separator):
    return CLEAN.replace(",", separator).replace(f"7{separator}5", "7,5")


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        separated(";"),
        separated("\t"),
        separated("|"),
        separated(", "),
        "sep=;\n" + separated(";"),
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        separated("\t").encode("utf-16"),
        "Reviews\nExported on Monday,,,\n\n" + CLEAN,
        CLEAN.replace("\n", "\n,,,\n\n"),
        CLEAN.replace("movie,rating,date,review", " MOVIE ,Rating,DATE,Review "),
        CLEAN.replace('""', '\\"'),
        CLEAN + CLEAN,
        gzip.compress(CLEAN.encode()),
    ],
    ids=lambda data: ascii(data[:24]),
)
def test_another_way_of_saving_gives_the_same_reviews(project, data):
    project.imports(project.file("export.csv", data))
    assert project.reviews("rating", "date", "text") == EXPECTED


def test_an_older_encoding_must_be_named(project):
    export = project.file("export.csv", CLEAN.encode("cp1252"))
    assert "export.csv:2: is not UTF-8 text. Name its encoding: --encoding cp1252" in project.refuses(export)
    project.imports(export, "--encoding", "cp1252")
    assert project.reviews("rating", "date", "text") == EXPECTED


def test_tab_separated_text_need_not_be_quoted(project):
    project.imports(project.file("export.txt", 'movie\treview\nHeat\t"Epic" is the word.\nUp\t"Lovely\n'))
    assert project.reviews("text") == [("heat", '"Epic" is the word.'), ("up", '"Lovely')]


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.csv", 'movie,review\nUp,Fine.\nHeat,"Never closed\nJaws,Good.\n', "a.csv:3: a quote"),
        ("a.csv", "movie,review\nUp,Fine.\nHeat,Long, loud.\n", "a.csv:3: the row has 3 cells"),
        ("a.csv", f"movie,review\nUp,Fine.\nHeat,{'a' * 500_001}\n", 'a.csv:3: "review" is over the limit'),
        ("a.csv", "movie,meinung\nUp,Sehr schön.\n", '--column "text=meinung"'),
        ("a.csv", "", "a.csv: holds no rows"),
        ("a.csv", b"\x89PNG\r\n\x1a\n\0\0", "a.csv:1: is not UTF-8"),
        ("a.csv.gz", gzip.compress(b"movie,review\nUp,Fine.\n")[:-9], "cut short"),
        (
            "a.jsonl",
            '{"movie": "Up", "text": "a"}\n{"movie": "Up", "text": "b"}\n{"movie',
            "a.jsonl:3: broken",
        ),
        ("a.json", '[\n{"movie": "Up",\n"text": }]', "a.json:3: broken JSON"),
        ("a.json", '[\n{"movie": "Up", "text": "a"},\n', "cut short"),
        ("a.json", "[" * 100_000, "nested too deeply"),
        ("a.xlsx", "movie,review", "not an Excel workbook"),
        ("a.zip", "movie,review", "cannot be unpacked"),
        ("a.xls", "", "Save it as CSV"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_bad_files_are_named_with_their_line_and_nothing_is_written(project, name, data, message):
    good = project.csv("good.csv", "movie,review", ["Jaws", "Sharp."])
    assert message in project.refuses(good, project.file(name, data))
    assert not project.content.exists()


def test_a_json_list_is_read_in_pieces_and_an_endless_value_refused(project, monkeypatch):
    monkeypatch.setattr(documents, "_CHUNK_CHARACTERS", 7)
    monkeypatch.setattr(documents, "MOST_ROW_CHARACTERS", 200)
    rows = [{"movie": "Up", "text": f"No. {n:02}"} for n in range(30)]
    project.imports(project.json("a.json", rows), project.json("b.json", {"results": rows}))
    assert project.reviews("text") == [("up", row["text"]) for row in rows]
    assert "a.json:2: a value is over 200" in project.refuses(project.json("a.json", [{"text": "a" * 900}]))
