"""Give the labels of `labels/`, which hold no review text, their reviews back."""

import gzip
import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from generator.content.movies import describe_movie, movie_folders
from generator.content.reviews import LINES_FILE
from generator.errors import InputError
from generator.hashing import digest
from generator.research.rows import read_rows

Row = dict[str, Any]

_MANUAL = "labels/README.md"


def join_labels(labels: Path, corpora: Sequence[Path], out: Path) -> int:
    """Write labelled reviews as training reads them, and return how many."""
    reviews = {key: review for corpus in corpora for key, review in _reviews(corpus)}
    rows = read_rows(labels, lambda row: _joined(row, reviews, labels), "row of labels", _MANUAL)
    data = "".join(json.dumps(row) + "\n" for row in rows).encode()
    out.write_bytes(gzip.compress(data, mtime=0) if out.suffix == ".gz" else data)
    return len(rows)


def _joined(row: Row, reviews: dict[str, Row], labels: Path) -> Row:
    """A row with a `span` labels that part of its review, and its offsets count from there."""
    review = reviews.get(row["id"])
    text = review["text"][slice(*row.get("span", [None]))] if review else ""
    if not review or digest(text) != row["digest"]:
        raise InputError(f"no corpus holds the review {row['id']} as it was labelled. See {_MANUAL}.", labels)
    return review | row | {"text": text}


def _reviews(corpus: Path) -> Iterator[tuple[str, Row]]:
    """Of a content folder, or of a folder with Maas et al.'s train.jsonl and titles.jsonl."""
    if (corpus / "titles.jsonl").exists():
        titles = {title["imdb_id"]: title for title in _rows(corpus / "titles.jsonl")}
        for row in _rows(corpus / "train.jsonl"):
            known = titles.get(row["imdb_id"], {})
            movie = {"title": known.get("title") or "Untitled", "people": known.get("people") or []}
            yield f"aclimdb/{row['id']}", _review(row, row["imdb_id"], movie)
        return
    for folder in movie_folders(corpus):
        described = describe_movie(folder)[0]
        people = [{key: value for key, value in asdict(p).items() if value} for p in described.film.people]
        movie = {"title": described.film.title, "year": described.year, "people": people}
        for number, row in enumerate(_rows(folder / LINES_FILE), 1):
            yield f"{described.slug}/{number}", _review(row, described.slug, movie)


def _review(row: Row, film: str, movie: Row) -> Row:
    return {"film": film, "movie": movie} | {
        key: row[key] for key in ("text", "rating", "date") if key in row
    }


def _rows(path: Path) -> list[Row]:
    return read_rows(path, dict, "review", _MANUAL)
