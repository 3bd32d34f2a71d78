"""One film's rows. They are taken from its summary, so they hold the pages' numbers and no more text."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from generator.content.settings import Settings
from generator.exporting.rows import EvidenceRow, FilmRow, ReasonRow, ReviewRow, TopicRow
from generator.exporting.tables import Tables
from generator.publishing import urls
from generator.records import Mined, Movie, Review, Span
from generator.summary.cast import CastMember
from generator.summary.counting import count
from generator.summary.evidence import Sentence
from generator.summary.movie import MovieSummary, summarise
from generator.summary.reason_topics import ReasonTopic
from generator.summary.review_page import ReviewPage
from generator.summary.tally import Tally, tally
from generator.summary.topics import Topic, topic_key

_BETWEEN_NAMES = ", "
_BETWEEN_EXCERPTS = " … "


def tabulate(movie: Movie, mined: Mapping[str, Mined], settings: Settings, has_pages: bool = True) -> Tables:
    counted = count(movie, mined, settings.reasons)
    summary = summarise(movie, counted, settings)
    folder = settings.base_url + urls.link(urls.movie_path(movie.slug, ""))
    rows = _Rows(movie.slug, settings, lambda file: folder + file if has_pages else "")
    tables = Tables([rows.film(summary)], topics=list(rows.topics(summary)))
    originals = {review.id: review for review in movie.reviews}
    corrected = {each.review.id: each.corrected for each in counted.reviews}
    for page in sorted(summary.readings + summary.unrated, key=lambda page: page.review.id):
        key = page.review.id
        tables.reviews.append(
            rows.review(page, originals[key], mined[key].verdict if key in corrected else None)
        )
        for sentence in page.sentences:
            if sentence.is_evidence:
                shared = rows.sentence(page.review, sentence, sentence.index in corrected[key])
                tables.evidence.extend(rows.evidence(sentence, shared))
                tables.reasons.extend(rows.reasons(sentence, shared))
    return tables


@dataclass(frozen=True, slots=True)
class _Rows:
    movie: str
    settings: Settings
    address: Callable[[str], str]
    """Of a file in the film's folder."""

    def film(self, summary: MovieSummary) -> FilmRow:
        votes = summary.verdicts
        return FilmRow(
            movie=self.movie,
            title=summary.title,
            year=summary.year,
            imdb_id=summary.imdb_id,
            directors=_BETWEEN_NAMES.join(summary.directors),
            verdict=votes.verdict,
            percent_liked=votes.percent if votes.total else None,
            reviews=votes.total,
            pro=votes.pro,
            con=votes.con,
            neu=votes.neu,
            predicted=summary.predicted,
            read=summary.written,
            critics=summary.critics.total,
            critics_pro=summary.critics.pro,
            viewers=summary.viewers.total,
            viewers_pro=summary.viewers.pro,
            mean_rating=summary.rating,
            duplicates=summary.duplicates,
            not_english=summary.not_english,
            summary=summary.description,
            page=self.address("index.html"),
        )

    def review(self, page: ReviewPage, original: Review, probability: float | None) -> ReviewRow:
        review, whole = page.review, self.settings.excerpts is None
        excerpts = (sentence.text for sentence in page.sentences if sentence.text)
        return ReviewRow(
            movie=self.movie,
            review=review.id,
            status="rating only" if not page.has_text else "read" if page.english else "not English",
            verdict=str(page.verdict),
            predicted=page.predicted,
            probability=probability,
            rating=review.rating,
            liked=review.liked,
            date=review.date,
            watched=review.watched,
            source=review.source,
            critic=review.critic,
            author=review.author,
            helpful=review.helpful,
            tags=_BETWEEN_NAMES.join(review.tags),
            url=review.url,
            spoiler=page.spoiler,
            headline=original.headline if whole else "",
            text=original.text if whole else _BETWEEN_EXCERPTS.join(excerpts),
            page=self.address(urls.review_file(review.id)),
        )

    def sentence(self, review: Review, sentence: Sentence, corrected: bool) -> dict[str, Any]:
        """The columns that a sentence's pairs and reasons share. A withheld one has no place on a page."""
        return {
            "movie": self.movie,
            "review": review.id,
            "position": sentence.index,
            "sentence": sentence.text,
            "spoiler": sentence.spoiler,
            "corrected": corrected,
            "rating": review.rating,
            "date": review.date,
            "source": review.source,
            "critic": review.critic,
            "page": sentence.text and self.address(urls.sentence_link(review.id, sentence.index)),
        }

    def evidence(self, sentence: Sentence, shared: Mapping[str, Any]) -> Iterator[EvidenceRow]:
        def words(span: Span | None) -> str:
            return sentence.text[slice(*span)] if span else ""

        for pair in sentence.pairs:
            yield EvidenceRow(
                topic=topic_key(pair.feature_class),
                feature_class=str(pair.feature_class),
                person=pair.person or "",
                polarity=str(pair.polarity),
                feature=words(pair.feature),
                opinion=words(pair.opinion),
                probability=pair.probability,
                **shared,
            )

    def reasons(self, sentence: Sentence, shared: Mapping[str, Any]) -> Iterator[ReasonRow]:
        for given in sentence.reasons:
            reason = self.settings.reasons[given.reason]
            yield ReasonRow(
                reason=reason.id,
                label=reason.label,
                polarity=str(reason.side),
                feature_class=str(reason.feature_class),
                people=_BETWEEN_NAMES.join(given.people),
                probability=given.probability,
                **shared,
            )

    def topics(self, summary: MovieSummary) -> Iterator[TopicRow]:
        yield from map(self._reason, summary.reasons)
        yield from map(self._topic, summary.classes)
        for member in summary.cast:
            if len(member.jobs) > 1:
                yield self._all_jobs(member)
            for job in member.jobs:
                yield self._topic(job)
                yield from map(self._reason, job.reasons)
        yield from map(self._topic, summary.attributes)

    def _topic(self, topic: Topic) -> TopicRow:
        kind = "person" if topic.person else "class" if topic.feature_class else "attribute"
        return self._counts(topic.key, kind, topic.label, topic.votes, topic.sentences)._replace(
            feature_class=str(topic.feature_class or ""),
            person=topic.person,
            verdict=topic.grade or topic.votes.verdict,
            quote=topic.quotes[0].sentence.text if topic.quotes else "",
            page=self.address(urls.evidence_file(topic.key)),
        )

    def _all_jobs(self, member: CastMember) -> TopicRow:
        entries = (entry for job in member.jobs for entry in job.evidence)
        places = {(entry.sentence.review, entry.sentence.index, entry.polarity) for entry in entries}
        key, sentences = "+".join(job.key for job in member.jobs), tally(polarity for *_, polarity in places)
        return self._counts(key, "person in all jobs", member.name, member.votes, sentences)._replace(
            person=member.name, verdict=member.votes.verdict, page=self.address("index.html")
        )

    def _reason(self, topic: ReasonTopic) -> TopicRow:
        key = f"{topic.topic or 'reason'}_{topic.id}"
        kind = "reason of a person" if topic.person else "reason"
        votes, sentences = (tally([topic.side] * number) for number in (topic.reviews, len(topic.evidence)))
        return self._counts(key, kind, topic.label, votes, sentences)._replace(
            feature_class=str(topic.reason.feature_class),
            person=topic.person,
            reason=topic.id,
            percent_pro=None,
            quote=topic.quotes[0].sentence.text if topic.quotes else "",
            page=self.address(urls.reason_file(topic.id, topic.topic)),
        )

    def _counts(self, key: str, kind: str, label: str, votes: Tally, sentences: Tally) -> TopicRow:
        return TopicRow(
            movie=self.movie,
            topic=key,
            kind=kind,
            label=label,
            percent_pro=votes.percent,
            reviews=votes.total,
            pro_reviews=votes.pro,
            con_reviews=votes.con,
            neu_reviews=votes.neu,
            pro_sentences=sentences.pro,
            con_sentences=sentences.con,
            neu_sentences=sentences.neu,
        )
