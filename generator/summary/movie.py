"""Summarise one film: all that its pages show, counted and chosen."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from generator.content.settings import Settings
from generator.hashing import digest
from generator.records import Movie, Pair, Person, Review
from generator.summary import charts, overview
from generator.summary.attributes import attribute_topics
from generator.summary.cast import CastMember, gather_cast, public_credits
from generator.summary.consensus import Phrase, compose
from generator.summary.contrasts import Contrast, Trend, contrasts, trend
from generator.summary.counting import Counted
from generator.summary.evidence import Sentence
from generator.summary.grading import name_words
from generator.summary.passages import Passage
from generator.summary.quotes import QuotePicker
from generator.summary.reason_topics import ReasonCounter, ReasonTopic
from generator.summary.review_page import Reader, ReviewPage
from generator.summary.secrets import spoiling_chances, told_in
from generator.summary.tally import LEAST_VOTES, Tally, tally
from generator.summary.topics import Topic, class_label, make_topic, topic_key
from generator.summary.why import Side, choose_points, choose_sides
from generator.vocabulary import CLASSES, Role

_GLANCE_SHARE = 0.1
_MOST_THINGS = 8


@dataclass(frozen=True, slots=True)
class MovieSummary:
    """A film as its pages show it. It holds no text that the settings keep off the site."""

    slug: str
    title: str
    year: int | None
    imdb_id: str
    introduction: str
    poster: Path | None
    credits: tuple[Person, ...]
    consensus: tuple[Phrase, ...]
    reasons: tuple[ReasonTopic, ...]
    """Every reason that a review gives, the most given first."""
    why: tuple[Side, ...]
    """The side of most verdicts comes first."""
    classes: tuple[Topic, ...]
    cast: tuple[CastMember, ...]
    attributes: tuple[Topic, ...]
    readings: tuple[ReviewPage, ...]
    """Every review that has a verdict, in order of id."""
    unrated: tuple[ReviewPage, ...]
    """Those in another language that have no rating. They are shown, and count for nothing."""
    written: int
    """The reviews that were read, of which a reason's count is a share."""
    verdicts: Tally
    """The reviews' verdicts: their own, or else predictions."""
    critics: Tally
    viewers: Tally
    differences: tuple[Contrast, ...]
    """Between critics and viewers."""
    ratings: tuple[charts.Column, ...]
    years: tuple[charts.Column, ...]
    trend: Trend
    diary: bool
    """The reviews are one writer's, and the film's page shows them whole."""
    writers: frozenset[str]
    """A digest of each author's name. It is never published."""
    duplicates: int
    not_english: int

    @property
    def description(self) -> str:
        return "".join(phrase.text for phrase in self.consensus)

    @property
    def leading(self) -> tuple[ReasonTopic, ...]:
        """The film's reasons that the summary names, in its order."""
        by_id = {topic.id: topic for topic in self.reasons}
        return tuple(by_id[phrase.reason.id] for phrase in self.consensus if phrase.reason)

    @property
    def directors(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each.name for each in self.credits if each.role == Role.DIRECTOR))

    @property
    def provenance(self) -> str:
        return overview.provenance(self.readings)

    @property
    def predicted(self) -> int:
        return sum(reading.predicted for reading in self.readings)

    @property
    def rating(self) -> float | None:
        return overview.mean_rating(self.readings)

    @property
    def first_day(self) -> datetime.date | None:
        return min(filter(None, (each.review.date or each.day for each in self.readings)), default=None)

    @property
    def two_scores(self) -> bool:
        return min(self.critics.total, self.viewers.total) >= LEAST_VOTES

    @property
    def entries(self) -> tuple[ReviewPage, ...]:
        """Every review that has a page, the newest first."""
        shown = self.readings + self.unrated
        return tuple(sorted(shown, key=lambda each: each.day or datetime.date.min, reverse=True))

    @property
    def latest(self) -> ReviewPage | None:
        """The newest verdict, preferring the reviewer's own to a predicted one."""
        return min(
            (each for each in self.entries if each.verdict), key=lambda each: each.predicted, default=None
        )

    @property
    def shows_entries(self) -> bool:
        """Whether the film's page shows its reviews whole, in place of what they add up to."""
        return self.diary or len(self.readings + self.unrated) == 1

    @property
    def lone_review(self) -> tuple[Passage, ...]:
        return self.readings[0].passages if len(self.readings) == 1 else ()

    @property
    def people(self) -> tuple[Topic, ...]:
        """The jobs of those with a sub-headline of their own."""
        return tuple(job for member in self.cast if member.featured for job in member.jobs)

    @property
    def also_mentioned(self) -> tuple[Topic, ...]:
        return tuple(job for member in self.cast if not member.featured for job in member.jobs)

    @property
    def own_things(self) -> tuple[Topic, ...]:
        """The most judged attributes of which no reason speaks."""
        return tuple(topic for topic in self.attributes if not topic.reasons)[:_MOST_THINGS]

    @property
    def at_a_glance(self) -> tuple[Topic, ...]:
        """The classes that enough of the reviews judge for a bar to mean something."""
        least = _GLANCE_SHARE * self.written
        return tuple(topic for topic in self.classes if topic.votes.verdict or topic.votes.total >= least)

    @property
    def poster_name(self) -> str:
        """The poster's file name on the site, if there is one."""
        return f"poster{self.poster.suffix.lower()}" if self.poster else ""

    @property
    def topics(self) -> tuple[Topic, ...]:
        """Everything that has a page of evidence."""
        return self.classes + self.people + self.also_mentioned + self.attributes


