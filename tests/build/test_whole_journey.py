"""From an export to the site, its tables and its diff: what one stage withholds, no later one shows."""

import csv
import html
import json
import re
from collections import Counter

import pytest

from generator.build import memo
from tests.build.project import Project
from tests.helpers import sitegen, snapshot, write_file
from tests.links import Page, site_problems

FILM = "movies/low-tide-2009"


def imported(tmp_path, rows, settings=""):
    export = tmp_path / "reviews.csv"
    with export.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    project = Project(tmp_path)
    result = sitegen("import", export, "--content", project.content)
    assert result.code == 0, result.stderr
    write_file(project.content / "site.toml", settings)
    return project


def published(project):
    """The text of every file of the site and of its tables, and of the diff that announces it."""
    tables, nothing = project.root / "tables", project.root / "nothing"
    nothing.mkdir(exist_ok=True)
    results = [
        project.build("--jobs", 1),
        sitegen("export", project.content, "--site", project.site, "--out", tables),
        sitegen("diff", nothing, project.site, "--full"),
    ]
    assert [result.code for result in results] == [0, 0, 0], results
    assert site_problems(project.site) == []
    files = snapshot(project.site) | snapshot(tables)
    texts = {path: data.decode() for path, data in files.items() if not path.endswith(".woff2")}
    return texts | {"diff": results[-1].stdout}


def of_one_film(*texts):
    return [{"film": "Low Tide (2009)", "review": text} for text in texts]


@pytest.mark.parametrize("settings", ["", "diary = true", "excerpts = 2"])
def test_a_marked_spoiler_is_folded_wherever_it_stands(tmp_path, settings):
    marks = [(">!", "!<"), ("||", "||"), ("[spoiler]", "[/spoiler]"), ("<spoiler>", "</spoiler>")]
    praised = ["music", "script", "photography", "acting"]
    texts = [
        f"The {thing} is lovely. {start}The {thing} is brilliant when Odalys sells the farm.{end}"
        for thing, (start, end) in zip(praised, marks, strict=True)
    ]
    files = published(imported(tmp_path, of_one_film(*texts), settings))
    pages = {path: text for path, text in files.items() if path.endswith((".html", ".js")) or path == "diff"}
    assert sum("Odalys" in text for path, text in pages.items() if "/reviews/" in path) == 4
    for path, text in pages.items():
        assert "Odalys" not in re.sub(r"<details(?![^>]* open).*?</details>", "", text, flags=re.S), path
    shown = "".join(Page(text).text for path, text in pages.items() if path.endswith(".html"))
    assert not [mark for pair in marks for mark in pair if mark in shown]


def test_a_quotation_is_shown_as_one_and_counts_for_nothing(tmp_path):
    text = "<blockquote>A dreadful, boring film. The music is awful.</blockquote>\n\nI adored this film."
    files = published(imported(tmp_path, of_one_film(text)))
    evidence = csv.DictReader(files["evidence.csv"].splitlines())
    assert {(row["polarity"], row["sentence"]) for row in evidence} == {("PRO", "I adored this film.")}
    assert "boring" not in files["reasons.csv"]
    [page] = [text for path, text in files.items() if path.startswith(f"{FILM}/reviews/")]
    assert "The music is awful." in page.partition("<blockquote>")[2].partition("</blockquote>")[0]


def test_no_escape_sequence_is_printed_or_published(tmp_path):
    rows = [{"film": "Low \x1b[2JTide", "review": "The music is \x1b[31msuperb.", "source": "\x1b]0;a\x07b"}]
    project = imported(tmp_path, rows)
    printed = "".join(project.build("--jobs", 1)[1:])
    assert not re.search(r"[\x1b\x07]|\\u001b", "".join([printed, *published(project).values()]))


def club():
    opinions = ["The music is wonderful", "It is far too long", "It is very funny", "The acting is superb"]
    return [
        {
            "film": f"Low Tide {'I' * (film + 1)} (2009)",
            "username": f"Wendeline{'abcdef'[member]} Quarrick",
            "headline": f"A great film, headword, by Wendeline{'abcdef'[member]} Quarrick",
            "review": " ".join(f"{each}, said{film}x{member}x{k}." for k, each in enumerate(opinions))
            + " He rows to plotword. Write to wq@example.org.",
            "rating": f"{5 + member}/10",
            "watched": f"202{film}-0{member + 1}-01",
            "tags": "cinema, with friends",
        }
        for film in range(2)
        for member in range(6)
    ]


@pytest.mark.parametrize("diary", ["false", "true"])
def test_excerpts_and_names_are_withheld_from_every_file(tmp_path, diary, monkeypatch):
    monkeypatch.setattr(memo, "_PAGES_WORTH_A_COPY", 0)
    project = imported(tmp_path, club(), f"excerpts = 2\ndiary = {diary}\n")
    project.add_review("low-tide-i-2009", text="The photography is stunning.", author="Osric Quarrick")
    project.add_review("low-tide-i-2009", text="Una película muy aburrida, con el plotword.", rating=3)
    files = published(project)
    assert memo.SITE_MEMO in files
    assert ("tags/cinema.html" in files, "diary/index.html" in files) == (True, diary == "true")
    for path, text in files.items():
        assert not re.search("wendeline|quarrick|wq@|headword|plotword", text, re.I), path
    shown = set(re.findall(r"said(\dx\d)x(\d)", "".join(files.values())))
    assert list(Counter(review for review, _ in shown).values()) == [2] * len(club())


@pytest.mark.parametrize("diary", ["false", "true"])
def test_tags_sources_and_labels_stay_text(tmp_path, diary):
    odd = "<xss a=\"1\"> 'b' </script>/../`c` & d"
    tags = [odd, "B+", "B-", "index", "七人", "../.."]
    labels = "".join(f"{key} = {json.dumps(odd + key)}\n" for key in ("funny", "memorable-music"))
    project = imported(tmp_path, club(), f"diary = {diary}\nauthors = true\n[reasons]\n{labels}")
    for path in project.content.glob("movies/*/reviews.jsonl"):
        rows = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
        for n, row in enumerate(rows):
            row |= {"tags": tags, "source": odd + "ab"[n % 2], "author": odd, "critic": n < 3}
        write_file(path, "".join(json.dumps(row) + "\n" for row in rows))
    files = published(project)
    for path, text in files.items():
        if path.endswith((".html", ".js", ".xml")):
            assert "<xss" not in text, path
    assert html.unescape(files["reasons/funny.html"]).count(odd + "funny") > 1
    assert len([path for path in files if path.startswith("tags/")]) == len(["the list", *tags])
    assert "<xss" not in re.sub(r"(`+).*?\1|\\<", "", files["diff"], flags=re.S)
