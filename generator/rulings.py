"""What a maintainer rules on the miner's answers."""

from dataclasses import dataclass

from generator.vocabulary import FeatureClass, Polarity


@dataclass(frozen=True, slots=True)
class Correction:
    """A maintainer's ruling on the sentence that holds `quote`, or without one on the whole review."""

    review: str
    quote: str = ""
    hide: bool = False
    feature_class: FeatureClass | None = None
    polarity: Polarity | None = None
    person: str | None = None
    line: int | None = None