def summarise(movie: Movie, counted: Counted, settings: Settings) -> MovieSummary:
    """Count the film's sentences, reasons and votes, and choose its quotes."""
    reviews = [*(each.review for each in counted.reviews), *counted.foreign, *counted.textless]
    diary = _is_one_writers(reviews) if settings.diary is None else settings.diary
    reader = Reader(settings, name_words(movie.film), diary, lone=len(reviews) == 1)
    read = list(map(reader.read, counted.reviews, spoiling_chances(told_in(counted.reviews))))
    unread = map(reader.read_unmined, counted.foreign + counted.textless)
    shown = sorted([*read, *unread], key=lambda reading: reading.review.id)
    readings = tuple(reading for reading in shown if reading.verdict)
    critics = [reading for reading in readings if reading.review.critic]
    viewers = [reading for reading in readings if not reading.review.critic]
    verdicts = tally(reading.verdict for reading in readings)

    sentences = [each for reading in read for each in reading.sentences if each.is_evidence]
    judged = [(each, pair) for each in sentences for pair in each.pairs]
    counter = ReasonCounter(settings.reasons, len(read), frozenset(each.review.id for each in critics))
    reasons = counter.count((each, given) for each in sentences for given in each.reasons)
    classes = tuple(_classes(judged, reasons))
    credits = public_credits(movie.film)
    cast = gather_cast(credits, judged, counter)
    of_people = [reason for member in cast for job in member.jobs for reason in job.reasons]
    consensus = compose(choose_points(reasons, of_people, verdicts, len(read)), verdicts, len(read), classes)
    named = {phrase.reason.id for phrase in consensus if phrase.reason}
    periods = charts.periods(readings)
    summary = MovieSummary(
        slug=movie.slug,
        title=movie.film.title,
        year=movie.year,
        imdb_id=movie.imdb_id,
        introduction=movie.introduction,
        poster=movie.poster,
        credits=credits,
        consensus=consensus,
        reasons=reasons,
        why=choose_sides(reasons, named, verdicts, len(read)),
        classes=classes,
        cast=cast,
        attributes=attribute_topics(counted, {each.review.id: each.sentences for each in read}, reasons),
        readings=readings,
        unrated=tuple(reading for reading in shown if not reading.verdict),
        written=len(read),
        verdicts=verdicts,
        critics=tally(reading.verdict for reading in critics),
        viewers=tally(reading.verdict for reading in viewers),
        differences=contrasts(reasons, critics, viewers),
        ratings=charts.rating_spread(readings),
        years=charts.columns((period.label, period.readings) for period in periods),
        trend=trend(reasons, periods),
        diary=diary,
        writers=frozenset(digest(review.author) for review in reviews if review.author),
        duplicates=len(counted.duplicates),
        not_english=len(counted.foreign),
    )
    return _with_quotes(summary)


def _is_one_writers(reviews: Sequence[Review]) -> bool:
    """Whether they look like the entries of one diary. Many with no name may as well be a club's."""
    authors = {review.author for review in reviews}
    days = {review.watched for review in reviews}
    one_a_day = None not in days and len(days) == len(reviews)
    return one_a_day and len(authors) == 1 and (len(reviews) < LEAST_VOTES or "" not in authors)


def _classes(judged: Sequence[tuple[Sentence, Pair]], reasons: Sequence[ReasonTopic]) -> Iterator[Topic]:
    for feature_class in CLASSES:
        if own := [(sentence, pair) for sentence, pair in judged if pair.feature_class == feature_class]:
            yield replace(
                make_topic(topic_key(feature_class), class_label(feature_class), own),
                feature_class=feature_class,
                reasons=tuple(each for each in reasons if each.reason.feature_class == feature_class),
            )


def _with_quotes(summary: MovieSummary) -> MovieSummary:
    """Reasons choose first, then people, then classes; each in a fixed order, so that quotes stay put."""
    picker = QuotePicker(summary.readings, summary.written)
    featured = sorted((topic for side in summary.why for topic in side.featured), key=lambda topic: topic.id)
    reasons = {topic.id: topic for topic in summary.reasons}
    reasons |= {topic.id: picker.for_reason(topic) for topic in featured}
    main_jobs = sorted((each.jobs[0] for each in summary.cast if each.featured), key=lambda topic: topic.key)
    quoted: Mapping[str, Topic] = {
        topic.key: picker.for_topic(topic) for topic in (*main_jobs, *reversed(summary.at_a_glance))
    }
    return replace(
        summary,
        reasons=tuple(reasons.values()),
        why=tuple(
            side._replace(featured=tuple(reasons[each.id] for each in side.featured)) for side in summary.why
        ),
        classes=tuple(quoted.get(topic.key, topic) for topic in summary.classes),
        cast=tuple(
            replace(member, jobs=tuple(quoted.get(job.key, job) for job in member.jobs))
            for member in summary.cast
        ),
    )
