"""A film's reviews: the lines of reviews.jsonl, and the files typed into reviews/."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import astuple, fields, replace
from functools import partial
from pathlib import Path

from generator.content.dates import day_comes_first, is_future, parse_date
from generator.content.fields import Fields, Warn, ignore, quoted
from generator.content.frontmatter import read_front_matter
from generator.content.limits import MOST_LINE_BYTES, MOST_REVIEW_CHARACTERS
from generator.content.ratings import parse_rating
from generator.content.textfile import decode, entries, reading, refuse_conflict
from generator.errors import InputError
from generator.records import Review, Span
from generator.text.addresses import holds_address, without_addresses
from generator.text.cleaning import clean_text
from generator.text.marks import MarkedText, read_marks

LINES_FILE = "reviews.jsonl"
TYPED_FOLDER = "reviews"

# Data frames write a missing value as NaN, and people type tabs into strings.
_DECODER = json.JSONDecoder(parse_constant=lambda _: None, strict=False)
_ONE_A_LINE = 'Write one review a line, like {"text": "Superb."}; for other formats, `sitegen import`.'
_KEYS = {"import_key", *(field.name for field in fields(Review))}
_BREAK = re.compile(r"\s+|</?(?:br|p|div|li|blockquote) ?/?>", re.I)


class RepeatedReview(InputError):
    """A warning, never raised."""


def read_reviews(folder: Path, warn: Warn = ignore) -> tuple[Review, ...]:
    """In order of id, so that the order of rows and files never matters."""
    found: dict[str, tuple[Review, Fields]] = {}
    ratings: Counter[str] = Counter()
    for path in review_files(folder):
        rows = list(_rows(path)) if path.suffix.lower() == ".jsonl" else [_typed_row(path)]
        day_first = day_comes_first(row.text(key) for row in rows for key in ("date", "watched"))
        for row in rows:
            if not (review := read_review(row, day_first, warn)):
                continue
            if not review.id:
                review = replace(review, id=_rating_id(review, row, ratings))
            if review.id in found:
                review = _merge(*found[review.id], review, row)
                warn(RepeatedReview("the review is listed twice, and counts once.", row.path, row.line))
            found[review.id] = review, row
    return tuple(found[identity][0] for identity in sorted(found))


def review_files(folder: Path) -> list[Path]:
    files = []
    for path in entries(folder):
        if path.name.lower() == LINES_FILE:
            files.append(path)
        elif path.name.lower() == TYPED_FOLDER:
            for typed in entries(path):
                if typed.suffix.lower() != ".md":
                    raise InputError("would not be read. Name it *.md, or use `sitegen import`.", typed)
                files.append(typed)
    return files


def text_id(cleaned_text: str) -> str:
    """The identity of a review that has no id. Its marks count as words, so `read_marks` plays no part."""
    return hashlib.sha256(" ".join(cleaned_text.split()).encode()).hexdigest()[:12]


def raw_lines(path: Path) -> Iterator[bytes]:
    """The lines of a reviews.jsonl, without their ends."""
    with reading(path), path.open("rb") as file:
        # Never more than the limit at once, so that a runaway line is refused without being read.
        pieces = iter(partial(file.readline, MOST_LINE_BYTES + 1), b"")
        for number, raw in enumerate((raw for piece in pieces for raw in _lines(piece)), 1):
            if len(raw) > MOST_LINE_BYTES:
                raise InputError(f"the line is over {MOST_LINE_BYTES:,} bytes. {_ONE_A_LINE}", path, number)
            yield raw


def _rows(path: Path) -> Iterator[Fields]:
    for number, raw in enumerate(raw_lines(path), 1):
        if line := decode(raw, path, number).strip():
            yield _row(line, path, number)


def _lines(piece: bytes) -> list[bytes]:
    return [piece] if len(piece) > MOST_LINE_BYTES else piece.splitlines()


def _row(line: str, path: Path, number: int) -> Fields:
    try:
        row = _DECODER.decode(line)
    except json.JSONDecodeError as error:
        refuse_conflict(line, path, number)
        cause = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        raise InputError(f"broken JSON ({cause}). {_ONE_A_LINE}", path, number) from None
    except (ValueError, RecursionError):
        row = None
    if not isinstance(row, dict):
        raise InputError(f"not a review. {_ONE_A_LINE}", path, number)
    return Fields(row.items(), path, number)


def _typed_row(path: Path) -> Fields:
    row, body = read_front_matter(path)
    if body.strip():
        if row.get("text"):
            raise row.error('the review has both a "text" and a body. Keep one.', "text")
        row.values["text"] = body
    return row


def read_review(row: Fields, day_first: bool | None, warn: Warn) -> Review | None:
    written = row.text("text", MOST_REVIEW_CHARACTERS)
    body, headline = read_marks(written), read_marks(" ".join(_BREAK.split(row.text("headline"))))
    if not body.text:
        # Words under another key would be lost without a sign.
        if "text" not in row.values and not _KEYS.issuperset(row.values):
            raise row.error('the review has no "text". Add it, or remove the review.')
        written, body, headline = row.text("headline"), headline, MarkedText("")
    shift = len(headline.text) + 2 if headline.text else 0
    review = Review(
        id=review_id(row.text("id")) or (body.text and text_id(clean_text(written))),
        text=body.text,
        headline=headline.text.replace("\n", " "),
        rating=row.parsed("rating", parse_rating),
        date=row.parsed("date", partial(parse_date, day_first=day_first)),
        url=_link(row, warn),
        source=without_addresses(row.label("source")),
        author="" if holds_address(author := row.label("author")) else author,
        spoiler=row.flag("spoiler"),
        helpful=row.whole_number("helpful"),
        critic=row.flag("critic"),
        liked=row.optional_flag("liked"),
        watched=row.parsed("watched", partial(parse_date, day_first=day_first)),
        tags=tuple(tag for tag in row.labels("tags") if not holds_address(tag)),
        marked_spoilers=headline.spoilers + _shifted(body.spoilers, shift),
        quotations=_shifted(body.quotations, shift),
    )
    if not review.text and review.rating is None and review.liked is None:
        warn(row.error("the review has neither text nor a rating, so it is left out.", "text"))
        return None
    if any(map(is_future, filter(None, (review.date, review.watched)))):
        warn(row.error("the review is dated in the future. Correct its year.", "date"))
    return review


def _shifted(spans: tuple[Span, ...], by: int) -> tuple[Span, ...]:
    return tuple((start + by, end + by) for start, end in spans)


def _rating_id(review: Review, row: Fields, seen: Counter[str]) -> str:
    """For a review with neither id nor text. Equal ratings are different people's, unless they say whose."""
    whose = row.label("author") + row.text("url")
    identity = text_id(
        f"{whose} {review.rating} {review.liked} {review.date} {review.watched} {review.source}"
    )
    seen[identity] += 1
    return identity if whose or seen[identity] == 1 else f"{identity}-{seen[identity]}"


