"""What a maintainer rules on the miner's answers."""

from dataclasses import dataclass, field, fields

from generator.vocabulary import FeatureClass, Polarity


@dataclass(frozen=True, slots=True)
class Correction:
    """A ruling on the sentence that holds `quote`; without one, on the review; without that, on `person`."""

    review: str
    quote: str = ""
    hide: bool = False
    feature_class: FeatureClass | None = None
    polarity: Polarity | None = None
    person: str | None = None
    """Empty for nobody, and None to leave it as it is."""
    line: int | None = None
    only: str = field(default="", kw_only=True)
    """Words of the quote, which pick one of its opinions."""
    reasons: tuple[str, ...] | None = field(default=None, kw_only=True)
    """All that the sentence gives, in place of those mined."""
    spoiler: bool | None = field(default=None, kw_only=True)
    pin: bool = field(default=False, kw_only=True)
    never_quote: bool = field(default=False, kw_only=True)
    merge_into: str = field(default="", kw_only=True)
    remove: bool = field(default=False, kw_only=True)

    @property
    def changes_opinion(self) -> bool:
        return bool(self.review) and bool(self.feature_class or self.polarity or self.person is not None)

    @property
    def marks_sentence(self) -> bool:
        """Whether it says something of the sentence as a whole."""
        return self.reasons is not None or self.spoiler is not None or self.pin or self.never_quote

    @property
    def hides_review(self) -> bool:
        return self.hide and not self.quote

    def meaning(self) -> tuple[object, ...]:
        """What a site keeps a digest of. A keyword that is not used adds nothing, so stored digests hold."""
        used = [
            each.name for each in fields(self) if each.kw_only and getattr(self, each.name) != each.default
        ]
        sides = (value and str(value) for value in (self.feature_class, self.polarity))
        keywords = ((name, getattr(self, name)) for name in used)
        return self.review, self.quote, self.hide, *sides, self.person, None, *keywords
