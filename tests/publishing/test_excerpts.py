"""With `excerpts` set, a few evidence sentences of each review are on the site, and no other text is."""

import re

import pytest

from tests.helpers import sitegen, snapshot, write_content
from tests.links import Page, site_problems
from tests.specimens import crowd, film, render, review


def counts(files):
    return {path: Page(data.decode()).counts for path, data in files.items() if path.endswith(".html")}


@pytest.mark.parametrize("cap", [0, 1, 2])
@pytest.mark.parametrize("others", [0, 10])
def test_the_cap_holds_in_every_file_and_the_counts_stay_whole(cap, others):
    sentences = [
        f"{tags} | [Lee] is {{splendid}} in every single scene with the secret{n} lamp."
        for n, tags in enumerate(("PAC+Ann_Lee", "PAC+Ann_Lee =standout", "=funny", "=funny"))
    ]
    written = review(
        "a",
        *sentences,
        "Plain plotword.",
        headline="OA+ =fun *0.99 | Headword is {great}",
        url="https://example.org/a",
    )
    movie = film(written, *crowd(others))
    files = render(movie, excerpts=cap)
    everything = b"".join(files.values()).decode(errors="ignore")
    assert sum(f"secret{n}" in everything for n in range(4)) == cap
    assert "plotword" not in everything
    assert "Headword" not in everything
    assert b'href="https://example.org/a"' in files["movies/the-lighthouse/reviews/a.html"]
    assert counts(files) == counts(render(movie))
    assert site_problems(files) == []


def test_a_real_build_keeps_nothing_of_the_whole_reviews_that_it_showed_before(tmp_path):
    opinions = (
        "The acting is superb",
        "The music is wonderful",
        "The story is terrible",
        "It is a great film",
    )
    reviews = [
        {
            "id": f"r{n}",
            "headline": f"Seen on headword{n}",
            "text": " ".join(f"{each}, said{n}x{k}." for k, each in enumerate(opinions))
            + " He rows to plotword.",
            "author": "authorword",
        }
        for n in range(2)
    ]
    content, out = tmp_path / "content", tmp_path / "site"
    for settings, shown in (("", 4), ("excerpts = 1", 1)):
        write_content(content, {"film": reviews}, settings)
        assert sitegen("build", content, "--out", out, "--jobs", 1).code == 0
        everything = b"".join(snapshot(out).values()).decode(errors="ignore")
        assert [sum(f"said{n}x{k}" in everything for k in range(4)) for n in range(2)] == [shown, shown]
    assert not any(word in everything for word in ("headword", "plotword", "authorword"))
    assert site_problems(out) == []


@pytest.mark.parametrize("path", ["evidence/music.html", "reasons/memorable-music.html"])
def test_a_list_ends_with_one_line_for_all_that_it_may_not_show(path):
    page = render(film(*crowd(60)), excerpts=1)[f"movies/the-lighthouse/{path}"].decode()
    first_list = page.split("</section>")[0]
    assert first_list.count("withheld") == 1
    assert re.search(r"</li>\s*</ul></div><p [^>]*>and \d+ more", first_list)