def _link(row: Fields, warn: Warn) -> str:
    """A bad link costs the link, and not the review or the build."""
    try:
        link = row.link("url")
    except InputError as error:
        warn(InputError(f"{error.problem} It is left out.", error.path, error.line))
        return ""
    if holds_address(link):
        warn(row.error('"url" holds an e-mail address, so it is left out.', "url"))
        return ""
    return link


def review_id(written: str) -> str:
    """An id is kept as written, but for outer spaces and the half characters that no file can hold.

    One that holds an e-mail address becomes a hash, since ids are published.
    """
    identity = written.strip().encode(errors="backslashreplace").decode()
    return text_id(identity) if holds_address(identity) else identity


def _merge(first: Review, first_row: Fields, second: Review, second_row: Fields) -> Review:
    """One review listed twice. The fuller entry stands, whichever came first."""
    if first.text and second.text and first.text.split() != second.text.split():
        place = f"{first_row.path.name}:{first_row.line}"
        problem = f"the id {quoted(second.id)} has another text at {place}. Give each review its own id."
        raise second_row.error(problem, "id")
    return replace(max(first, second, key=_fullness), spoiler=first.spoiler or second.spoiler)


def _fullness(review: Review) -> tuple[bool, int, str]:
    values = astuple(replace(review, spoiler=False))
    return bool(review.text), sum(value not in (None, "", ()) for value in values), repr(values)
