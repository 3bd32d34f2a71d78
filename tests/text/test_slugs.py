import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.text.slugs import distinct_slug, slugify, tag_slug


@pytest.mark.parametrize(
    ("text", "slug"),
    [
        ("Ferris Bueller’s Day Off 1986", "ferris-buellers-day-off-1986"),
        ("Penélope Cruz", "penelope-cruz"),
        ("Łukasz Żal", "lukasz-zal"),
        ("8½", "8-1-2"),
        ("WALL·E", "wall-e"),
        ("Isi & Ossi", "isi-and-ossi"),
        ("../../etc", "etc"),
    ],
)
def test_slugs_are_readable(text, slug):
    assert slugify(text) == slugify(unicodedata.normalize("NFD", text)) == slug


@pytest.mark.parametrize("name", ["CON", "nul", "Com1", "Index"])
def test_reserved_names_get_a_suffix(name):
    assert slugify(name).startswith(f"{name.lower()}-")


def test_texts_that_would_share_a_slug_can_be_parted():
    assert slugify("Face/Off") == slugify("Face Off")
    assert distinct_slug("Face/Off") != distinct_slug("Face Off")
    assert slugify("李") != slugify("黎")


@settings(derandomize=True)
@given(st.text(max_size=200))
def test_any_text_gives_a_portable_name(text):
    slug = slugify(text)
    assert re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", slug)
    assert len(slug) < 70
    assert not re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", slug)


def test_tags_differ_by_their_signs_but_not_by_their_spelling():
    tags = [["Sci-Fi", "sci fi"], ["Ужасы", "ужасы"], ["B+", "b+"], ["B-"], ["B"], ["3.5"], ["3-5"]]
    slugs = [set(map(tag_slug, spellings)) for spellings in tags]
    assert [len(each) for each in slugs] == [1] * len(tags)
    assert len(set().union(*slugs)) == len(tags)
