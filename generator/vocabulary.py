"""The closed sets of words that all stages share. Each member is written to files as its value."""

from enum import StrEnum


class FeatureClass(StrEnum):
    """What a pair judges: Zhuang et al.'s six elements of a film, and then their six kinds of people."""

    OVERALL = "OA"
    STORY = "ST"
    CHARACTERS = "CH"
    VISUALS = "VP"
    MUSIC = "MS"
    EFFECTS = "SE"
    ACTING = "PAC"
    DIRECTION = "PDR"
    WRITERS = "PSC"
    PRODUCERS = "PPR"
    MUSICIANS = "PMS"
    CREW = "PTC"


class Polarity(StrEnum):
    PRO = "PRO"
    CON = "CON"
    NEU = "NEU"

    @property
    def sign(self) -> int:
        return (self is Polarity.PRO) - (self is Polarity.CON)


class Role(StrEnum):
    """A job in the credits."""

    ACTOR = "actor"
    DIRECTOR = "director"
    WRITER = "writer"
    PRODUCER = "producer"
    MUSIC = "music"
    TECHNICAL = "technical"


class Method(StrEnum):
    """How pairs are found."""

    DEFAULT = "default"
    PAPER = "paper"
    NEAREST = "nearest"


class SetAside(StrEnum):
    """Why a judgement is not counted."""

    OTHER_WORK = "other"
    OTHER_HOLDER = "holder"
    QUESTION = "question"
    UNSURE = "unsure"
    CONTRADICTED = "contradicted"
    """A reason whose sentence is counted on the other side."""


CLASSES, POLARITIES, ROLES = tuple(FeatureClass), tuple(Polarity), tuple(Role)
ELEMENT_CLASSES, PEOPLE_CLASSES = CLASSES[: -len(ROLES)], CLASSES[-len(ROLES) :]
CLASS_OF_ROLE = dict(zip(ROLES, PEOPLE_CLASSES, strict=True))
