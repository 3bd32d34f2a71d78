"""Tell whom each pair about a person means: list the candidates, weigh their clues, name the likeliest."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from generator.people.candidates import Candidate, Search
from generator.people.clues import SURE_ENOUGH, Clues, chance, clues_to
from generator.people.review_names import ReviewNames, Someone, holders
from generator.records import Film, Pair, Span
from generator.vocabulary import CLASS_OF_ROLE, PEOPLE_CLASSES, FeatureClass, SetAside

Options = list[tuple[Candidate, Clues]]

_SURE_TOGETHER = 0.6  # the probability from which unsure pairs that say the same are counted
_BETWEEN_NAMES = re.compile(r",? (?:and|&|or) |, |/")


def name_pairs(film: Film, text: str, sentences: Sequence[Span], pairs: Sequence[Pair]) -> list[Pair]:
    """The pairs with `person` or `mention` set. On the way in, `mention` is where the encoder pointed."""
    named = []
    for pair, options in with_options(ReviewNames(film, text, sentences), pairs).items():
        someone = _likeliest(options)
        named.append(replace(pair, person=someone.person, mention=someone.mention))
    return named


def with_options(names: ReviewNames, pairs: Sequence[Pair]) -> dict[Pair, Options]:
    """Each pair with whom it may mean, and the clues to each of them."""
    distinct = _pooled(_in_own_job(names, each) for pair in pairs for each in _one_name_each(names, pair))
    review = {
        pair: Search(names, pair).candidates() if pair.feature_class in PEOPLE_CLASSES else []
        for pair in distinct
    }
    return {
        pair: [(candidate, clues_to(candidate, pair, names, review)) for candidate in candidates]
        for pair, candidates in review.items()
    }


def _likeliest(options: Options) -> Someone:
    """In doubt, nobody."""
    best = max(options, key=lambda option: chance(option[1]), default=None)
    return best[0].someone if best and chance(best[1]) >= SURE_ENOUGH else Someone()


def _one_name_each(names: ReviewNames, pair: Pair) -> list[Pair]:
    """Two pairs, where the feature is "Hanks and Ryan"."""
    feature = names.feature_of(pair) if pair.feature_class in PEOPLE_CLASSES else None
    spans = [name.span for name in names.at(feature) if not name.doubtful] if feature else []
    if len(spans) < 2 or not all(
        _BETWEEN_NAMES.fullmatch(names.text, a[1], b[0]) for a, b in pairwise(spans)
    ):
        return [pair]
    origin = names.sentences[pair.sentence][0]
    return [replace(pair, feature=(start - origin, end - origin)) for start, end in spans]


def _in_own_job(names: ReviewNames, pair: Pair) -> Pair:
    """For whoever "is a genius", the encoder guesses the director or wavers. The credits know the job."""
    job = pair.feature_class
    is_guess = job == FeatureClass.DIRECTION or (job in PEOPLE_CLASSES and pair.set_aside == SetAside.UNSURE)
    feature = names.feature_of(pair) if is_guess else None
    found = filter(names.is_spelt_right, names.at(feature)) if feature else ()
    credits = [person for name in found for person in name.people]
    if (
        len(holders(credits)) != 1
        or holders(credits, job)
        or not holders(names.film.people, job)
        or "direct" in names.sentence_of(pair).lower()
    ):
        return pair
    return replace(pair, feature_class=CLASS_OF_ROLE[credits[0].role])


def _pooled(pairs: Iterable[Pair]) -> list[Pair]:
    """Pairs that have come to say the same are one, which is right if either of them is."""
    pooled: dict[object, Pair] = {}
    for pair in pairs:
        aside = None if pair.set_aside == SetAside.UNSURE else pair.set_aside
        key = pair.sentence, pair.feature, pair.feature_class, pair.polarity, aside
        if twin := pooled.get(key):
            either = 1 - (1 - pair.probability) * (1 - twin.probability)
            pair = replace(twin if pair.set_aside else pair, probability=either)
            pair = replace(pair, set_aside=aside) if either >= _SURE_TOGETHER else pair
        pooled[key] = pair
    return list(pooled.values())
