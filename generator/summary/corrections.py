"""Apply a maintainer's rulings to what was mined from one review.

A ruling is tied to words of the review, never to a sentence's number or a pair, so it outlives the model.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from generator.records import Film, GivenReason, Mined, Pair, Span, overlap
from generator.rulings import Correction
from generator.summary.person_corrections import given_to
from generator.summary.quoting import find_words, places_of, touches
from generator.vocabulary import PEOPLE_CLASSES, FeatureClass


@dataclass(frozen=True, slots=True)
class Opinion:
    """A pair, counted or set aside, and the corrections that made it what it is."""

    pair: Pair
    rulings: tuple[Correction, ...] = ()


class Corrected:
    """A review after its corrections. A later one overrules an earlier, but hiding always wins."""

    def __init__(self, film: Film, text: str, mined: Mined, corrections: Iterable[Correction]) -> None:
        self._film, self._text, self._sentences = film, text, mined.sentences
        self.opinions = [Opinion(pair) for pair in mined.pairs]
        self.reasons = list(mined.reasons)
        self.added_reasons: set[GivenReason] = set()
        """Those that the miner did not find, and whose `focus` is therefore unknown."""
        self.rulings: dict[int, list[Correction]] = defaultdict(list)
        """By sentence."""
        self.unmatched: dict[Correction, str] = {}
        for correction in sorted(corrections, key=lambda correction: correction.hide):
            self._apply(correction)
        self.opinions.sort(key=lambda each: (each.pair.sentence, each.pair.opinion))
        self.reasons.sort(key=lambda each: each.sentence)

    def _apply(self, correction: Correction) -> None:
        whole = [(0, len(self._text))]
        places = places_of(correction.quote, self._text, self._sentences) if correction.quote else whole
        matched = False
        for place in places:
            held = [index for index, span in enumerate(self._sentences) if overlap(span, place)]
            took = True
            if correction.hide:
                took = self._hide(correction, held, place)
            elif correction.changes_opinion:
                took = self._change(correction, held, place)
            matched |= took
            if held and correction.reasons is not None:
                self._give_reasons(correction.reasons, held, place)
            if took or correction.marks_sentence:
                for index in held:
                    self.rulings[index].append(correction)
        if not matched:
            self.unmatched[correction] = _cause(correction, self._text)

    def _hide(self, correction: Correction, held: list[int], place: Span) -> bool:
        there = [each for each in self.opinions if each.pair.sentence in held]
        hidden = self._picked(correction, there, place) if correction.only else there

        def goes(reason: GivenReason) -> bool:
            spans = (each.pair.opinion for each in hidden if each.pair.sentence == reason.sentence)
            return any(start <= reason.focus < end for start, end in spans) or hidden == there

        if correction.only and not hidden:
            return False
        self.opinions = [each for each in self.opinions if each not in hidden]
        self.reasons = [each for each in self.reasons if not (each.sentence in held and goes(each))]
        return True

    def _change(self, correction: Correction, held: list[int], place: Span) -> bool:
        there = [each for each in self.opinions if each.pair.sentence in held]
        old = (self._picked if correction.only else self._meant)(correction, there, place)
        new = [
            Opinion(_ruled(correction, each.pair, self._film), (*each.rulings, correction))
            for each in old or self._supplied(correction, held, place)
        ]
        self.opinions = [each for each in self.opinions if each not in old] + new
        return bool(new)

    def _picked(self, correction: Correction, opinions: list[Opinion], place: Span) -> list[Opinion]:
        words = find_words(correction.only, self._text, place)
        return [each for each in opinions if touches(words, each.pair, self._sentences)]

    def _meant(self, correction: Correction, opinions: list[Opinion], place: Span) -> list[Opinion]:
        """Each test narrows the opinions, unless it would leave none."""
        if correction.feature_class and correction.polarity:
            # Two full rulings on one sentence give it two pairs; the second does not undo the first.
            opinions = [each for each in opinions if not each.rulings]
        opinions = [each for each in opinions if touches([place], each.pair, self._sentences)] or opinions
        opinions = [each for each in opinions if not each.pair.set_aside] or opinions
        if correction.person is not None and not correction.feature_class:
            opinions = [each for each in opinions if each.pair.feature_class in PEOPLE_CLASSES] or opinions
        return opinions

    def _supplied(self, correction: Correction, held: list[int], place: Span) -> list[Opinion]:
        """A pair where the model found none, if the ruling says enough to make one."""
        words = find_words(correction.only, self._text, place) if correction.only else [place]
        if not (held and words and correction.polarity and (correction.feature_class or correction.person)):
            return []
        index = self._most_of(words[0], held)
        start, end = self._sentences[index]
        opinion = max(words[0][0], start) - start, min(words[0][1], end) - start
        return [Opinion(Pair(index, FeatureClass.OVERALL, correction.polarity, None, opinion))]

    def _give_reasons(self, ids: tuple[str, ...], held: list[int], place: Span) -> None:
        mined = {each.reason: each for each in self.reasons if each.sentence in held}
        self.reasons = [each for each in self.reasons if each.sentence not in held]
        for key in ids:
            given = replace(
                mined.get(key) or GivenReason(self._most_of(place, held), key),
                probability=1.0,
                set_aside=None,
            )
            self.reasons.append(given)
            if key not in mined:
                self.added_reasons.add(given)

    def _most_of(self, place: Span, held: list[int]) -> int:
        return max(held, key=lambda index: overlap(self._sentences[index], place))


def _cause(correction: Correction, text: str) -> str:
    if not (places := find_words(correction.quote, text)):
        return (
            f"review {correction.review!r} does not hold {correction.quote!r}; mend or remove the correction"
        )
    if correction.only and not any(find_words(correction.only, text, place) for place in places):
        return f"the quote does not hold {correction.only!r}; mend or remove the correction"
    remedy = "remove the correction" if correction.hide else "give the correction both a class and a polarity"
    return f"no opinion was found in {correction.only or correction.quote!r}; {remedy}"


def _ruled(correction: Correction, pair: Pair, film: Film) -> Pair:
    if correction.person is not None:
        pair = given_to(pair, correction.person, film) if correction.person else replace(pair, person=None)
    feature_class = correction.feature_class or pair.feature_class
    return replace(
        pair,
        feature_class=feature_class,
        polarity=correction.polarity or pair.polarity,
        person=pair.person if feature_class in PEOPLE_CLASSES else None,
        probability=1.0,
        set_aside=None,
        holder=None,
    )
