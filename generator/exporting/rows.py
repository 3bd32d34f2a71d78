"""The rows of the five tables. A field is a column, and holds a plain value that any data frame takes."""

import datetime
from typing import NamedTuple


class FilmRow(NamedTuple):
    """A film, with the numbers at the head of its page."""

    movie: str
    """The name of its folder."""
    title: str
    year: int | None
    imdb_id: str
    directors: str
    verdict: str
    """Empty below five reviews."""
    percent_liked: int | None
    reviews: int
    """Those with a verdict: `pro`, `con` and `neu` together."""
    pro: int
    con: int
    neu: int
    predicted: int
    """Of those, the ones without a rating."""
    read: int
    """Those with an English text. A reason's count is a share of them."""
    critics: int
    critics_pro: int
    viewers: int
    viewers_pro: int
    mean_rating: float | None
    duplicates: int
    not_english: int
    summary: str
    page: str


class ReviewRow(NamedTuple):
    """A review, or a rating without text."""

    movie: str
    review: str
    status: str
    """read, rating only or not English; from `analyse`, also duplicate or empty."""
    verdict: str = ""
    """PRO, CON or NEU: the reviewer's own, or else predicted."""
    predicted: bool = False
    probability: float | None = None
    """That the reviewer liked the film, from the text alone."""
    rating: float | None = None
    liked: bool | None = None
    date: datetime.date | None = None
    watched: datetime.date | None = None
    source: str = ""
    critic: bool = False
    author: str = ""
    helpful: int | None = None
    tags: str = ""
    url: str = ""
    spoiler: bool = False
    headline: str = ""
    text: str = ""
    page: str = ""


class EvidenceRow(NamedTuple):
    """A counted pair: one opinion of one thing."""

    movie: str
    review: str
    position: int
    """Of the sentence in its review, from 0."""
    topic: str
    feature_class: str
    person: str
    polarity: str
    feature: str
    """The words for what is judged."""
    opinion: str
    """The words that judge it."""
    sentence: str
    probability: float
    spoiler: bool
    corrected: bool
    rating: float | None
    date: datetime.date | None
    source: str
    critic: bool
    page: str


class ReasonRow(NamedTuple):
    """A reason that a sentence gives."""

    movie: str
    review: str
    position: int
    """Of the sentence in its review, from 0."""
    reason: str
    label: str
    polarity: str
    feature_class: str
    people: str
    """The actors of whom it is said."""
    sentence: str
    probability: float
    spoiler: bool
    corrected: bool
    rating: float | None
    date: datetime.date | None
    source: str
    critic: bool
    page: str


class TopicRow(NamedTuple):
    """Something that a film's page counts."""

    movie: str
    topic: str
    kind: str
    """class, person, person in all jobs, attribute, reason or reason of a person."""
    label: str
    feature_class: str = ""
    person: str = ""
    reason: str = ""
    verdict: str = ""
    percent_pro: int | None = None
    reviews: int = 0
    pro_reviews: int = 0
    con_reviews: int = 0
    neu_reviews: int = 0
    pro_sentences: int = 0
    con_sentences: int = 0
    neu_sentences: int = 0
    quote: str = ""
    page: str = ""
