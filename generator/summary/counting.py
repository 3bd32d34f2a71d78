"""Decide which reviews and which of their pairs and reasons count."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace

from generator.people.uncredited import name_people
from generator.reasons import Reason, shipped_reasons
from generator.records import Mined, Movie, Review, Span, overlap
from generator.rulings import Correction
from generator.summary.corrections import Corrected, correct
from generator.summary.duplicates import find_duplicates
from generator.summary.sentence_reasons import is_contradicted, people_meant
from generator.vocabulary import SetAside


@dataclass(frozen=True, slots=True)
class CountedReview:
    """A review that counts. Its `mined` holds only the pairs and reasons that count, named and corrected."""

    review: Review
    mined: Mined
    corrected: frozenset[int] = frozenset()
    """The sentences that a correction ruled on."""
    spoiler_rulings: tuple[tuple[int, bool], ...] = ()
    """Sentences that a correction marks or unmarks as spoilers. That outranks all else."""
    pinned: frozenset[int] = frozenset()
    """Sentences that a correction puts before any other quote."""
    never_quoted: frozenset[int] = frozenset()

    def sentence(self, index: int) -> str:
        """The text of a sentence, verbatim."""
        start, end = self.mined.sentences[index]
        return self.review.full_text[start:end]


@dataclass(frozen=True, slots=True)
class Counted:
    """A film's counted reviews in order of id, and the ids of those left out."""

    reviews: tuple[CountedReview, ...]
    duplicates: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()
    unmatched: tuple[Correction, ...] = ()
    foreign: tuple[Review, ...] = ()
    """Not in English. They give no evidence, but are shown, and their ratings count."""
    textless: tuple[Review, ...] = ()
    """Those that only rate the film."""

    @property
    def not_english(self) -> tuple[str, ...]:
        return tuple(review.id for review in self.foreign)


def count(movie: Movie, mined: Mapping[str, Mined], reasons: Mapping[str, Reason] | None = None) -> Counted:
    """Leave out copies, hidden reviews and what is set aside; name people; apply corrections.

    `reasons` are the site's, by default the shipped ones, and any other is left out.
    `mined` may lack the reviews without text.
    """
    reasons = shipped_reasons() if reasons is None else reasons
    reviews = {review.id: review for review in sorted(movie.reviews, key=lambda review: review.id)}
    copies = find_duplicates(reviews.values())
    unmatched = {correction for correction in movie.corrections if correction.review not in reviews}

    # A ruling on a copy is a ruling on the review that stays, or hiding one would only bring up its twin.
    rulings: dict[str, list[Correction]] = defaultdict(list)
    for correction in movie.corrections:
        rulings[copies.get(correction.review, correction.review)].append(correction)
    banned = {key for key, group in rulings.items() if any(each.hide and not each.quote for each in group)}

    hidden = [key for key in reviews if copies.get(key, key) in banned]
    shown = [key for key in reviews if copies.get(key, key) not in banned]
    originals = [reviews[key] for key in shown if key not in copies]
    written = [review for review in originals if review.text]
    kept = tuple(review for review in written if mined[review.id].english)
    own_words = {review.id: _without_quotations(review, mined[review.id]) for review in kept}
    named = name_people(replace(movie, reviews=kept), own_words)

    counted = []
    for review in kept:
        corrected = correct(movie.film, review.full_text, named[review.id], rulings[review.id])
        counted.append(_counted_review(review, named[review.id], corrected, reasons))
        unmatched.update(corrected.unmatched)
    return Counted(
        reviews=tuple(counted),
        duplicates=tuple(key for key in shown if key in copies),
        hidden=tuple(hidden),
        unmatched=tuple(correction for correction in movie.corrections if correction in unmatched),
        foreign=tuple(review for review in written if not mined[review.id].english),
        textless=tuple(review for review in originals if not review.text),
    )


def _without_quotations(review: Review, mined: Mined) -> Mined:
    """What a reviewer quotes is someone else's view."""
    if not review.quotations:
        return mined

    def quoted(sentence: int, span: Span) -> bool:
        start = mined.sentences[sentence][0]
        return any(overlap((start + span[0], start + span[1]), each) for each in review.quotations)

    return replace(
        mined,
        pairs=tuple(
            replace(pair, set_aside=SetAside.OTHER_HOLDER) if quoted(pair.sentence, pair.opinion) else pair
            for pair in mined.pairs
        ),
        reasons=tuple(
            each for each in mined.reasons if not quoted(each.sentence, (each.focus, each.focus + 1))
        ),
        extract=tuple(index for index in mined.extract if not quoted(index, (0, 1))),
    )


def _counted_review(
    review: Review, mined: Mined, corrected: Corrected, reasons: Mapping[str, Reason]
) -> CountedReview:
    pairs = tuple(pair for pair in corrected.pairs if not pair.set_aside)
    given = []
    for each in corrected.reasons:
        if each.set_aside or not (reason := reasons.get(each.reason)):
            continue
        beside = [pair for pair in pairs if pair.sentence == each.sentence]
        if not (each.sentence in corrected.touched and is_contradicted(reason, beside)):
            given.append(replace(each, people=people_meant(reason, each.focus, beside)))
    return CountedReview(review, replace(mined, pairs=pairs, reasons=tuple(given)), corrected.touched)
