"""The posts of a blog, as Jekyll, Hugo, Zola, Astro and Gatsby read them."""

import datetime
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from generator.content.dates import is_future, parse_date
from generator.importing.formats.files import Export
from generator.importing.formats.table import Row, Table, cell, sampled
from generator.importing.headers import VALUES, headers_for
from generator.importing.titles import read_title

_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_TEMPLATE = re.compile(r"_|(?:.*[-_.])?template\.", re.I)
_UNIFIED = ("film", "year", "date", "rating")
_DRAFT = re.compile(r"\.draft\.|[(\[]draft[)\]]", re.I)
_REVIEW_OF = re.compile(
    r"^(?:film |movie )?review(?: of|:| [-–—|]) | (?:[-–—|] )?\(?(?:film |movie )?review\)?$", re.I
)


def is_template(name: str) -> bool:
    """Nor is a section's own page, `_index.md`, a post."""
    return bool(_TEMPLATE.match(name))


def is_post(row: Row, in_films_folder: bool) -> bool:
    """If not, its folder or its name says which film it is about, and its title is a headline."""
    title = cell(row, "title")
    is_dated = _value(row, "year") or read_title(title[:300]).year
    return bool(_value(row, "film") or (title and (is_dated or not in_films_folder)))


def read_posts(blog: Export, posts: Sequence[tuple[Export, Row]], film_is_known: bool) -> Table:
    """One table, since a blog has one scale. A post's title is its film, unless another key names that."""
    any_reviews = any(_is_review(row) for _, row in posts)
    rows, left_out = [], Counter[str]()
    rating = next((key for _, row in posts for key in _keys(row, "rating")), "rating")
    for file, row in posts:
        name = file.path.parent.name if file.path.stem.lower() == "index" else file.path.name
        in_name = _DAY.match(name)
        date = _value(row, "date") or (in_name[0] if in_name else "")
        if _is_withheld(row, name, date):
            left_out["not published: dated in the future, expired, locked or named as a draft"] += 1
        elif cell(row, "type").lower() in VALUES["not-films"] or (any_reviews and not _is_review(row)):
            left_out["not a film's review: no rating, year or film, or another type"] += 1
        else:
            # A blog's keys change over the years, and a post's summary or name is no headline or reviewer.
            same = {"movie": _value(row, "film"), "release year": _value(row, "year"), "date": date}
            same[rating] = _value(row, "rating")
            passed_over = {"summary", "name", *(key for role in _UNIFIED for key in _keys(row, role))}
            row = {key: value for key, value in row.items() if key not in passed_over}
            if not same["movie"] and any_reviews and not film_is_known:
                same["movie"] = _REVIEW_OF.sub("", cell(row, "title"))
                row["title"] = row.pop("subtitle", "")
            row["post file"] = row.pop("id", file.path.stem + file.suffix)
            rows.append(row | {key: value for key, value in same.items() if value})
    return replace(sampled(blog.path, lambda: enumerate(rows, 1)), from_file_names=True, left_out=left_out)


def _is_withheld(row: Row, name: str, date: str) -> bool:
    """By the marks that only blogs have."""
    starts = filter(None, map(_day, [date, *(cell(row, key) for key in _keys(row, "date"))]))
    ends = filter(None, (_day(cell(row, key)) for key in headers_for("expiry", row)))
    is_current = not any(map(is_future, starts)) and all(end > datetime.date.today() for end in ends)
    is_rendered = not any(cell(row, key).lower() in ("never", "false") for key in headers_for("render", row))
    return not (is_current and is_rendered) or bool(cell(row, "password") or _DRAFT.search(name))


def _day(text: str) -> datetime.date | None:
    try:
        return datetime.date.fromisoformat(text[:10]) if _DAY.match(text) else parse_date(text)
    except ValueError:
        return None


def _is_review(row: Row) -> bool:
    is_called_so = cell(row, "type").lower() in ("review", "movie", "film") or _REVIEW_OF.search(
        cell(row, "title")
    )
    has_details = any(_value(row, role) for role in ("rating", "year", "film", "imdb-id"))
    return bool(is_called_so or has_details or read_title(cell(row, "title")[:300]).year)


def _keys(row: Row, role: str) -> list[str]:
    """`published: true` is no date, and a post's `original_title` no other film."""
    keys = (key for key in headers_for(role, row) if "original" not in key)
    return [
        key for key in keys if role != "date" or cell(row, key).lower() not in VALUES["yes"] | VALUES["no"]
    ]


def _value(row: Row, role: str) -> str:
    return next(filter(None, (cell(row, key) for key in _keys(row, role))), "")
