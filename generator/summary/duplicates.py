"""Find the copies among a film's reviews."""

import datetime
import re
import unicodedata
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator

from rapidfuzz.distance import LCSseq, Levenshtein

from generator.records import Review

Worded = list[tuple[Review, list[str]]]

_WORD = re.compile(r"\w+")
_APOSTROPHE_OR_ACCENT = re.compile("['’\u0300-\u036f]")
_COINCIDENCE_WORDS = 8
"""Two people may well write the same few words: "A masterpiece"."""
_NEAR_COPY_WORDS = 40
_NEAR_COPY_SIMILARITY = 0.95
_REPOSTED_WORDS = 25
_REPOSTED_PARAGRAPH_WORDS = 12
"""Between the two, a review must return as a whole paragraph of the longer one."""
_REPOSTED_RUNS = 0.8
_ANCHOR_WORDS = 10
_MOST_COMPARED = 10
"""Keeps the work linear when many reviews open with one formula."""


def find_duplicates(reviews: Iterable[Review]) -> dict[str, str]:
    """For the id of each copy, the id of the review that stays. The order of `reviews` plays no part."""
    worded = [(review, _words(review.text)) for review in sorted(reviews, key=_precedence)]
    copies = _near_copies(worded)
    copies |= _extended([(review, words) for review, words in worded if review.id not in copies])
    for copy, original in copies.items():
        while original in copies:
            original = copies[copy] = copies[original]
    return copies


def _near_copies(worded: Worded) -> dict[str, str]:
    exact: dict[Hashable, str] = {}
    by_anchor: dict[str, list[tuple[str, list[str]]]] = defaultdict(list)
    copies = {}
    for review, words in worded:
        key = _identity(review, words or [review.text])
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


def _extended(worded: Worded) -> dict[str, str]:
    """Reviews that were posted again with more added. The longer stays, unless only the shorter is rated."""
    by_anchor: dict[tuple[str, ...], Worded] = defaultdict(list)
    for review, words in worded if len(worded) > 1 else ():
        if len(words) >= _REPOSTED_PARAGRAPH_WORDS:
            for anchor in {tuple(words[:_ANCHOR_WORDS]), tuple(words[-_ANCHOR_WORDS:])}:
                by_anchor[anchor].append((review, words))
    copies: dict[str, str] = {}
    for review, words in sorted(worded, key=lambda each: -len(each[1])) if by_anchor else ():
        # To quote a review is not to repost it.
        own = _words(review.own_text) if review.quotations else words
        for anchor in sorted(by_anchor.keys() & _runs(own, _ANCHOR_WORDS)):
            for other, part in by_anchor[anchor][:_MOST_COMPARED]:
                is_open = len(part) < len(own) and not {review.id, other.id} & copies.keys()
                if is_open and _repeats(review, own, part):
                    only_other_is_rated = _is_rated(other) and not _is_rated(review)
                    copies |= {review.id: other.id} if only_other_is_rated else {other.id: review.id}
    return copies


def _repeats(review: Review, words: list[str], part: list[str]) -> bool:
    if len(part) < _REPOSTED_WORDS:
        return part in map(_words, review.text.split("\n"))
    # The words come in order, and also side by side: a long text holds many words by chance.
    runs = set(_runs(part, 3))
    together = len(runs.intersection(_runs(words, 3))) >= _REPOSTED_RUNS * len(runs)
    return together and LCSseq.similarity(part, words) >= _NEAR_COPY_SIMILARITY * len(part)


def _runs(words: list[str], length: int) -> Iterator[tuple[str, ...]]:
    return zip(*(words[start:] for start in range(length)), strict=False)


def _is_rated(review: Review) -> bool:
    return review.rating is not None or review.liked is not None


def _precedence(review: Review) -> tuple[bool, bool, datetime.date, str]:
    """The copy that says most stays, and of those the oldest."""
    return not _is_rated(review), not review.headline, review.date or datetime.date.max, review.id


def _words(text: str) -> list[str]:
    return _WORD.findall(_APOSTROPHE_OR_ACCENT.sub("", unicodedata.normalize("NFKD", text.casefold())))


def _identity(review: Review, words: list[str]) -> Hashable:
    text = " ".join(words)
    if len(words) >= _COINCIDENCE_WORDS:
        return text
    if not (review.author or review.url):
        return (review.id,)
    return text, *_words(review.headline), review.author, review.url, review.date, review.rating, review.liked
