"""The part of a data file that says what the pages show, after corrections. `sitegen diff` reads it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from generator.content.settings import Settings
from generator.hashing import digest
from generator.publishing.schema import (
    LeftOut,
    Place,
    ShownFilm,
    ShownReason,
    ShownReview,
    ShownSentence,
    ShownTopic,
)
from generator.reasons import shipped_reasons
from generator.records import Movie, Review
from generator.summary.counting import Counted
from generator.summary.evidence import Evidence
from generator.summary.movie import MovieSummary
from generator.summary.review_page import ReviewPage
from generator.summary.topics import NAMES, Topic
from generator.vocabulary import Polarity


def what_is_shown(
    movie: Movie, counted: Counted, summary: MovieSummary, settings: Settings
) -> tuple[ShownFilm, dict[str, ShownReview]]:
    """The film's part, and each review's by id. The only review text is that of sentences on the pages."""
    topics = sorted(summary.topics, key=lambda topic: topic.key)
    featured = {reason.id for side in summary.why for reason in side.featured}
    film = ShownFilm(
        verdict=summary.verdicts.verdict,
        excerpts=settings.excerpts,
        details=_digest(movie.year, movie.imdb_id, movie.introduction),
        corrections=_digest_if_any([correction.meaning() for correction in movie.corrections]),
        topics=tuple(map(_topic, topics)),
        settings=_digest_if_any(_unusual_settings(settings)),
        summary=summary.description,
        reasons=tuple(
            ShownReason(each.id, each.label, each.side, each.id in featured, _places(each.quotes))
            for each in sorted(summary.reasons, key=lambda reason: reason.id)
        ),
    )

    judged: dict[Place, list[tuple[str, Polarity]]] = defaultdict(list)
    for topic in topics:
        for entry in topic.evidence if topic.feature_class else ():
            judged[entry.sentence.review, entry.sentence.index].append((topic.key, entry.polarity))
    left_out = (
        dict.fromkeys(counted.hidden, LeftOut.HIDDEN)
        | dict.fromkeys(counted.duplicates, LeftOut.DUPLICATE)
        | dict.fromkeys(counted.not_english, LeftOut.NOT_ENGLISH)
    )
    corrected = {each.review.id: tuple(sorted(each.corrected)) for each in counted.reviews}
    reviews = {key: ShownReview(why) for key, why in left_out.items()}
    for page in summary.readings:
        key, verdict, details = page.review.id, Polarity(page.verdict), _details(page.review)
        evidence = _evidence(page, judged)
        reviews[key] = ShownReview(left_out.get(key), verdict, details, corrected.get(key, ()), evidence)
    return film, reviews


def _topic(topic: Topic) -> ShownTopic:
    job = f" ({NAMES[topic.feature_class].job.lower()})" if topic.person and topic.feature_class else ""
    return ShownTopic(topic.key, topic.label + job, topic.grade or topic.votes.verdict, _places(topic.quotes))


def _places(quotes: Sequence[Evidence]) -> tuple[Place, ...]:
    return tuple((quote.sentence.review, quote.sentence.index) for quote in quotes)


def _evidence(
    page: ReviewPage, judged: Mapping[Place, list[tuple[str, Polarity]]]
) -> tuple[ShownSentence, ...]:
    return tuple(
        ShownSentence(
            each.index,
            each.text,
            tuple(judged.get((each.review, each.index), ())),
            tuple(sorted({given.reason for given in each.reasons})),
        )
        for each in page.sentences
        if each.is_evidence
    )


def _details(review: Review) -> str:
    """The fields that few reviews have add nothing when unused, so the hashes in earlier sites hold."""
    rare = (review.critic, review.liked, review.watched, review.tags)
    used = rare if rare != (False, None, None, ()) else ()
    return _digest(review.rating, review.date, review.url, review.source, review.spoiler, *used)


def _unusual_settings(settings: Settings) -> list[object]:
    shipped, own = shipped_reasons(), settings.reasons
    labels = [(key, own[key].label) for key in sorted(own) if own[key] != shipped.get(key)]
    diary = [] if settings.diary is None else [settings.diary]
    return [*labels, *sorted(shipped.keys() - own.keys()), *diary]


def _digest_if_any(values: Sequence[object]) -> str:
    return _digest(*values) if values else ""


def _digest(*values: object) -> str:
    """Tells that something changed without telling what it is: a correction may quote a hidden sentence."""
    return digest(ascii(values))
