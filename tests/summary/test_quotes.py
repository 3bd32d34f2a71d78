from dataclasses import replace
from itertools import pairwise

import pytest

from generator.content.settings import Settings
from generator.records import NO_FOCUS, GivenReason
from generator.summary.counting import count
from generator.summary.grading import is_offensive
from generator.summary.movie import summarise
from tests.specimens import crowd, film, review, summary_of

GOOD = "The [score] is {glorious} from the first note of the overture."
LOVELY = "Every [song] in the finale is {a small marvel} of wit."
AWFUL = "That [music] is {irritating} for the whole length of the voyage."
OTHER = review("z", "Nothing to say.")


def quoted(summary):
    topics = [(each.id, each) for each in summary.reasons] + [(each.key, each) for each in summary.topics]
    return [(key, quote.sentence) for key, topic in topics for quote in topic.quotes]


def quotes(*reviews):
    return [(key, sentence.review) for key, sentence in quoted(summary_of(film(*reviews)))]


@pytest.mark.parametrize(
    ("older", "newer", "chosen"), [(0.75, 0.78, "a"), (0.72, 0.92, "b"), (0.92, 0.72, "a"), (0.1, 0.72, "b")]
)
def test_a_quote_gives_way_only_to_a_plainly_better_one(older, newer, chosen):
    reviews = review("a", f"MS+ *{older} | {GOOD}"), review("b", f"MS+ *{newer} | {LOVELY}")
    assert quotes(*reviews) == [("music", chosen)]


@pytest.mark.parametrize(
    "sentence",
    [
        f"MS+ *0.1 | {GOOD}",
        f"MS+@0.55 | {GOOD}",
        f"MS+ !0.9 | {GOOD}",
        f"MS+ | {GOOD}".replace("overture", "retarded overture"),
    ],
)
def test_sentences_that_are_never_shown_first(sentence):
    assert quotes(review("a", sentence), OTHER) == []


@pytest.mark.parametrize(
    ("text", "offensive"),
    [
        ("Dick Van Dyke is a joy.", False),
        ("Kinoshita directs Carrie Coon in Scunthorpe.", False),
        ("It earned 40% and **** stars.", False),
        ("She plays a dyke.", True),
        ("The Japs are cartoons.", True),
        ("What BULLSHIT.", True),
        ("All that it offers is boobs.", True),
        ("Pussy Galore assists a cocky analyst.", False),
        ("A f***ing mess.", True),
    ],
)
def test_slurs_are_told_from_names(text, offensive):
    assert is_offensive(text) == offensive


def test_a_word_of_the_credits_is_a_name():
    assert [is_offensive("Kike is superb.", names) for names in (frozenset(), {"kike"})] == [True, False]


def test_a_reason_has_the_first_choice():
    reviews = review("a", f"MS+ =memorable-music *0.9 | {GOOD}"), review("b", f"MS+ | {LOVELY}")
    assert quotes(*reviews) == [("memorable-music", "a"), ("music", "b")]


def test_a_short_sentence_must_score_higher_than_a_full_one():
    assert quotes(
        review("a", "MS+ *0.7 | The [score] is {glorious}."), review("b", f"MS+ *0.7 | {LOVELY}")
    ) == [("music", "b")]


def test_a_reason_is_quoted_by_a_sentence_that_is_about_it():
    listed = review(
        "a", "ST- =slow =sappy =messy *0.85 | A {slow}, corny and shapeless [story] from the first reel."
    )
    own = review("b", "ST- =slow *0.75 | The [story] {crawls} from one empty room to the next one.")
    summary = summary_of(film(listed, own))
    assert [sentence.review for key, sentence in quoted(summary) if key == "slow"] == ["b"]


@pytest.mark.parametrize(
    ("word", "marked"),
    [
        ("drags", ["story", "drags on and on"]),
        ("story", ["story", "drags on and on"]),
        ("snail-like", ["snail-like"]),
        ("plodding", ["scenes", "plodding"]),
        (None, ["story", "drags on and on"]),
    ],
)
def test_only_the_words_that_give_a_reason_are_marked(word, marked):
    movie, mined = film(
        review(
            "a", "ST- OA- | The [story] {drags on and on}, in {corny, plodding} [scenes] of snail-like ease."
        )
    )
    text = movie.reviews[0].text
    given = GivenReason(0, "slow", 1, text.index(word) if word else NO_FOCUS)
    mined["a"] = replace(mined["a"], reasons=(given, GivenReason(0, "sappy", 1, text.index("corny"))))
    [[entry]] = [each.evidence for each in summary_of((movie, mined)).reasons if each.id == "slow"]
    [pair] = entry.pairs
    assert [text[slice(*span)] for span in (pair.feature, pair.opinion) if span] == marked


def test_a_divided_topic_quotes_both_sides_or_neither():
    praise = review("a", f"MS+ | {GOOD}")
    assert quotes(praise, review("b", f"MS- | {AWFUL}")) == [("music", "a"), ("music", "b")]
    assert quotes(praise, review("b", f"MS- *0.1 | {AWFUL}")) == []


def test_the_minority_is_not_quoted_alone():
    fans = [review(f"r{n}", f"MS+ | {{Fine}} [song] {n}.") for n in range(4)]
    assert quotes(*fans, review("z", f"MS- | {AWFUL}")) == []


@pytest.mark.parametrize(
    ("rulings", "chosen"),
    [({}, "a"), ({"b": {"pinned": {0}}}, "b"), ({"a": {"never_quoted": {0}}}, "c")],
)
def test_corrections_pin_and_bar_quotes(rulings, chosen):
    movie, mined = film(
        review("a", f"MS+ *0.9 | {GOOD}"), review("b", "MS+ *0.0 | {Fine}."), review("c", f"MS+ | {LOVELY}")
    )
    counted = count(movie, mined)
    ruled = tuple(replace(each, **rulings.get(each.review.id, {})) for each in counted.reviews)
    summary = summarise(movie, replace(counted, reviews=ruled), Settings())
    assert [sentence.review for _, sentence in quoted(summary)] == [chosen]


def test_no_sentence_is_quoted_twice_on_a_page():
    texts = [sentence.text for _, sentence in quoted(summary_of(film(*crowd(60))))]
    assert len(texts) > 12
    assert len(set(texts)) == len(texts)


def test_a_new_review_rarely_changes_the_quotes():
    reviews = list(crowd(110))
    pages = [set(quotes(*reviews[:size])) for size in range(90, 111)]
    assert sum(before != after for before, after in pairwise(pages)) <= 5
