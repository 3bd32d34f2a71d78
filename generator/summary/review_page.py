"""A review as its page shows it: whole with its spoilers folded, or as a few excerpts."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from generator.content.settings import Settings
from generator.reasons import Reason
from generator.records import Mined, Review, overlap
from generator.summary.counting import CountedReview
from generator.summary.evidence import Sentence
from generator.summary.grading import PINNED, grade, is_offensive
from generator.summary.passages import Paragraph, Passage, cut_passages
from generator.summary.ratings import review_verdict
from generator.summary.spoilers import Spoilers, find_spoilers
from generator.summary.topics import class_label
from generator.text.sentences import split_sentences
from generator.vocabulary import CLASSES, Polarity

_LONGEST_TEASER = 300


class Judged(NamedTuple):
    """A reason that a review gives, or a class or person that it judges, and a sentence in which it does."""

    label: str
    polarity: Polarity
    sentence: int
    reason: str = ""


@dataclass(frozen=True, slots=True)
class ReviewPage:
    """All that pages may show of a review. Its text is in `sentences`, and no longer in `review`."""

    review: Review
    verdict: str
    """Empty for a review in another language that has no rating."""
    predicted: bool
    sentences: tuple[Sentence, ...]
    headline: Paragraph
    """Empty if it spoils: it then opens the first fold."""
    passages: tuple[Passage, ...]
    judged: tuple[Judged, ...]
    teaser: str
    """A line that is safe to show in a list of reviews."""
    spoiler: bool
    has_text: bool = True
    english: bool = True

    @property
    def day(self) -> datetime.date | None:
        """Its place in a diary."""
        return self.review.watched or self.review.date


@dataclass(frozen=True, slots=True)
class Reader:
    """Makes the pages of one film's reviews."""

    settings: Settings
    names: frozenset[str]
    """The words of the title and the credits, which are no slurs."""
    diary: bool
    lone: bool

    def read(self, counted: CountedReview, chances: Sequence[float]) -> ReviewPage:
        """`chances` holds each sentence's probability of spoiling."""
        review, mined = counted.review, counted.mined
        sentences = list(self._sentences(counted, chances))
        in_headline = sum(start < len(review.headline) for start, _ in mined.sentences)
        if self.settings.excerpts is None:
            headline, passages = self._whole(counted, sentences, in_headline)
        else:
            sentences = _excerpts(sentences, in_headline, self.settings.excerpts)
            headline = ()
            passages = tuple(
                Passage(((("", each),),), spoiler=each.spoiler) for each in sentences if each.text
            )
        verdict = review_verdict(review, mined)
        return ReviewPage(
            review=replace(
                review, text="", headline="", author=review.author if self.settings.authors else ""
            ),
            verdict="" if verdict.predicted and not mined.english else verdict.polarity,
            predicted=verdict.predicted and mined.english,
            sentences=tuple(sentences),
            headline=headline,
            passages=passages,
            judged=_judged(sentences, self.settings.reasons),
            teaser=self._teaser([each for _, each in headline], sentences, counted),
            spoiler=any(passage.spoiler for passage in passages),
            has_text=bool(review.text),
            english=mined.english,
        )

    def read_unmined(self, review: Review) -> ReviewPage:
        """A review in another language, or one that only rates the film."""
        mined = Mined(split_sentences(review.full_text), english=not review.text)
        return self.read(CountedReview(review, mined), ())

    def _sentences(self, counted: CountedReview, chances: Sequence[float]) -> Iterator[Sentence]:
        review, mined = counted.review, counted.mined
        spoilers = find_spoilers(counted, chances, self.diary)
        for index, span in enumerate(mined.sentences):
            pairs = tuple(pair for pair in mined.pairs if pair.sentence == index)
            reasons = tuple(given for given in mined.reasons if given.sentence == index)
            yield Sentence(
                review=review.id,
                index=index,
                text=counted.sentence(index),
                pairs=pairs,
                reasons=reasons,
                spoiler=index in spoilers.folded,
                near_spoiler=index in spoilers.doubtful,
                spoiling=chances[index] if chances else 0,
                grade=self._grade(counted, index, spoilers) if pairs or reasons else 0,
                quotation=any(overlap(span, each) for each in review.quotations),
            )

    def _grade(self, counted: CountedReview, index: int, spoilers: Spoilers) -> int:
        if index in counted.never_quoted or index in spoilers.folded:
            return 0
        if index in counted.pinned:
            return PINNED
        text, scores = counted.sentence(index), counted.mined.quotability
        mark = grade(text, scores[index]) if scores and index not in spoilers.doubtful else 0
        return 0 if mark and is_offensive(text, self.names) else mark

    def _whole(
        self, counted: CountedReview, sentences: Sequence[Sentence], in_headline: int
    ) -> tuple[Paragraph, tuple[Passage, ...]]:
        text, spans = counted.review.full_text, counted.mined.sentences
        ends = [0, *(end for _, end in spans)]
        spaced = [(text[ends[each.index] : spans[each.index][0]], each) for each in sentences]
        if any(each.spoiler for each in sentences[:in_headline]):
            in_headline = 0
        # Where a review is all that a film's page has, its retelling is part of what one came to read.
        extract = frozenset(() if self.diary or self.lone else counted.mined.extract)
        return tuple(spaced[:in_headline]), cut_passages(spaced[in_headline:], extract)

    def _teaser(
        self, headline: Sequence[Sentence], sentences: Sequence[Sentence], counted: CountedReview
    ) -> str:
        """The headline, or else the best quote, if it is short, harmless and not hidden."""
        evidence = sorted((each for each in sentences if each.is_evidence), key=lambda each: -each.grade)
        opening = [each for each in sentences[:1] if not each.quotation]
        for line in (headline, *([each] for each in evidence), opening):
            text = " ".join(each.text for each in line)
            unfit = (
                each.near_spoiler
                or each.index in counted.never_quoted
                or (each.index in counted.corrected and not each.is_evidence)
                for each in line
            )
            if 0 < len(text) <= _LONGEST_TEASER and not any(unfit) and not is_offensive(text, self.names):
                return text
        return ""


def _excerpts(sentences: Sequence[Sentence], in_headline: int, most: int) -> list[Sentence]:
    """Only the most quotable evidence keeps its text, and never the headline."""
    evidence = (each for each in sentences[in_headline:] if each.is_evidence)
    best = sorted(evidence, key=lambda each: (-each.grade, each.spoiler, not each.reasons, each.index))
    shown = {each.index for each in best[:most]}
    return [each if each.index in shown else replace(each, text="", grade=0) for each in sentences]


def _judged(sentences: Sequence[Sentence], reasons: Mapping[str, Reason]) -> tuple[Judged, ...]:
    """Reasons, then classes and people, each with its first sentence that stands in the open."""
    in_order = sorted(sentences, key=lambda each: (not each.text, each.spoiler))
    found = [
        Judged(reason.label, reason.side, each.index, reason.id)
        for each in in_order
        for given in each.reasons
        if (reason := reasons.get(given.reason))
    ]
    pairs = [pair for each in in_order for pair in each.pairs]
    for pair in sorted(pairs, key=lambda pair: CLASSES.index(pair.feature_class)):
        found.append(Judged(pair.person or class_label(pair.feature_class), pair.polarity, pair.sentence))
    first: dict[tuple[str, Polarity], Judged] = {}
    for judged in found:
        first.setdefault((judged.label, judged.polarity), judged)
    return tuple(first.values())
