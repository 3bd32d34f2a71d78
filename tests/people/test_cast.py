import pytest

from generator.people.cast import cast_of
from tests.mining.films import TIDES


def found(text, doubtful=False):
    return cast_of(TIDES).find(text, (0, len(text)), doubtful)


@pytest.mark.parametrize(
    ("written", "name"),
    [
        # The six forms of Zhuang et al.
        *(
            (form, "Samuel Lee Vance")
            for form in (
                "Samuel Lee Vance",
                "Samuel Vance",
                "Vance",
                "Samuel L. Vance",
                "S. L. Vance",
                "S. Vance",
            )
        ),
        ("Samuel", "Samuel Lee Vance"),
        ("Sammy V", "Samuel Lee Vance"),
        *((form, "Leonardo DiMarco") for form in ("DiMarco", "Di Marco", "dimarco", "DIMARCO", "Leo")),
        *((form, "Penélope O'Hara") for form in ("O'Hara", "O’Hara", "Penélope", "penelope o'hara")),
        ("del Rio", "Guillermo del Rio"),
        ("Lindquist", "Hans Lindqvist"),
        ("Lindqvists", "Hans Lindqvist"),
        ("Roger Devrel", "Roger Deverell"),
        ("Hunt", "Helen Hunt"),
        ("Dever", "Roger Deverell"),
        ("helen hunt", "Helen Hunt"),
    ],
)
def test_forms_of_a_name(written, name):
    text = f"I thought that {written} was fine."
    [mention] = found(text)
    assert text[slice(*mention.span)] == written
    assert [person.name for person in mention.people] == [name]


@pytest.mark.parametrize(
    "text",
    [
        "They hunt the whale and it will sink them.",
        "Will they sink?",
        "I prefer Marcus Lindqvist to this.",
        "I prefer Helen Mirren to this.",
    ],
)
def test_words_and_namesakes_are_nobody(text):
    assert found(text) == []


def test_a_word_that_may_be_a_name_is_doubtful():
    assert [(m.people[0].name, m.doubtful) for m in found("Hunt is fine.", True)] == [("Helen Hunt", True)]


def test_a_shared_name_has_every_credit():
    [mention] = found("I like Bertolli's work.")
    assert {person.name for person in mention.people} == {"Sofia Bertolli", "Francis Bertolli"}


def test_characters_and_the_title():
    title, character = found("In Winter Tide the best is Crane.")
    assert title.title
    assert (character.people, character.players[0].name) == ((), "Leonardo DiMarco")
