"""What a page may ask, as JSON whose "type" is the name of one of these classes.

`film` is a slug, and `review` the path of a review's page from its film's folder.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from generator.content.limits import MOST_FIELD_CHARACTERS
from generator.vocabulary import FeatureClass, Polarity

Index = Annotated[int, Meta(ge=0)]
Name = Annotated[str, Meta(max_length=MOST_FIELD_CHARACTERS)]


class _Tagged(Struct, tag=True, frozen=True, forbid_unknown_fields=True):
    pass


class OnSentence(_Tagged, frozen=True):
    review: str
    index: Index


class Hide(OnSentence, frozen=True):
    hidden: bool


class ChangeOpinion(OnSentence, frozen=True):
    opinion: Index
    polarity: Polarity | None = None
    feature_class: FeatureClass | None = None
    person: Name | None = None


class AddOpinion(OnSentence, frozen=True):
    polarity: Polarity
    feature_class: FeatureClass


class DropOpinion(OnSentence, frozen=True):
    opinion: Index


class GiveReasons(OnSentence, frozen=True):
    reasons: tuple[Name, ...]


class MarkSpoiler(OnSentence, frozen=True):
    spoiler: bool | None


class Quote(OnSentence, frozen=True):
    how: Literal["pin", "never_quote"] | None


class HideReview(_Tagged, frozen=True):
    review: str


class MergePerson(_Tagged, frozen=True):
    person: Name
    into: Name


class RemovePerson(_Tagged, frozen=True):
    person: Name


class Withdraw(_Tagged, frozen=True):
    correction: Index


SentenceChange = Hide | ChangeOpinion | AddOpinion | DropOpinion | GiveReasons | MarkSpoiler | Quote
Change = SentenceChange | HideReview | MergePerson | RemovePerson | Withdraw


class Correct(_Tagged, frozen=True):
    film: str
    version: str
    """Of the film as the page saw it: numbers of opinions and of corrections mean nothing in another."""
    change: Change


class Undo(_Tagged, frozen=True):
    pass


class Status(_Tagged, frozen=True):
    page: str
    moment: int
    resources: tuple[str, ...]


class Remarks(_Tagged, frozen=True):
    pass


class Films(_Tagged, frozen=True):
    pass


class Film(_Tagged, frozen=True):
    film: str


class Queue(_Tagged, frozen=True):
    film: str


class Sentence(OnSentence, frozen=True):
    film: str


Call = Correct | Undo | Status | Remarks | Films | Film | Queue | Sentence
