"""Read pairs off the encoder's outputs for one window."""

from dataclasses import dataclass

import numpy as np

from generator.mining.encoder import layout
from generator.mining.encoder.windows import Window
from generator.records import Pair, Span, overlap
from generator.text.sentences import MOST_WORDS
from generator.vocabulary import PEOPLE_CLASSES, POLARITIES, SetAside

CANDIDATE = 0.2
"""Evidence less likely than this is not worth a second look."""
_FURTHER_ANCHOR = 0.55
# By first and last word. The two are predicted apart, so a long span often joins two opinions.
_LENGTH_PRIOR = np.triu(np.exp(0.15 * np.subtract.outer(np.arange(MOST_WORDS), np.arange(MOST_WORDS))))
_LONGEST_FEATURE = 8
_LIKELY_SPANS = 24
_PRONOUNS = frozenset("it this that he she they him her his their them its one who which".split())


@dataclass(frozen=True, slots=True)
class DecodedSentence:
    """The encoder's view of one sentence. Its pairs are candidates, with uncalibrated probabilities."""

    evidence: np.ndarray
    """A probability for each of `layout.KINDS`."""
    other: float
    """The probability that it judges another work."""
    pairs: tuple[Pair, ...]


def sigmoid(logits: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(0.5 * logits)


def decode(window: Window, scores: np.ndarray, pointers: np.ndarray) -> list[DecodedSentence]:
    """`scores` is slots × columns and `pointers` is slots × pointers × slots."""
    probabilities = sigmoid(scores)
    return [
        _SentenceDecoder(window, *sentence, probabilities, pointers).read() for sentence in window.sentences()
    ]


@dataclass(frozen=True, slots=True)
class _SentenceDecoder:
    window: Window
    index: int
    slots: range
    probabilities: np.ndarray
    pointers: np.ndarray

    def read(self) -> DecodedSentence:
        rows = self.probabilities[self.slots.start : self.slots.stop]
        evidence = rows[-1, layout.EVIDENCE].copy()
        anchors = rows[:, layout.ANCHOR].reshape(len(rows), -1, len(POLARITIES))
        asides = rows[:, layout.ANCHOR_ASIDE].reshape(len(rows), len(POLARITIES), -1)
        counted = (anchors * (1 - asides).prod(2)[:, None]).reshape(len(rows), -1)
        pairs = [
            pair
            for kind in np.flatnonzero(evidence >= CANDIDATE)
            for pair in self._counted(int(kind), float(evidence[kind]), counted[:, kind])
        ]
        set_aside = anchors.reshape(len(rows), -1) - counted
        for place, kind in np.argwhere(set_aside > 0.5).tolist():
            reason = layout.ASIDES[asides[place, kind % len(POLARITIES)].argmax()]
            pairs.append(self._pair(kind, self.slots[place], float(set_aside[place, kind]), reason))
        other = float(rows[-1, layout.SENTENCE_ASIDE][layout.ASIDES.index(SetAside.OTHER_WORK)])
        return DecodedSentence(evidence, other, tuple(pairs))

    def _counted(self, kind: int, evidence: float, anchors: np.ndarray) -> list[Pair]:
        """The likeliest pair of a kind, and any other that is likely in its own right."""
        # A pronoun and no feature at all say the same, so they pool their chances against a noun.
        unnamed = np.array([self._is_unnamed(slot) for slot in self.slots])
        best = int(anchors.argmax())
        if min(anchors[unnamed].sum(), 1.0) > anchors[best]:
            best = int((anchors * unnamed).argmax())
        taken = [self._pair(kind, self.slots[best], evidence)]
        for place in np.flatnonzero(anchors >= _FURTHER_ANCHOR):
            if place == best:
                continue
            pair = self._pair(kind, self.slots[place], min(evidence, float(anchors[place])))
            either_unnamed = bool(unnamed[place] or unnamed[best])
            if not any(self._repeats(pair, earlier, either_unnamed) for earlier in taken):
                taken.append(pair)
        return taken

    def _is_unnamed(self, slot: int) -> bool:
        return slot == self.slots[-1] or self.window.words[slot].strip().lower() in _PRONOUNS

    @staticmethod
    def _repeats(pair: Pair, earlier: Pair, unnamed: bool) -> bool:
        return (
            pair.feature == earlier.feature
            or overlap(pair.feature, earlier.feature) > 0
            or (unnamed and overlap(pair.opinion, earlier.opinion) > 0)
        )

    def _pair(self, kind: int, anchor: int, probability: float, set_aside: SetAside | None = None) -> Pair:
        feature_class, polarity = layout.KINDS[kind]
        feature = mention = None
        if anchor != self.slots[-1]:
            start = max(self.slots.start, anchor + 1 - _LONGEST_FEATURE)
            first = start + int(self.pointers[anchor, layout.FEATURE_FIRST, start : anchor + 1].argmax())
            feature = self._span(first, anchor)
        if feature_class in PEOPLE_CLASSES:
            who = _softmax(self.pointers[anchor, layout.WHO])
            mention = self.window.spans[1 + who[1:].argmax()] if who[0] < 0.5 else None
        return Pair(
            sentence=self.index,
            feature_class=feature_class,
            polarity=polarity,
            feature=feature,
            opinion=self._opinion(anchor, POLARITIES.index(polarity)),
            probability=probability,
            mention=mention,
            set_aside=set_aside,
            holder=self._holder() if set_aside == SetAside.OTHER_HOLDER else None,
        )

    def _opinion(self, anchor: int, polarity: int) -> Span:
        """Of the likely spans, the one most likely to be the right one, or to hold a good part of it."""
        words = slice(self.slots.start, self.slots.stop - 1)
        firsts = _softmax(self.pointers[anchor, layout.OPINION_FIRST + polarity, words])
        lasts = _softmax(self.pointers[anchor, layout.OPINION_LAST + polarity, words])
        joint = ((np.outer(firsts, lasts) + 1e-12) * _LENGTH_PRIOR[: len(firsts), : len(firsts)]).ravel()
        likely = np.argsort(-joint, kind="stable")[:_LIKELY_SPANS]
        likely = likely[joint[likely] > 0]
        first, last = np.divmod(likely, len(firsts))
        offsets = np.array(self.window.spans[words])
        start, end = offsets[first, 0], offsets[last, 1]
        shared = (np.minimum.outer(end, end) - np.maximum.outer(start, start)).clip(0)
        share = shared / (np.maximum.outer(end, end) - np.minimum.outer(start, start))
        worth = (share >= 1 / 3) + 0.15 * share + 0.5 * (share == 1)
        best = (worth @ joint[likely]).argmax()
        return self._span(words.start + int(first[best]), words.start + int(last[best]))

    def _holder(self) -> Span | None:
        inside = self.probabilities[self.slots.start : self.slots.stop - 1, layout.IN_HOLDER]
        first = last = int(inside.argmax())
        if inside[first] < 0.3:
            return None
        while first and inside[first - 1] >= 0.3:
            first -= 1
        while last + 1 < len(inside) and inside[last + 1] >= 0.3:
            last += 1
        return self._span(self.slots[first], self.slots[last])

    def _span(self, first: int, last: int) -> Span:
        spans = self.window.spans
        origin = spans[self.slots.start][0]
        return spans[first][0] - origin, spans[last][1] - origin


def _softmax(logits: np.ndarray) -> np.ndarray:
    weights = np.exp(logits - logits.max())
    return weights / weights.sum()
