import pytest

from generator.content.settings import Settings
from generator.errors import InputError
from generator.publishing.theme import load_theme, try_out
from tests.helpers import write_file
from tests.links import site_problems
from tests.specimens import crowd, film, render

FILM = film(*crowd(6))


def test_colours_change_the_stylesheet_alone(tmp_path):
    write_file(tmp_path / "templates/custom.css", ":root { --accent: hotpink; }")
    plain, custom = render(FILM), render(FILM, content=tmp_path)
    assert [path for path in custom if custom[path] != plain.get(path)] == ["assets/site.css"]
    assert custom["assets/site.css"].endswith(b"--accent: hotpink; }")


def test_one_block_of_one_template_can_be_overridden(tmp_path):
    source = '{% extends "theme/base.html" %}{% block header %}{{ super() }}<p>Our club</p>{% endblock %}'
    write_file(tmp_path / "templates/base.html", source)
    files = render(FILM, content=tmp_path)
    assert b"<p>Our club</p>" in files["movies/the-lighthouse/index.html"]
    assert site_problems(files) == []


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("movie.html", "{% if %}"),
        ("review.html", "{{ reading.nonsense }}"),
        ("person.html", '{% include "missing.html" %}'),
        ("page.html", "{{ page.title|nonsense }}"),
    ],
)
def test_a_broken_override_is_named_before_anything_is_built(tmp_path, name, line):
    source = '{% extends "base.html" %}\n{% block main %}\n' + line + "\n{% endblock %}"
    path = write_file(tmp_path / "templates" / name, source)
    with pytest.raises(InputError) as raised:
        try_out(load_theme(tmp_path, Settings(), []))
    assert str(raised.value).startswith(f"{path}:3: ")


def test_an_override_must_keep_the_generator_tag(tmp_path):
    write_file(tmp_path / "templates/index.html", "<h1>Mine</h1>")
    with pytest.raises(InputError, match="generator_tag"):
        try_out(load_theme(tmp_path, Settings(), []))
