"""A review as its page shows it: whole with the plot retelling folded, or as a few excerpts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby
from typing import NamedTuple

from generator.content.settings import Settings
from generator.records import Pair, Review
from generator.summary.counting import CountedReview
from generator.summary.quotability import grade, is_offensive
from generator.summary.ratings import review_verdict
from generator.summary.spoilers import find_spoilers, surroundings
from generator.summary.topics import Evidence, Sentence, class_label
from generator.vocabulary import CLASSES, Polarity

_LEAST_FOLDED_SENTENCES = 2
_LEAST_FOLDED_CHARACTERS = 200
"""A fold that hides less takes more room than it saves."""
_LONGEST_TEASER = 300

Paragraph = tuple[tuple[str, Sentence], ...]
"""Sentences, each with the white space before it."""


class Passage(NamedTuple):
    """Neighbouring paragraphs that are shown or folded together."""

    paragraphs: tuple[Paragraph, ...]
    plot: bool = False
    spoiler: bool = False


class Judged(NamedTuple):
    """A class or person that a review judges, and the first sentence in which it does so."""

    label: str
    polarity: Polarity
    sentence: int


@dataclass(frozen=True, slots=True)
class ReviewPage:
    """All that pages may show of a review. Its text is in `sentences`, and no longer in `review`."""

    review: Review
    verdict: str
    predicted: bool
    sentences: tuple[Sentence, ...]
    headline: Paragraph
    passages: tuple[Passage, ...]
    judged: tuple[Judged, ...]
    teaser: str
    """A line that is safe to show in a list of reviews."""
    spoiler: bool


def read(counted: CountedReview, title: str, settings: Settings) -> ReviewPage:
    """With `excerpts`, only that many evidence sentences keep their text, and nothing else does."""
    review, text, spans = counted.review, counted.review.full_text, counted.mined.sentences
    spoilers = find_spoilers(review, counted.mined, title)
    near = surroundings(spoilers, text, spans)
    pairs: dict[int, list[Pair]] = defaultdict(list)
    for pair in counted.mined.pairs:
        pairs[pair.sentence].append(pair)
    sentences = [
        Sentence(
            review.id, index, text[start:end], tuple(pairs.get(index, ())), index in spoilers, index in near
        )
        for index, (start, end) in enumerate(spans)
    ]
    verdict = review_verdict(review, counted.mined)
    if settings.excerpts is None:
        ends = [0, *(end for _, end in spans)]
        spaced = [(text[ends[each.index] : spans[each.index][0]], each) for each in sentences]
        in_headline = sum(start < len(review.headline) for start, _ in spans)
        headline = tuple(spaced[:in_headline])
        passages = tuple(_passages(spaced[in_headline:], frozenset(counted.mined.extract)))
    else:
        best = sorted((each for each in sentences if each.pairs), key=partial(_worth, verdict.polarity))
        shown = {each.index for each in best[: settings.excerpts]}
        sentences = [each if each.index in shown else replace(each, text="") for each in sentences]
        headline = ()
        passages = tuple(Passage(((("", each),),), spoiler=each.spoiler) for each in sentences if each.text)
    return ReviewPage(
        review=replace(review, text="", headline="", author=review.author if settings.authors else ""),
        verdict=verdict.polarity,
        predicted=verdict.predicted,
        sentences=tuple(sentences),
        headline=headline,
        passages=passages,
        judged=_judged(counted.mined.pairs),
        teaser=_teaser([each for _, each in headline], sentences, counted.corrected),
        spoiler=any(passage.spoiler for passage in passages) or any(each.spoiler for _, each in headline),
    )


def guarded(passages: Sequence[Passage]) -> tuple[Passage, ...]:
    """A review for a page on which nobody has asked for it: what may spoil is set apart."""
    pieces = [
        (passage.plot and not spoiler, spoiler, piece)
        for passage in passages
        for paragraph in passage.paragraphs
        for spoiler, piece in _around_spoilers(paragraph)
    ]
    return tuple(
        Passage(tuple(piece for *_, piece in run), *kind)
        for kind, run in groupby(pieces, key=lambda each: each[:2])
    )


def _around_spoilers(paragraph: Paragraph) -> list[tuple[bool, Paragraph]]:
    """A paragraph cut before and after the stretch that may spoil, for many a review is only one."""
    risky = [place for place, (_, sentence) in enumerate(paragraph) if sentence.near_spoiler]
    start, end = (risky[0], risky[-1] + 1) if risky else (0, 0)
    cuts = (False, paragraph[:start]), (True, paragraph[start:end]), (False, paragraph[end:])
    return [(spoiler, (("", piece[0][1]), *piece[1:])) for spoiler, piece in cuts if piece]


def _worth(verdict: str, sentence: Sentence) -> tuple[int, bool, float, int]:
    """Sorts a review's evidence, the most quotable first."""
    surest = max(sentence.pairs, key=lambda pair: pair.probability)
    mark = grade(Evidence(sentence, surest.polarity, (surest,)), verdict)
    return -mark, sentence.spoiler, -surest.probability, sentence.index


def _passages(spaced: Sequence[tuple[str, Sentence]], extract: frozenset[int]) -> Iterator[Passage]:
    """Evidence is never folded, so a link to it lands on visible text."""

    def retells(item: tuple[str, Sentence]) -> bool:
        return bool(extract) and item[1].index not in extract and not item[1].pairs

    runs: list[tuple[bool, list[tuple[str, Sentence]]]] = []
    for plot, group in groupby(spaced, key=retells):
        run = list(group)
        long = sum(len(each.text) for _, each in run) >= _LEAST_FOLDED_CHARACTERS
        folded = plot and long and len(run) >= _LEAST_FOLDED_SENTENCES
        if runs and not folded and not runs[-1][0]:
            runs[-1][1].extend(run)
        else:
            runs.append((folded, run))
    for folded, run in runs:
        paragraphs: list[list[tuple[str, Sentence]]] = []
        for gap, sentence in run:
            if not paragraphs or "\n\n" in gap:
                paragraphs.append([("", sentence)])
            else:
                paragraphs[-1].append((gap, sentence))
        yield Passage(tuple(map(tuple, paragraphs)), folded, any(each.spoiler for _, each in run))


def _judged(pairs: Sequence[Pair]) -> tuple[Judged, ...]:
    first: dict[tuple[str, Polarity], int] = {}
    for pair in sorted(pairs, key=lambda pair: CLASSES.index(pair.feature_class)):
        first.setdefault((pair.person or class_label(pair.feature_class), pair.polarity), pair.sentence)
    return tuple(Judged(label, polarity, sentence) for (label, polarity), sentence in first.items())


def _teaser(headline: Sequence[Sentence], sentences: Sequence[Sentence], corrected: frozenset[int]) -> str:
    """The headline, or else the first opinion, if it is short, harmless and not hidden."""
    lines = [headline, *([each] for each in sentences if each.pairs)]
    for line in lines:
        text = " ".join(each.text for each in line)
        unfit = (each.near_spoiler or (each.index in corrected and not each.pairs) for each in line)
        if 0 < len(text) <= _LONGEST_TEASER and not any(unfit) and not is_offensive(text):
            return text
    return ""
