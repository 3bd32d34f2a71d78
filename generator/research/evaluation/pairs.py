"""Score mined pairs against labelled ones. Only counted PRO and CON pairs take part.

evidence  the sentence stands under the right class and polarity, which is what a movie page shows
pair      and the feature's and the opinion's words match the label's, which is Zhuang et al.'s measure
person    the sentence stands under the right person and polarity
surest    evidence, for the third of it with the highest probability
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, compress

from generator.records import Mined, Pair, Span
from generator.research.evaluation.scores import Score
from generator.research.labels import Labelled
from generator.vocabulary import CLASSES, PEOPLE_CLASSES, Polarity

Evidence = tuple[int, str, str]
"""A labelled sentence's index, a class and a polarity."""

_POLAR = (Polarity.PRO, Polarity.CON)
_LEVELS = ("evidence", "pair", "person", "surest")
_ROWS = (*_LEVELS, *(f"{level} {part}" for level in _LEVELS[:2] for part in (*_POLAR, *CLASSES)))
_SHARED_PART = 0.3
"""Two spans match when they share this much of what they cover together."""
_LONGEST_OVERRUN = 300
"""A quote with this many more letters than its labelled sentence is no evidence, whatever it holds."""
_NAMES_NOTHING = re.compile("|it|its|this|that|he|him|his|she|her|they|them|their|one|who|which")


