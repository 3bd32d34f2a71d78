"""Any text in any field gives a site whose evidence is verbatim, whose links resolve, and which holds no
markup or path that came from the input."""

import html
import json
import re
import tempfile
from pathlib import Path

from hypothesis import example, given, settings
from hypothesis import strategies as st

from generator.content.movies import read_movie
from generator.publishing.ownership import NO_JEKYLL
from generator.text.cleaning import clean_line
from tests.build.project import Project
from tests.helpers import snapshot, write_content
from tests.links import site_problems

AWKWARD = [
    "<xss onx=1>",
    "&lt;xss&gt;",
    '" onx="1',
    "' onx='1",
    "</title></script></q><xss>",
    "<!--",
    "{{ 1234 * 1000 }}",
    "[a](javascript:xss)",
    "../../../escaped",
    "..\\..\\escaped",
    "/escaped",
    "C:escaped",
    "CON",
    "index",
    "%2e%2e#?",
    "七人の侍",
    "İßǅe\u0301👩‍👩‍👧",
    "\u202e\x00\ud800",
    "\n---\n",
    "x" * 300,
]
PIECES = st.sampled_from(AWKWARD) | st.text(max_size=8)
TEXT = st.lists(PIECES, min_size=1, max_size=3).map("".join)
LABEL = TEXT.filter(clean_line)
REVIEW = st.fixed_dictionaries(
    {
        "id": TEXT.filter(str.strip),
        "text": st.tuples(TEXT, TEXT).map(
            "{0[0]} The music is wonderful {0[1]}. The acting is awful.".format
        ),
        "headline": TEXT,
        "source": TEXT,
        "author": TEXT,
        "url": TEXT | TEXT.map("https://example.org/{}".format),
    }
)
EVERYTHING = " ".join(AWKWARD)


@settings(max_examples=20)
@given(LABEL, LABEL, TEXT, st.lists(REVIEW, min_size=1, max_size=6, unique_by=lambda row: row["id"].strip()))
@example(
    EVERYTHING,
    "<xss> ../Shaw",
    EVERYTHING,
    [
        dict.fromkeys(("id", "headline", "source", "author"), piece)
        | {"text": f"The music is great {piece}."}
        for piece in AWKWARD
    ],
)
def test_any_text_in_any_field(title, name, note, reviews):
    title, name, note = (text.encode(errors="replace").decode() for text in (title, name, note))
    praise = {"id": "praise of a person", "text": f"{name} is brilliant. The music is wonderful."}
    people = [{"name": name, "role": "actor", "character": note, "aliases": [note]}]
    quoted = json.dumps(note.replace("\x7f", ""), ensure_ascii=False)
    with tempfile.TemporaryDirectory() as folder:
        project = Project(Path(folder, "a", "b", "c"))
        write_content(
            project.content,
            {"film #1 & 100%": {"title": title, "people": people, "reviews": [*reviews, praise]}},
            f"title = {quoted}\ndescription = {quoted}\nnotice = {quoted}\nauthors = true\n",
        )
        content = snapshot(Path(folder))
        result = project.build()
        assert result.code == 0, result.stderr
        site = snapshot(project.site)
        assert len(snapshot(Path(folder))) == len(content) + len(site)
        movie = read_movie(project.content / "movies" / "film #1 & 100%")

    assert site_problems(site) == []
    for path in site.keys() - {NO_JEKYLL}:
        assert re.fullmatch(r"[a-z0-9_-]{1,100}(/[a-z0-9_-]{1,100})*\.\w+", path.replace(movie.slug, "film"))
    pages = "".join(data.decode() for path, data in site.items() if path.endswith(".html"))
    assert not re.search(r"<xss|1234000|<\w+(?: [\w-]+(?:=\"[^\"]*\")?)* onx=", pages)
    quotes = re.findall(r'<a href="[^"]*#s\d+">(.*?<mark.*?)</a>', pages)
    evidence = [html.unescape(re.sub("<[^>]*>", "", quote)) for quote in quotes]
    assert evidence
    assert all(any(quote in review.full_text for review in movie.reviews) for quote in evidence)
