"""Hold a sentence's reasons to what its pairs say."""

from collections.abc import Sequence
from dataclasses import replace

from generator.reasons import Reason
from generator.records import GivenReason, Pair
from generator.vocabulary import SetAside


def in_agreement(given: GivenReason, reason: Reason, pairs: Sequence[Pair]) -> GivenReason:
    """Set the reason aside if the judgement behind it is, or if the sentence is counted on the other side."""
    if given.set_aside:
        return given
    beside = [p for p in pairs if p.sentence == given.sentence and p.set_aside != SetAside.UNSURE]
    on_its_side = [pair.set_aside for pair in beside if pair.polarity == reason.side]
    if on_its_side and all(on_its_side):
        return replace(given, set_aside=on_its_side[0])
    if reason.is_contradicted([(p.feature_class, p.polarity) for p in beside if not p.set_aside]):
        return replace(given, set_aside=SetAside.CONTRADICTED)
    return given
