import pytest

from generator.summary.spoilers import find_spoilers
from tests.specimens import review


def spoilers(*sentences, **fields):
    written, mined = review("a", *sentences, **fields)
    return sorted(find_spoilers(written, mined.sentences))


@pytest.mark.parametrize(
    "sentence",
    [
        "The ending, with the boat adrift, is perfect.",
        "I cried when the keeper dies.",
        "It turns out that the island is a film set.",
        "We find out that she wrote the letters.",
        "The ghost is just a man in a rubber suit.",
        "The sea serpent isn't even real.",
        "Her brother is actually the smuggler.",
        "The last ten minutes undo it all.",
        "SPOILER: he stays.",
    ],
)
def test_sentences_that_may_spoil(sentence):
    assert spoilers("A fine film.", sentence) == [1]


@pytest.mark.parametrize(
    "sentence",
    [
        "Gripping from beginning to end.",
        "I was bored to death.",
        "The costumes are to die for.",
        "In the end, it is a fine film.",
        "No spoilers here.",
        "This is a spoiler-free review.",
        "I won't spoil it for you.",
        "This review does not contain any spoilers.",
        "Without giving away the plot, it is superb.",
        "My friend recommended it.",
    ],
)
def test_sentences_that_do_not(sentence):
    assert spoilers(sentence, "A fine film.") == []


def test_a_warning_covers_all_that_follows():
    assert spoilers("Lovely.", "***Spoilers ahead***", "She stays.", "\nGood music.") == [1, 2, 3]
    assert spoilers("She stays.", headline="Contains spoilers") == [0, 1]


def test_long_sentences_are_suspect_in_a_review_that_spoils():
    long = "She rows out" + " and back again" * 12 + "."
    assert spoilers("Lovely.", f"\n{long}") == []
    assert spoilers("The keeper dies.", f"\n{long}") == [0, 1]


def test_a_flag_covers_the_whole_review():
    assert spoilers("Lovely.", "She stays.", spoiler=True) == [0, 1]


def test_a_disclosure_covers_the_next_sentences_of_its_paragraph():
    assert spoilers("Then comes the twist.", "She is his sister.", "\nGood music.") == [0, 1]
