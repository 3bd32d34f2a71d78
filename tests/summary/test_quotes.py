from itertools import pairwise

import pytest

from tests.specimens import crowd, film, review, summary_of

GOOD = "MS+ | The [score] is {glorious} from the first note of the overture."
OTHER = review("z", "Nothing to say.")


def quotes(*reviews):
    summary = summary_of(film(*reviews))
    return [(topic.key, quote.sentence) for topic in summary.topics for quote in topic.quotes]


def test_a_sure_sentence_that_stands_alone_is_quoted():
    assert [key for key, _ in quotes(review("a", GOOD), OTHER)] == ["music"]


@pytest.mark.parametrize(
    "sentences",
    [
        [GOOD.replace("MS+", "MS+@0.6")],
        ["MS+ | {Very special}."],
        [GOOD.replace("overture", "overture " + "and so on " * 12)],
        [GOOD.replace("The [score]", "But the [score]")],
        [GOOD.replace("The [score]", "[It]")],
        [GOOD.replace("overture.", "overture, is it not?")],
        [GOOD.replace("overture.", "overture).")],
        [GOOD.replace("overture", "retarded overture")],
        [GOOD.replace("overture", "f***ing overture")],
        [GOOD.replace("overture", "funeral")],
        [GOOD.replace("overture", "f#%#ing overture")],
        [GOOD.replace("overture.", "overture, but it soon palls.")],
        ["MS+ ST- | The [score] is {glorious} and the [story] is {dull} throughout."],
        ["Spoilers below.", f"\n{GOOD}"],
        [GOOD, "Then the keeper dies."],
    ],
)
def test_sentences_that_are_never_shown_first(sentences):
    assert quotes(review("a", *sentences), OTHER) == []


def test_a_topics_quotes_differ_and_give_the_other_side():
    chosen = quotes(
        review("a", GOOD, "MS+ | Every [song] in the second half is {a small marvel} of wit."),
        review("b", "MS+ | The [score] is {splendid} from the first note of the overture."),
        review("c", "MS+ | A {glorious} [soundtrack] carries all of the quieter island scenes."),
        review("d", "MS+ | The closing [song] is {lovely} enough to hum all the way home."),
        review("e", "MS- | The [music] is {irritating} for the whole length of the voyage."),
    )
    assert sorted(sentence.review for _, sentence in chosen) == ["a", "d", "e"]


def test_no_sentence_is_quoted_twice_on_a_page():
    texts = [sentence.text for _, sentence in quotes(*crowd(60))]
    assert len(texts) > 25
    assert len(set(texts)) == len(texts)


def test_a_new_review_rarely_changes_the_quotes():
    reviews = list(crowd(110))
    pages = [set(quotes(*reviews[:size])) for size in range(90, 111)]
    assert sum(before != after for before, after in pairwise(pages)) <= 2


@pytest.mark.parametrize(
    "worse",
    [
        "MS+ | The [score] {goes on} from the first note of the overture.",
        "MS+ | The [foghorn] is {superb} from the first note of the overture.",
        "MS+ | The [score] is {superb} from the first note of the boring overture.",
        "VP+ MS+ | The [sets] are {fine} and the [score] is {superb} throughout.",
    ],
)
def test_a_plain_sentence_on_the_topic_alone_beats_an_older_one(worse):
    chosen = quotes(
        review("a", worse), review("b", "MS+ | All through the storm the [music] is {wonderful}.")
    )
    assert dict(chosen)["music"].review == "b"


def test_every_topic_gets_a_quote_before_any_gets_two():
    both = review("a", "ST+ CH+ | The [story] is {great} and the [characters] are {great} throughout.")
    story = review("b", "ST+ | The [plot] is {clever} from the first scene in the harbour.")
    votes = [review(f"r{n}", f"ST+ CH+ | {{Fine}} [story], {{fine}} [characters] {n}.") for n in range(5)]
    chosen = quotes(both, story, *votes)
    assert [(key, sentence.review) for key, sentence in chosen] == [("story", "b"), ("characters", "a")]


def test_the_minority_is_not_quoted_alone():
    fans = [review(f"r{n}", f"MS+ | {{Fine}} [song] {n}.") for n in range(4)]
    assert (
        quotes(*fans, review("z", "MS- | The [music] is {awful} from the first note of the overture.")) == []
    )
