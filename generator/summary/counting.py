"""Decide which reviews and which of their pairs and reasons count."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from generator.content.fields import suggestion
from generator.people.uncredited import name_people
from generator.reasons import Reason, shipped_reasons
from generator.records import NO_FOCUS, GivenReason, Mined, Movie, Pair, Review, Span, overlap
from generator.rulings import Correction
from generator.summary.corrections import Corrected, Opinion
from generator.summary.duplicates import find_duplicates
from generator.summary.person_corrections import Renaming
from generator.summary.sentence_reasons import is_contradicted, people_meant
from generator.vocabulary import Polarity, SetAside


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
    opinions: tuple[Opinion, ...] = ()
    """Every pair, also those set aside, with the corrections behind it."""
    rulings: Mapping[int, Sequence[Correction]] = field(default_factory=dict, compare=False)
    """The corrections of each sentence."""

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
    unmatched: Mapping[Correction, str] = field(default_factory=dict)
    """The corrections that do not have their effect, each with the cause and the remedy."""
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

    # A ruling on a copy is a ruling on the review that stays, or hiding one would only bring up its twin.
    rulings: dict[str, list[Correction]] = defaultdict(list)
    for correction in movie.corrections:
        rulings[copies.get(correction.review, correction.review)].append(correction)
    banned = {key for key, group in rulings.items() if any(each.hides_review for each in group)}

    hidden = [key for key in reviews if copies.get(key, key) in banned]
    shown = [key for key in reviews if copies.get(key, key) not in banned]
    originals = [reviews[key] for key in shown if key not in copies]
    written = [review for review in originals if review.text]
    kept = tuple(review for review in written if mined[review.id].english)
    own_words = {review.id: _without_quotations(review, mined[review.id]) for review in kept}
    named = name_people(replace(movie, reviews=kept), own_words)

    names = {pair.person for review in kept for pair in named[review.id].pairs if pair.person}
    renaming = Renaming(movie.film, movie.corrections, names)

    counted = []
    unmatched = {
        each: f"no review has the id {each.review!r}; mend or remove the correction"
        for each in movie.corrections
        if each.review and each.review not in reviews
    }
    for review in kept:
        corrected = Corrected(movie.film, review.full_text, named[review.id], rulings[review.id])
        counted.append(_counted_review(review, named[review.id], corrected, renaming, reasons))
        unmatched |= _without_effect(counted[-1], reasons) | corrected.unmatched
    unmatched |= renaming.unmatched()
    unmatched |= {
        each: f"review {each.review!r} is not mined, so it can only be hidden whole; remove the correction"
        for key in {review.id for review in originals} - named.keys()
        for each in rulings[key]
    }
    return Counted(
        reviews=tuple(counted),
        duplicates=tuple(key for key in shown if key in copies),
        hidden=tuple(hidden),
        unmatched={each: unmatched[each] for each in movie.corrections if each in unmatched},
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
    review: Review, mined: Mined, corrected: Corrected, renaming: Renaming, reasons: Mapping[str, Reason]
) -> CountedReview:
    opinions = tuple(Opinion(renaming.apply(each.pair), each.rulings) for each in corrected.opinions)
    pairs = tuple(dict.fromkeys(each.pair for each in opinions if not each.pair.set_aside))
    rulings = dict(sorted(corrected.rulings.items()))
    in_order = [(index, each) for index, group in rulings.items() for each in group]
    spoilers = {index: each.spoiler for index, each in in_order if each.spoiler is not None}
    pins = {index: each.pin for index, each in in_order if each.pin or each.never_quote}
    return CountedReview(
        review,
        replace(mined, pairs=pairs, reasons=tuple(_counted_reasons(corrected, pairs, reasons))),
        corrected=frozenset(rulings),
        spoiler_rulings=tuple(spoilers.items()),
        pinned=frozenset(index for index, pin in pins.items() if pin),
        never_quoted=frozenset(index for index, pin in pins.items() if not pin),
        opinions=opinions,
        rulings=rulings,
    )


def _counted_reasons(
    corrected: Corrected, pairs: Sequence[Pair], reasons: Mapping[str, Reason]
) -> Iterator[GivenReason]:
    for given in corrected.reasons:
        rulings = corrected.rulings.get(given.sentence, ())
        overruled = any(each.changes_opinion or each.only for each in rulings)
        # The miner may have had the reason right, and the side wrong.
        counts = not given.set_aside or (overruled and given.set_aside == SetAside.CONTRADICTED)
        if not counts or not (reason := reasons.get(given.reason)):
            continue
        beside = [pair for pair in pairs if pair.sentence == given.sentence]
        listed = any(each.reasons is not None for each in rulings)
        neutralised = not listed and any(each.polarity == Polarity.NEU for each in rulings)
        if not ((listed or overruled) and is_contradicted(reason, beside, neutralised)):
            focus = None if given in corrected.added_reasons else given.focus
            people = people_meant(reason, focus, beside)
            yield replace(given, focus=NO_FOCUS if focus is None else focus, set_aside=None, people=people)


def _without_effect(counted: CountedReview, reasons: Mapping[str, Reason]) -> dict[Correction, str]:
    """The corrections that found their sentence, but ask for what cannot be."""
    sentences: dict[Correction, set[int]] = defaultdict(set)
    for index, group in counted.rulings.items():
        last_reasons = [each for each in group if each.reasons is not None][-1:]
        if not any(each.hide and not each.only for each in group):
            for correction in (*last_reasons, *(each for each in group if each.pin)):
                sentences[correction].add(index)
    causes = {}
    for correction, held in sentences.items():
        given = {each.reason for each in counted.mined.reasons if each.sentence in held}
        if correction.pin and not given and not any(pair.sentence in held for pair in counted.mined.pairs):
            causes[correction] = (
                "a sentence without an opinion is never quoted; give it a class and a polarity"
            )
        for key in (key for key in correction.reasons or () if key not in given):
            causes[correction] = (
                f"the reason {key!r} contradicts the sentence's side; change its polarity too"
                if key in reasons
                else f"this site has no reason {key!r}. {suggestion(key, reasons)}"
            )
    return causes
