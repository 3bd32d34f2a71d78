"""What a publisher adds either shows on the site, or is named."""

import posixpath
import re
from urllib.parse import unquote

import pytest

from tests.build.test_refusals import assert_refused
from tests.helpers import snapshot, write_file


def introduce(project, markdown):
    with (project.content / "movies/jaws/movie.md").open("a", encoding="utf-8") as file:
        file.write(markdown)


def targets(project, page):
    """Where each link and picture that is labelled "it" leads, from the site's root."""
    found = re.findall(r'(?:href|src)="([^"]*)"(?:>it<| alt="it")', (project.site / page).read_text("utf-8"))
    return [posixpath.normpath(posixpath.join(posixpath.dirname(page), unquote(each))) for each in found]


def test_links_lead_to_pages_from_anywhere(built):
    write_file(built.content / "About Us.md", "[it](movies/jaws/movie.md) [it](index.md#top)")
    write_file(built.content / "index.md", "Hello. [Write](mailto:club@example.org)")
    introduce(
        built, "[it](<about us.md>) [it](../../About%20Us.md) [it](</About Us.md>) [it](../alien/movie.md)"
    )
    assert "warning" not in built.build().stderr
    assert targets(built, "movies/jaws/index.html") == [*["about-us.html"] * 3, "movies/alien/index.html"]
    assert targets(built, "about-us.html") == ["movies/jaws/index.html", "index.html#top"]
    assert b'<a href="mailto:club@example.org">Write</a>' in (built.site / "index.html").read_bytes()


def test_pictures_are_published_with_their_pages_and_follow_their_files(built):
    before, movie = snapshot(built.site), (built.content / "movies/jaws/movie.md").read_bytes()
    pictures = ["Us.PNG", "photos/us.png", "movies/jaws/still 1.jpg"]
    about = write_file(built.content / "about.md", "![it](us.png) ![it](./photos/us.png)")
    introduce(built, "![it](still%201.jpg) ![it](../../Us.PNG)")
    for version in ("first", "second"):
        for name in pictures:
            write_file(built.content / name, version + name)
        assert "warning" not in built.build().stderr
        shown = targets(built, "about.html") + targets(built, "movies/jaws/index.html")
        assert [(built.site / path).read_text() for path in shown] == [
            version + name for name in (*pictures, "Us.PNG")
        ]
    about.unlink()
    write_file(built.content / "movies/jaws/movie.md", movie)
    built.build()
    assert snapshot(built.site) == before


def test_a_link_publishes_neither_reviews_nor_what_lies_outside_the_content(built):
    (built.content / "link.png").symlink_to(write_file(built.root / "private.png", "Private"))
    write_file(
        built.content / "about.md", "![a](../private.png) ![b](link.png) [c](movies/jaws/reviews.jsonl)"
    )
    assert built.build().stderr.count("leads to no file") == 2
    assert not [path for path in snapshot(built.site) if "/files/" in path]


def test_an_asset_may_lie_where_the_theme_has_it(built):
    write_file(built.content / "templates/assets/site.css", "/* Mine */")
    assert "warning" not in built.build().stderr
    assert (built.site / "assets/site.css").read_text() == "/* Mine */"


def test_what_would_be_passed_over_is_named_by_every_build(built):
    unused = ["movies/jaws/cover.jpg", "movies/jaws/poster.tiff", "movies/alien.png", "custom.css"]
    unused += ["templates/style.css", "templates/film.html", "templates/movie.html.j2"]
    for name in [*unused, "templates/parts/top.html", "templates/logo.png"]:
        write_file(built.content / name, "")
    write_file(built.content / "about.md", "[Rules](rules.md) ![Our logo](assets/logo.png)")
    for result in (built.build(), built.build()):
        named = re.findall(r"^warning: (.*?): ", result.stderr, re.M)
        assert sorted(named) == sorted(
            str(built.content / name) for name in [*unused, "templates/parts", "about.md"]
        )


@pytest.mark.parametrize("tag", ["extends", "include"])
def test_a_template_that_needs_itself(built, tag):
    write_file(built.content / "templates/base.html", f'{{% {tag} "base.html" %}}')
    assert_refused(built, "base.html:1:", '{% extends "theme/base.html" %}')


def test_films_without_credits_are_told_of(built):
    assert "fetch" not in built.build().stderr
    write_file(built.content / "movies/tron/movie.md", "---\ntitle: Tron\n---\n")
    assert re.search(r"tron has no credits.*`sitegen fetch`", built.build().stderr)
    built.edit("content/movies/tron/movie.md", "Tron", "Tron\nwikidata: none")
    assert "fetch" not in built.build().stderr
