"""Apply a maintainer's rulings to what was mined from one review.

A ruling is tied to words of the review, never to a sentence's number or a pair, so it outlives the model.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from generator.records import Film, GivenReason, Mined, Movie, Pair, Span, overlap
from generator.rulings import Correction
from generator.text.cleaning import clean_line
from generator.text.words import fold
from generator.vocabulary import CLASS_OF_ROLE, PEOPLE_CLASSES, FeatureClass


@dataclass(frozen=True, slots=True)
class Corrected:
    """A review's pairs and reasons after its corrections."""

    pairs: tuple[Pair, ...]
    reasons: tuple[GivenReason, ...]
    touched: frozenset[int]
    """The sentences that a correction ruled on."""
    unmatched: tuple[Correction, ...]


def correct(film: Film, text: str, mined: Mined, corrections: Iterable[Correction]) -> Corrected:
    """Apply the corrections that quote a sentence. Hiding comes last, so that it always wins."""
    pairs: list[Pair] = list(mined.pairs)
    ruled: set[Pair] = set()
    touched: set[int] = set()
    reasons = mined.reasons
    unmatched = []
    for correction in sorted(corrections, key=lambda correction: correction.hide):
        matched = False
        for place in _places(correction.quote, text, mined.sentences):
            held = [index for index, span in enumerate(mined.sentences) if overlap(span, place)]
            if correction.hide:
                old, new = [pair for pair in pairs if pair.sentence in held], []
                reasons = tuple(each for each in reasons if each.sentence not in held)
            else:
                # Two full rulings on one sentence give it two pairs; the second does not undo the first.
                spared = ruled if correction.feature_class and correction.polarity else set()
                open_pairs = [pair for pair in pairs if pair.sentence in held and pair not in spared]
                old = _meant(correction, open_pairs, place, mined.sentences)
                before = old or _supplied(correction, held, place, mined.sentences)
                new = [_rule(correction, pair, film) for pair in before]
            if correction.hide or new:
                pairs = [pair for pair in pairs if pair not in old] + new
                ruled.update(new)
                touched.update(held)
                matched = True
        if not matched:
            unmatched.append(correction)
    in_order = sorted(dict.fromkeys(pairs), key=lambda pair: (pair.sentence, pair.opinion))
    return Corrected(tuple(in_order), reasons, frozenset(touched), tuple(unmatched))


def why_unmatched(movie: Movie, correction: Correction) -> str:
    """The cause and the remedy, for a correction that changed nothing."""
    review = next((review for review in movie.reviews if review.id == correction.review), None)
    if review is None:
        return f"no review has the id {correction.review!r}; mend or remove the correction"
    if correction.hide or not _places(correction.quote, review.full_text, ()):
        return f"review {review.id!r} does not hold {correction.quote!r}; mend or remove the correction"
    return f"no opinion was found in {correction.quote!r}; give the correction both a class and a polarity"


def _places(quote: str, text: str, sentences: tuple[Span, ...]) -> list[Span]:
    """Where the quote stands, whatever its case and punctuation. As a whole sentence, it means only that."""
    words = re.findall(r"\w+", clean_line(quote))
    pattern = r"\b" + r"\W+".join(words) + r"\b" if words else re.escape(quote.strip())
    places = [match.span() for match in re.finditer(pattern, text, re.I) if match[0]]
    whole = [
        (start, end)
        for start, end in places
        for first, last in sentences
        if first <= start and end <= last and not re.search(r"\w", text[first:start] + text[end:last])
    ]
    return whole or places


def _meant(correction: Correction, pairs: list[Pair], place: Span, sentences: tuple[Span, ...]) -> list[Pair]:
    """The pairs that a ruling is about. Each test narrows them, unless it would leave none."""

    def quoted(pair: Pair) -> bool:
        start = sentences[pair.sentence][0]
        spans = filter(None, (pair.feature, pair.opinion))
        return any(overlap((start + first, start + last), place) for first, last in spans)

    pairs = [pair for pair in pairs if quoted(pair)] or pairs
    pairs = [pair for pair in pairs if not pair.set_aside] or pairs
    if correction.person is not None and not correction.feature_class:
        pairs = [pair for pair in pairs if pair.feature_class in PEOPLE_CLASSES] or pairs
    return pairs


def _supplied(
    correction: Correction, held: list[int], place: Span, sentences: tuple[Span, ...]
) -> list[Pair]:
    """A pair for a sentence in which the model found none, if the ruling says enough to make one."""
    if not (held and correction.polarity and (correction.feature_class or correction.person)):
        return []
    index = max(held, key=lambda index: overlap(sentences[index], place))
    start, end = sentences[index]
    opinion = max(place[0], start) - start, min(place[1], end) - start
    return [Pair(index, FeatureClass.OVERALL, correction.polarity, None, opinion)]


def _rule(correction: Correction, pair: Pair, film: Film) -> Pair:
    feature_class = correction.feature_class or pair.feature_class
    person = pair.person if correction.person is None else correction.person or None
    if correction.person:
        named = fold(correction.person)
        credits = [credit for credit in film.people if named in map(fold, (credit.name, *credit.aliases))]
        person = credits[0].name if credits else person
        classes = [CLASS_OF_ROLE[credit.role] for credit in credits] or PEOPLE_CLASSES
        if not correction.feature_class and feature_class not in classes:
            feature_class = classes[0]
    return replace(
        pair,
        feature_class=feature_class,
        polarity=correction.polarity or pair.polarity,
        person=person if feature_class in PEOPLE_CLASSES else None,
        probability=1.0,
        set_aside=None,
        holder=None,
    )
