"""People found in the reviews themselves, through the whole miner."""

import pytest

from generator.mining.miner import Miner
from generator.mining.review import mine_review
from generator.records import Film, Movie, Person, Review
from generator.summary.counting import count
from generator.vocabulary import CLASS_OF_ROLE
from tests.mining.films import TIDES

WORDS = ("superb", "wooden", "moving", "dull", "fine", "poor", "great")


def people(*texts, credits=()):
    """For each review, the people that it judges."""
    film = Film("Tides", credits)
    movie = Movie("tides", film, tuple(Review(f"r{n}", text) for n, text in enumerate(texts)))
    counted = count(movie, {review.id: mine_review(Miner(), film, review.text) for review in movie.reviews})
    return [{pair.person for pair in each.mined.pairs if pair.person} for each in counted.reviews]


def test_the_forms_of_a_name_are_one_person():
    found = people(
        "Ingrid Solberg gives a superb performance.",
        "Ingrid Solberg is miscast here.",
        "Solberg is a wonderful actress.",
        "Ingrid Solburg acts terribly.",
        "solberg gives a great performance",
    )
    assert found == [{"Ingrid Solberg"}] * 5


def test_a_shared_surname_goes_by_its_own_review_or_to_nobody():
    found = people(
        "Ingrid Solberg gives a superb performance.",
        "It stars Marcus Solberg as the cook. Solberg gives a wooden performance.",
        "Solberg gives a moving performance.",
    )
    assert found == [{"Ingrid Solberg"}, {"Marcus Solberg"}, set()]


def test_a_character_is_not_a_person():
    found = people("Ingrid Solberg is superb as Lucia Varga.", "Lucia Varga gives a superb performance.")
    assert found == [{"Ingrid Solberg"}, set()]


def test_a_character_whose_writing_is_praised_is_no_writer():
    found = people("Anna Lund is back on the ship.", "The writing of Anna Lund is impeccable.")
    assert found == [set(), set()]


def test_the_director_is_the_one_whom_the_reviews_name():
    found = people(
        "Tomas Reinholt directs brilliantly.",
        "Reinholt's direction is clumsy.",
        "The director did a fine job.",
    )
    assert found == [{"Tomas Reinholt"}] * 3


def test_beside_credits_a_new_name_must_be_whole_and_in_two_reviews():
    names = ["Ingrid Solberg"] * 2 + ["Marcus Reinholt"] + ["Varga", "Jane Okafor"] * 2
    texts = (f"{name} gives a {word} performance." for name, word in zip(names, WORDS, strict=True))
    found = people(*texts, credits=(Person("Kate Okafor", "actor"),))
    assert found == [{"Ingrid Solberg"}] * 2 + [set()] * 5


@pytest.mark.parametrize(
    "name", ["Nordic Tides", "Q. Whatever", "Snoozefest", "Tom Blockheadington", "Ingmarble Solberg"]
)
def test_one_review_is_not_believed_with_a_made_up_name(name):
    real = [f"Ingrid Solberg gives a {word} performance." for word in WORDS[:2]]
    assert people(*real, f"{name} gives a terrible performance.")[-1] == set()


@pytest.mark.parametrize("joke", ["Tomas Reinholtzzzquack", "Sleepy Reinholt", "Baltic Tides"])
def test_a_joke_that_reviews_repeat_is_still_nobody(joke):
    real = [f"Tomas Reinholt is a {word} director." for word in WORDS[:3]]
    jokes = [f"I think {joke} is a terrible director.", f"Sadly, {joke} cannot direct at all."]
    assert set().union(*people(*real, *jokes)) == {"Tomas Reinholt"}


def test_a_brothers_name_nearby_does_not_make_him_the_director():
    found = people(
        *(f"Tomas Reinholt is a {word} director." for word in WORDS[:3]),
        "Reinholt wrote the script with his brother Jonas Reinholt, and his direction is superb.",
        "The script is by Jonas Reinholt. Reinholt directs with great flair.",
    )
    assert found[0] == found[-1] == set().union(*found) == {"Tomas Reinholt"}


def test_misspellings_of_a_rare_name_are_one_person():
    names = ["Huang Tsu-ming", "Huang Tsu-ming", "Huang Tzu Ming", "Huang Tsuming", "Tsu-Ming Huang"]
    texts = (f"{name} gives a {word} performance." for name, word in zip(names, WORDS, strict=False))
    assert people(*texts) == [{"Huang Tsu-ming"}] * 5


def test_a_pronoun_must_fit_the_whole_name_behind_a_surname():
    found = people("Marcus Solberg gives a superb performance.", "Solberg plays the cook. She is luminous.")
    assert found == [{"Marcus Solberg"}, set()]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("bertolli never misses as a director", "Francis Bertolli"),
        ("hunt is so good in this", "Helen Hunt"),
        ("dimarco can't act", "Leonardo DiMarco"),
        ("lindqvist is a genius", "Hans Lindqvist"),
        ("deverell did amazing work here", "Roger Deverell"),
    ],
)
def test_a_line_in_lower_case_finds_a_maker_by_surname(text, name):
    pairs = mine_review(Miner(), TIDES, text).pairs
    jobs = {CLASS_OF_ROLE[person.role] for person in TIDES.people if person.name == name}
    assert {pair.person for pair in pairs if pair.feature_class in jobs} == {name}
