import re

import pytest

from generator.content.pages import Page as MarkdownPage
from generator.publishing.urls import GENERATOR_TAG
from generator.rulings import Correction
from tests.links import Page, site_problems
from tests.specimens import crowd, film, render, review

FOLDER = "movies/the-lighthouse/"


def text(files, path):
    return " ".join(Page(files[path].decode()).text.split())


@pytest.fixture(scope="module")
def site():
    return render(
        film(*crowd(40), year=1999),
        film(*crowd(1), slug="one", title="One"),
        film(*crowd(3, seed=1), slug="a few & more #1", title="A Few"),
        film(review("a", "Nothing judged."), slug="pairless"),
        film(slug="empty", title="Empty"),
        pages=[MarkdownPage("about", "About", "See the [front page](index.md).")],
        base_url="https://example.org/films/",
        notice="Sample reviews.",
    )


def test_every_link_resolves_and_every_count_equals_its_list(site):
    assert sum(len(Page(data.decode()).counts) for path, data in site.items() if path.endswith(".html")) > 100
    site = site | {"404.html": site["404.html"].replace(b"https://example.org/films/", b"")}
    assert site_problems(site) == []


@pytest.mark.parametrize(
    ("path", "pattern", "replacement", "problem"),
    [
        ("evidence/music.html", rb"\n<li .*", b"", "opens a list of"),
        ("reviews/r0000.html", rb'id="s0"', b"", "lands on nothing visible"),
        ("index.html", rb"reviews\.html", b"gone.html", "leads nowhere"),
    ],
)
def test_the_checker_notices_damage(site, path, pattern, replacement, problem):
    damaged = site | {FOLDER + path: re.sub(pattern, replacement, site[FOLDER + path], count=1)}
    assert any(problem in each for each in site_problems(damaged))


def test_every_page_is_tagged_titled_and_carries_the_notice(site):
    for path in filter(lambda path: path.endswith(".html"), site):
        assert GENERATOR_TAG.encode() in site[path][:400]
        assert "Sample reviews." in text(site, path)
        assert path in ("404.html", "search/index.html") or re.search(
            rb'og:title" content="\w.*og:description" content="\w', site[path]
        )


def test_a_hidden_review_has_no_page_and_no_word_on_the_site():
    reviews = review("a", "OA+ | {Lovely}."), review("b", "OA- | {Libellous}.")
    files = render(film(*reviews, corrections=(Correction("b", hide=True),)))
    assert [path for path in files if "/reviews/" in path] == [FOLDER + "reviews/a.html"]
    assert not any(b"Libellous" in data for data in files.values())


def test_text_stays_text_and_ids_stay_in_their_folder():
    markup = "<img src=x> \"&amp; 'q'"
    ids = ["../../x", "R1", "r1", "con", "index", "a/b", "a b", "a  b", "七", "x" * 500]
    sentence = f"PAC+<i>_Bo | [Bo] {markup} is {{<u>good</u>}} in take"
    reviews = [review(key, f"{sentence} {n}.", source=markup, author=markup) for n, key in enumerate(ids)]
    files = render(film(*reviews, title=markup), title=markup, notice=markup, authors=True)
    assert site_problems(files) == []
    written = [path for path in files if "/reviews/" in path]
    assert len({path.lower() for path in written}) == len(ids)
    assert all(re.fullmatch(FOLDER + r"reviews/[a-z0-9_-]{1,90}\.html", path) for path in written)
    assert not any(re.search(rb"<img|<u>|<i>", data) for data in files.values())
    assert f"Bo {markup} is <u>good</u> in take 0." in text(files, FOLDER + "evidence/acting.html")


@pytest.mark.parametrize("authors", [False, True])
def test_authors_are_named_only_if_asked_for(authors):
    files = render(film(review("a", "OA+ | {Lovely}.", author="Quentin Q")), authors=authors)
    assert any(b"Quentin Q" in data for data in files.values()) == authors


def test_a_poster_is_copied_and_shown(tmp_path):
    (poster := tmp_path / "Poster.PNG").write_bytes(b"picture")
    files = render(film(*crowd(5), poster=poster))
    assert files[FOLDER + "poster.png"] == b"picture"
    assert all(b'poster.png"' in files[path] for path in ("index.html", FOLDER + "index.html"))
    assert site_problems(files) == []


def test_markdown_pages():
    source = (
        "# Top\n\n<script>x</script> *Hello* [bad](javascript:x) ![cat](https://example.org/c.png) [up](#top)"
    )
    files = render(film(), pages=[MarkdownPage("about", "Us", source), MarkdownPage("index", "", "Welcome!")])
    assert "<em>Hello</em>" in files["about.html"].decode()
    assert "<script>x</script> Hello [bad](javascript:x) cat" in text(files, "about.html")
    assert "Welcome!" in text(files, "index.html")
    assert site_problems(files) == []
