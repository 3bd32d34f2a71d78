import pytest

from generator.summary.spoilers import find_spoilers
from tests.specimens import film, review, summary_of


def spoilers(*sentences, title="The Lighthouse", **fields):
    written, mined = review("a", *sentences, **fields)
    return sorted(find_spoilers(written, mined, title))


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
        "The harbour master was obviously the villain.",
        "The priest turning evil is a bore.",
        "I guessed that she wrote the letters.",
        "Anyone can see the mutiny coming.",
        "The wreck was a fake.",
        'His talks with his "daughter" are eerie.',
        "The keeper's sacrifice is moving.",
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
        "It is as good as Carnival of the Dead.",
        "The storm was shot in a tank.",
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


def test_the_films_own_title_is_no_cue():
    assert spoilers("Dead Calm Sea is fine.", "i love dead calm sea", title="Dead Calm Sea: Part 2") == []
    assert spoilers("The murder is cheap.", title="Murder") == [0]


def test_a_review_that_speaks_of_the_twist_spoils_the_details_that_it_judges():
    judged = (
        "\nST- | The [business with the lamp] is {silly}.",
        "ST- | The [script] is {silly}.",
        "MS- | The [organ] is {silly}.",
        "ST- | The [plot] {sags} when she leaves the rock.",
    )
    assert spoilers("A fine film.", *judged) == []
    assert spoilers("A fine ending.", *judged) == [0, 4]
    assert spoilers("A fine twist.", *judged) == [0, 1, 4]


def test_an_attribute_that_is_a_spoiler_by_its_name_is_left_out():
    sentences = "ST- | The [{}] is {{cheap}} in take {}."
    reviews = [
        review(f"r{n}", sentences.format("suicide", n), sentences.format("ending", n)) for n in range(5)
    ]
    assert [topic.label for topic in summary_of(film(*reviews)).attributes] == ["the ending"]
