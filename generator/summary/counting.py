"""Decide which reviews and which of their pairs count."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace

from generator.people.uncredited import name_people
from generator.records import Mined, Movie, Review
from generator.rulings import Correction
from generator.summary.corrections import correct
from generator.summary.duplicates import find_duplicates


@dataclass(frozen=True, slots=True)
class CountedReview:
    """A review that counts. Its `mined` holds only the pairs that count, named and corrected."""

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
    not_english: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()
    unmatched: tuple[Correction, ...] = ()


def count(movie: Movie, mined: Mapping[str, Mined]) -> Counted:
    """Leave out copies, hidden and foreign reviews and set-aside pairs; name people; apply corrections."""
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
    originals = [key for key in shown if key not in copies]
    kept = tuple(reviews[key] for key in originals if mined[key].english)
    named = name_people(replace(movie, reviews=kept), {review.id: mined[review.id] for review in kept})

    counted = []
    for review in kept:
        corrected = correct(movie.film, review.full_text, named[review.id], rulings[review.id])
        pairs = tuple(pair for pair in corrected.pairs if not pair.set_aside)
        counted.append(CountedReview(review, replace(named[review.id], pairs=pairs), corrected.touched))
        unmatched.update(corrected.unmatched)
    return Counted(
        reviews=tuple(counted),
        duplicates=tuple(key for key in shown if key in copies),
        not_english=tuple(key for key in originals if not mined[key].english),
        hidden=tuple(hidden),
        unmatched=tuple(correction for correction in movie.corrections if correction in unmatched),
    )
