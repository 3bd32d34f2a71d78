"""The part of a film's data file that says what its pages show, after corrections. `sitegen diff` reads it.

Counts are left out: they follow from the evidence, and would change several lines with every review.
"""

from collections import defaultdict
from dataclasses import astuple, replace
from typing import Any

from generator.content.settings import Settings
from generator.hashing import digest
from generator.records import Movie
from generator.summary.counting import Counted, CountedReview
from generator.summary.movie import MovieSummary
from generator.summary.review_page import ReviewPage
from generator.summary.topics import NAMES, Topic

Json = dict[str, Any]


def what_is_shown(
    movie: Movie, counted: Counted, summary: MovieSummary, settings: Settings
) -> tuple[Json, dict[str, Json]]:
    """The film's part, and each review's by id. The only review text is that of sentences on the pages."""
    rulings = [astuple(replace(correction, line=None)) for correction in movie.corrections]
    film = {
        "verdict": summary.verdicts.verdict,
        "excerpts": settings.excerpts,
        "details": _digest(movie.year, movie.imdb_id, movie.introduction),
        "corrections": _digest(*rulings) if rulings else "",
        "topics": [_topic(topic) for topic in sorted(summary.topics, key=lambda topic: topic.key)],
    }

    judged: dict[str, dict[int, list[list[str]]]] = defaultdict(lambda: defaultdict(list))
    for topic in sorted(summary.topics, key=lambda topic: topic.key):
        for entry in topic.evidence if topic.feature_class else ():
            judged[entry.sentence.review][entry.sentence.index].append([topic.key, entry.polarity])
    reviews = {
        review.review.id: _review(review, reading, judged[review.review.id])
        for review, reading in zip(counted.reviews, summary.readings, strict=True)
    }
    left_out = {"hidden": counted.hidden, "duplicate": counted.duplicates, "not English": counted.not_english}
    return film, reviews | {key: {"left_out": reason} for reason, keys in left_out.items() for key in keys}


def _topic(topic: Topic) -> Json:
    return {
        "key": topic.key,
        "label": f"{topic.label} ({NAMES[topic.feature_class].job.lower()})"
        if topic.person and topic.feature_class
        else topic.label,
        "verdict": topic.grade or topic.votes.verdict,
        "quotes": [[quote.sentence.review, quote.sentence.index] for quote in topic.quotes],
    }


def _review(counted: CountedReview, reading: ReviewPage, judged: dict[int, list[list[str]]]) -> Json:
    review = reading.review
    return {
        "verdict": reading.verdict,
        "details": _digest(review.rating, review.date, review.url, review.source, review.spoiler),
        "corrected": sorted(counted.corrected),
        "evidence": [[index, reading.sentences[index].text, judged[index]] for index in sorted(judged)],
    }


def _digest(*values: object) -> str:
    """Tells that something changed without telling what it is: a correction may quote a hidden sentence."""
    return digest(ascii(values))
