"""Publishers copied and edited the first release's templates, which released_theme/ holds unchanged."""

import shutil
from pathlib import Path

import pytest

from generator.content.pages import Page
from tests.made_up import diary_film, titles
from tests.specimens import crowd, film, render, review

RELEASED = sorted(Path(__file__).with_name("released_theme").iterdir())
CROWD = [
    film(*crowd(8), year=1999),
    film(review("a", "MS+ | A {fine} [score]."), slug="lone"),
    film(slug="none"),
]
DIARY = [diary_film(title, n) for n, title in enumerate(titles(10))]


def overridden(content, templates, films):
    (content / "templates").mkdir(exist_ok=True)
    for template in templates:
        shutil.copy(template, content / "templates")
    return render(
        *films, content=content, pages=[Page("about", "About", "Us.")], base_url="https://example.org/"
    )


@pytest.mark.parametrize("films", [CROWD, DIARY], ids=["crowd", "diary"])
def test_all_of_them_together_make_the_same_pages(tmp_path, films):
    files = overridden(tmp_path, RELEASED, films)
    assert set(files) == set(overridden(tmp_path / "templates", [], films))
    assert b"Now showing" in files["index.html"]
    assert all(movie.film.title.encode() in files["index.html"] for movie, _ in films)


@pytest.mark.parametrize("name", ["base.html", "parts.html"])
def test_those_that_todays_templates_build_on_work_alone(tmp_path, name):
    files = overridden(tmp_path, [each for each in RELEASED if each.name == name], [*CROWD[:1], *DIARY])
    assert b"Ann Lee" in files["people/ann-lee/index.html"]
    assert b"Amber Anchor" in files["diary/index.html"]


def test_the_pages_work_with_todays_frame_and_parts(tmp_path):
    pages = [each for each in RELEASED if each.name not in ("base.html", "parts.html")]
    files = overridden(tmp_path, pages, CROWD)
    assert b"judged in" in files["people/ann-lee/index.html"]
