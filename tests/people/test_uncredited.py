"""People found in the reviews themselves, through the whole miner."""

from generator.mining.miner import Miner
from generator.mining.review import mine_review
from generator.records import Film, Movie, Person, Review
from generator.summary.counting import count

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
