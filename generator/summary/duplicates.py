"""Find the copies among a film's reviews."""

import datetime
import re
import unicodedata
from collections import defaultdict
from collections.abc import Hashable, Iterable

from rapidfuzz.distance import Levenshtein

from generator.records import Review

_WORD = re.compile(r"\w+")
_APOSTROPHE_OR_ACCENT = re.compile("['’\u0300-\u036f]")
_COINCIDENCE_WORDS = 8
"""Two people may well write the same few words: "A masterpiece"."""
_NEAR_COPY_WORDS = 40
_NEAR_COPY_SIMILARITY = 0.95
_ANCHOR_WORDS = 10
_MOST_COMPARED = 10
"""Keeps the work linear when many reviews open with one formula."""


def find_duplicates(reviews: Iterable[Review]) -> dict[str, str]:
    """For the id of each copy, the id of the review that stays. The order of `reviews` plays no part."""
    exact: dict[Hashable, str] = {}
    by_anchor: dict[str, list[tuple[str, list[str]]]] = defaultdict(list)
    copies = {}
    for review in sorted(reviews, key=_precedence):
        if not (review.text or review.author or review.url):
            continue  # Many people give the same rating.
        words = _words(review.text) or [review.text]
        key = _identity(review, words)
        # A few edits leave the start, the end or both alone, so only reviews that share one are compared.
        anchors = [" ".join(words[:_ANCHOR_WORDS]), " ".join(words[-_ANCHOR_WORDS:])]
        anchors = anchors if len(words) >= _NEAR_COPY_WORDS else []
        near = (
            other
            for anchor in anchors
            for other, other_words in by_anchor[anchor][:_MOST_COMPARED]
            if Levenshtein.normalized_similarity(words, other_words, score_cutoff=_NEAR_COPY_SIMILARITY)
        )
        original = exact.get(key) or next(near, None)
        if original:
            copies[review.id] = original
        else:
            exact[key] = review.id
            for anchor in anchors:
                by_anchor[anchor].append((review.id, words))
    return copies


def _precedence(review: Review) -> tuple[bool, bool, datetime.date, str]:
    """The copy that says most stays, and of those the oldest."""
    return review.rating is None, not review.headline, review.date or datetime.date.max, review.id


def _words(text: str) -> list[str]:
    return _WORD.findall(_APOSTROPHE_OR_ACCENT.sub("", unicodedata.normalize("NFKD", text.casefold())))


def _identity(review: Review, words: list[str]) -> Hashable:
    text = " ".join(words)
    if len(words) >= _COINCIDENCE_WORDS:
        return text
    return text, *_words(review.headline), review.author, review.url, review.date, review.rating, review.liked
