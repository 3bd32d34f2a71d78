from dataclasses import replace

import pytest

from generator.content.settings import Settings
from generator.summary.counting import count
from generator.summary.movie import summarise
from tests.specimens import film, review, summary_of


def folded(*sentences, diary=False, **fields):
    (reading,) = summary_of(film(review("a", *sentences, **fields)), diary=diary).entries
    return [each.index for each in reading.sentences if each.spoiler]


def test_the_model_decides_and_no_word_does():
    assert folded("The keeper dies at the end.", "Fine.", "!0.3 | She stays.", "Good music.") == [2]


def test_a_diary_folds_only_what_probably_spoils():
    sentences = "!0.3 | She rows out.", "Fine.", "!0.9 | She stays."
    assert (folded(*sentences), folded(*sentences, diary=True)) == ([0, 2], [2])


@pytest.mark.parametrize(
    "promise",
    ["No spoilers here.", "This is a spoiler-free review.", "This review does not contain any spoilers."],
)
def test_a_promise_is_no_warning(promise):
    assert folded(promise, "A fine film.") == []


def test_a_warning_covers_what_follows_it():
    assert folded("Lovely.", "***Spoilers ahead***", *["She rows."] * 8) == [1, 2, 3, 4, 5, 6]
    assert folded("She stays.", headline="Contains spoilers") == [0, 1]


def test_what_other_reviews_give_away_makes_a_doubtful_sentence_a_spoiler():
    def spoils(chance):
        others = [review(f"r{n}", f"!{chance} | The ghost is a costume, says guard {n}.") for n in range(6)]
        doubtful = review("a", "!0.03 | Such shabby costumes.", "Fine.", "!0.03 | Such shabby music.")
        return [each.spoiler for each in summary_of(film(doubtful, *others)).readings[0].sentences]

    assert (spoils(0.9), spoils(0.001)) == ([True, False, False], [False, False, False])


def test_a_flag_covers_the_whole_review():
    assert folded("Lovely.", "She stays.", spoiler=True) == [0, 1]


@pytest.mark.parametrize("english", [True, False])
def test_a_mark_covers_its_sentences_in_any_language(english):
    sentences = "Lovely.", "In truth she stays.", "Good music."
    assert folded(*sentences, marked_spoilers=((17, 26),), english=english) == [1]


def test_a_ruling_outranks_the_model_and_the_reviewer():
    movie, mined = film(review("a", "Lovely.", "!0.9 | She rows.", "She stays.", marked_spoilers=((0, 3),)))
    counted = count(movie, mined)
    ruled = replace(counted.reviews[0], spoiler_rulings=((0, False), (1, False), (2, True)))
    (reading,) = summarise(movie, replace(counted, reviews=(ruled,)), Settings()).readings
    assert [(each.spoiler, each.near_spoiler) for each in reading.sentences] == [
        (False, False),
        (False, False),
        (True, True),
    ]


def test_a_headline_that_spoils_opens_the_first_fold():
    (reading,) = summary_of(film(review("a", "Lovely.", headline="!0.9 | She stays"))).readings
    assert reading.headline == ()
    assert [passage.spoiler for passage in reading.passages] == [True, False]
    assert "stays" not in reading.teaser


def test_a_thing_whose_very_name_spoils_is_left_out():
    written = (
        "ST- !0.9 | The [suicide] is {{cheap}} {}.",
        "ST- !0.9 =bad-ending | The [ending] is {{cheap}} {}.",
    )
    reviews = [review(f"r{n}", *(each.format(n) for each in written)) for n in range(5)]
    assert [topic.label for topic in summary_of(film(*reviews)).attributes] == ["the ending"]
