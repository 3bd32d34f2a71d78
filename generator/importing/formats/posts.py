"""The posts of a blog, as Jekyll, Hugo, Zola, Astro and Gatsby read them."""

import glob
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

import yaml

from generator.errors import InputError
from generator.importing.formats.files import Export
from generator.importing.formats.table import Row, Table, cell, sampled
from generator.importing.formats.visibility import DAY, marked_post
from generator.importing.headers import VALUES, WORDS, headers_for
from generator.importing.titles import read_title

_TEMPLATE = re.compile(r"_|(?:.*[-_.])?template\.", re.I)
_NO_VALUE_OF = {"date": VALUES["yes"] | VALUES["no"], "rating": VALUES["certificates"]}
_REVIEW_OF = re.compile(
    r"^(?:film |movie )?review(?: of|:| [-–—|]) | (?:[-–—|] )?\(?(?:film |movie )?review\)?$", re.I
)


def excluded_from_blog(listed: Mapping[str, Export]) -> list[str]:
    """Patterns for the names that its generator passes over; none if the folder is no blog."""
    if listed.keys().isdisjoint(WORDS["folders"]["blog-files"]):
        return []
    usual = WORDS["folders"]["blog"]
    if not (config := listed.get("_config.yml") or listed.get("_config.yaml")):
        return [*usual, "_*"] if any(name.startswith("astro.config") for name in listed) else usual
    try:
        with config.open() as file:
            excluded = (yaml.load(file, yaml.BaseLoader) or {}).get("exclude") or ()
    except (yaml.YAMLError, AttributeError):
        raise InputError("broken YAML. Mend it, or name the folder of the posts.", config.path) from None
    paths = [excluded] if isinstance(excluded, str) else excluded
    root = glob.escape(config.location.parent.resolve().name)
    return [*usual, *(f"{root}/{path}".lower() for path in paths if path)]


def is_template(name: str) -> bool:
    """Nor is a section's own page, `_index.md`, a post."""
    return bool(_TEMPLATE.match(name))


def is_post(row: Row, in_films_folder: bool) -> bool:
    """If not, its folder or its name says which film it is about, and its title is a headline."""
    title = cell(row, "title")
    is_dated = _value(row, "year") or read_title(title[:300]).year
    return bool(_value(row, "film") or (title and (is_dated or not in_films_folder)))


def read_posts(blog: Export, posts: Sequence[tuple[Export, Row]], templates: int, has_film: bool) -> Table:
    """One table, since a blog has one scale. A post's title is its film, unless another key names that."""
    any_reviews = any(_is_review(row) for _, row in posts)
    rows, left_out = [], Counter({"a template": templates})
    rating = next((key for _, row in posts for key in _keys(row, "rating")), "rating")
    for file, row in posts:
        name = file.path.parent.name if file.path.stem.lower() == "index" else file.path.name
        row, in_name = marked_post(row, name), DAY.match(name)
        date = _value(row, "date") or (in_name[0] if in_name else "")
        if cell(row, "type").lower() in VALUES["not-films"] or (any_reviews and not _is_review(row)):
            left_out["not a film's review: no rating, year or film, or another type"] += 1
        else:
            # A blog's keys change over the years, and a post's summary or name is no headline or reviewer.
            same = {"movie": _value(row, "film"), "release year": _value(row, "year"), "date": date}
            same[rating] = _value(row, "rating")
            unified = (key for role in ("film", "year", "date") for key in _keys(row, role))
            passed_over = {"summary", "name", *unified, *headers_for("rating", row)}
            row = {key: value for key, value in row.items() if key not in passed_over}
            if not same["movie"] and any_reviews and not has_film:
                same["movie"] = _REVIEW_OF.sub("", cell(row, "title"))
                row["title"] = row.pop("subtitle", "")
            row["post file"] = row.pop("id", file.path.stem + file.suffix)
            rows.append(row | {key: value for key, value in same.items() if value})
    return replace(sampled(blog.path, lambda: enumerate(rows, 1)), from_file_names=True, left_out=+left_out)


def _is_review(row: Row) -> bool:
    title = cell(row, "title")[:300]
    is_called_so = cell(row, "type").lower() in ("review", "movie", "film") or _REVIEW_OF.search(title)
    has_details = any(_value(row, role) for role in ("rating", "year", "film", "imdb-id"))
    return bool(is_called_so or has_details or read_title(title).year)


def _keys(row: Row, role: str) -> list[str]:
    """`published: true` is no date, `rating: PG` no rating, and `original_title` no other film."""
    keys = (key for key in headers_for(role, row) if "original" not in key)
    return [key for key in keys if cell(row, key).lower() not in _NO_VALUE_OF.get(role, ())]


def _value(row: Row, role: str) -> str:
    return next(filter(None, (cell(row, key) for key in _keys(row, role))), "")