def score_pairs(reviews: Sequence[Labelled], mined: Mapping[str, Mined]) -> dict[str, Score]:
    """Scores by level ("evidence"), and by level and polarity or class ("evidence CON", "pair PAC").

    `reviews` are in their labeller's sentences. One that `mined` lacks has no pairs; a row with no
    labels is left out.
    """
    totals: defaultdict[str, Score] = defaultdict(Score)
    ranked: list[tuple[float, bool]] = []
    for review in reviews:
        comparison = Comparison(review, mined.get(review.id, Mined()))
        for row, score in comparison.scores():
            totals[row] += score
        ranked += comparison.confidences()
    surest = sorted(ranked, key=lambda each: -each[0])[: len(ranked) // 3]
    if len({probability for probability, _ in ranked}) > 1:
        totals["surest"] = Score(sum(right for _, right in surest), len(surest), totals["evidence"].labelled)
    return {row: totals[row] for row in _ROWS if totals[row].labelled}


class Comparison:
    """One review's `labelled` and `found` pairs, in the labeller's sentences.

    Spans count letters and digits from the review's start, so that spacing and punctuation weigh nothing.
    """

    def __init__(self, review: Labelled, mined: Mined) -> None:
        self.review = review
        is_letter = [character.isascii() and character.isalnum() for character in review.text]
        self._letters = "".join(compress(review.text, is_letter)).lower()
        self._letters_before = list(accumulate(is_letter, initial=0))
        self._sentences = [self._in_letters(span) for span in review.sentences]
        also_right = review.also_right or [()] * len(review.pairs)
        labels = [
            (pair, others) for pair, others in zip(review.pairs, also_right, strict=True) if _counts(pair)
        ]
        self._has_words = all(pair.opinion != (0, 0) for pair, _ in labels)
        self.labelled = [self._placed(pair, review.sentences[pair.sentence]) for pair, _ in labels]
        accepted = {
            (pair.sentence, other, pair.polarity): pair.feature_class
            for pair, others in labels
            for other in others
        } | {_evidence(pair): pair.feature_class for pair in self.labelled}
        self.found = [
            replace(pair, feature_class=accepted.get(_evidence(pair), pair.feature_class))
            for pair in self._in_labelled_sentences(mined)
        ]

    def scores(self) -> Iterator[tuple[str, Score]]:
        for part in ("", *_POLAR, *CLASSES):
            found, labelled = (
                [pair for pair in pairs if part in ("", pair.polarity, pair.feature_class)]
                for pairs in (self.found, self.labelled)
            )
            evidence = Score.of(set(map(_evidence, found)), set(map(_evidence, labelled)))
            yield f"evidence {part}".strip(), evidence
            if self._has_words:
                yield f"pair {part}".strip(), Score(self._twins(found, labelled), len(found), len(labelled))
        if self.review.film.people:
            yield "person", Score.of(self._people_found(), _people(self.labelled))

    def confidences(self) -> list[tuple[float, bool]]:
        """For each piece of evidence, its highest probability and whether it is right."""
        rising = sorted(self.found, key=lambda pair: pair.probability)
        right = set(map(_evidence, self.labelled))
        return [(best, key in right) for key, best in {_evidence(p): p.probability for p in rising}.items()]

    def _in_letters(self, span: Span, origin: int = 0) -> Span:
        return self._letters_before[origin + span[0]], self._letters_before[origin + span[1]]

    def _placed(self, pair: Pair, sentence: Span) -> Pair:
        feature = pair.feature and self._in_letters(pair.feature, sentence[0])
        return replace(pair, feature=feature, opinion=self._in_letters(pair.opinion, sentence[0]))

    def _in_labelled_sentences(self, mined: Mined) -> Iterator[Pair]:
        """A pair belongs where its opinion starts. One that belongs nowhere gets an index below zero."""
        ends = [end for _, end in self._sentences]
        for number, pair in enumerate(filter(_counts, mined.pairs)):
            placed = self._placed(pair, mined.sentences[pair.sentence])
            quoted = _length(self._in_letters(mined.sentences[pair.sentence]))
            index = min(bisect_right(ends, placed.opinion[0]), len(ends) - 1)
            fits = index >= 0 and quoted <= _length(self._sentences[index]) + _LONGEST_OVERRUN
            if quoted:
                yield replace(placed, sentence=index if fits else -1 - number)

    def _twins(self, found: Sequence[Pair], labelled: Sequence[Pair]) -> int:
        """How many labels are matched, each by a pair of its own."""
        left = list(labelled)
        for pair in found:
            if twin := next((label for label in left if self._same(pair, label)), None):
                left.remove(twin)
        return len(labelled) - len(left)

    def _same(self, pair: Pair, label: Pair) -> bool:
        return (
            (pair.feature_class, pair.polarity) == (label.feature_class, label.polarity)
            and _match(pair.opinion, label.opinion)
            and (
                _match(pair.feature, label.feature)
                or all(map(self._names_nothing, (pair.feature, label.feature)))
            )
        )

    def _names_nothing(self, feature: Span | None) -> bool:
        return not feature or bool(_NAMES_NOTHING.fullmatch(self._letters, *feature))

    def _people_found(self) -> set[tuple[int, str | None, str]]:
        """Where the label names nobody ("the director"), a name of this film is neither right nor wrong."""
        credited = {person.name for person in self.review.film.people}
        unnamed = {_evidence(p) for p in self.labelled if p.feature_class in PEOPLE_CLASSES and not p.person}
        judged = []
        for pair in self.found:
            if not pair.person:
                continue
            fitting = [name for name in credited if f" {name}".endswith(f" {pair.person}")]
            named = replace(pair, person=fitting[0]) if len(fitting) == 1 else pair
            of_this_film = fitting or pair.person.split()[-1] in self.review.text
            if not (of_this_film and _evidence(pair) in unnamed) or _people([named]) <= _people(
                self.labelled
            ):
                judged.append(named)
        return _people(judged)


def _counts(pair: Pair) -> bool:
    return pair.polarity in _POLAR and not pair.set_aside


def _evidence(pair: Pair) -> Evidence:
    return pair.sentence, pair.feature_class, pair.polarity


def _people(pairs: Sequence[Pair]) -> set[tuple[int, str | None, str]]:
    return {(pair.sentence, pair.person, pair.polarity) for pair in pairs if pair.person}


def _length(span: Span) -> int:
    return span[1] - span[0]


def _match(a: Span | None, b: Span | None) -> bool:
    if not a or not b:
        return False
    return min(a[1], b[1]) - max(a[0], b[0]) >= _SHARED_PART * (max(a[1], b[1]) - min(a[0], b[0]))
