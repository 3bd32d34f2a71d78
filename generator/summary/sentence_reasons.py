"""Square a sentence's reasons with its pairs: whom each is said of, and which a correction overturns."""

from collections.abc import Sequence

from generator.reasons import Reason
from generator.records import Pair
from generator.vocabulary import FeatureClass, Polarity

_CLEARLY_NEARER = 2
"""One opinion wins over another that is at least this many times as far from the reason's word."""


def people_meant(reason: Reason, focus: int | None, pairs: Sequence[Pair]) -> tuple[str, ...]:
    """The actors of whom a reason is said, given the counted pairs of its sentence. In doubt, nobody."""

    def distance(pair: Pair) -> int:
        return 0 if focus is None else max(pair.opinion[0] - focus, focus - pair.opinion[1] + 1, 0)

    acting = [p for p in pairs if p.feature_class == FeatureClass.ACTING and p.polarity == reason.side]
    if reason.feature_class != FeatureClass.ACTING:
        # "Funny" is the film's, unless it is the very word by which an actor is judged.
        acting = [p for p in acting if reason.feature_class == FeatureClass.OVERALL and not distance(p)]
        if focus is None and len(acting) < len(pairs):
            return ()
    if not acting:
        return ()
    nearest = min(acting, key=distance)
    people = [pair.person for pair in acting if pair.opinion == nearest.opinion]
    rivals = [pair for pair in acting if pair.person not in people]
    if any(distance(rival) < max(1, _CLEARLY_NEARER * distance(nearest)) for rival in rivals):
        return ()
    return tuple(dict.fromkeys(filter(None, people)))


def is_contradicted(reason: Reason, pairs: Sequence[Pair], by_neutral: bool = False) -> bool:
    """With `by_neutral`, a neutral pair takes the other side too."""
    other = Polarity.CON if reason.side == Polarity.PRO else Polarity.PRO
    neutral = other if by_neutral else Polarity.NEU
    return reason.is_contradicted(
        [(p.feature_class, neutral if p.polarity == Polarity.NEU else p.polarity) for p in pairs]
    )
