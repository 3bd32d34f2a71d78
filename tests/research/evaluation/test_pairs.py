from dataclasses import replace

import pytest

from generator.records import Film, Mined, Pair, Person
from generator.research.evaluation.pairs import score_pairs
from generator.research.evaluation.scores import Score
from generator.research.labels import Labelled

TEXT = "It is truly dull. Varga is superb. The director naps."
SENTENCES = ((0, 17), (18, 34), (35, 53))
DULL = Pair(0, "OA", "CON", (0, 2), (12, 16))
SUPERB = Pair(1, "PAC", "PRO", (0, 5), (9, 15), person="Eva Varga")
NAPS = Pair(2, "PDR", "CON", (4, 12), (13, 17))
FILM = Film("Tides", (Person("Eva Varga", "actor"), Person("Ann Lee", "director")))
REVIEW = Labelled("r", "tides", FILM, TEXT, None, SENTENCES, (DULL, SUPERB, NAPS))
RIGHT, WRONG, NOTHING = (1, 1), (0, 1), (0, 0)


def scores(*pairs, review=REVIEW, sentences=SENTENCES):
    return score_pairs([review], {"r": Mined(sentences, pairs)})


@pytest.mark.parametrize(
    ("pair", "evidence", "words", "person"),
    [
        (DULL, RIGHT, RIGHT, NOTHING),
        (replace(DULL, feature=None), RIGHT, RIGHT, NOTHING),
        (replace(DULL, opinion=(6, 16)), RIGHT, RIGHT, NOTHING),
        (replace(DULL, opinion=(6, 11)), RIGHT, WRONG, NOTHING),
        (replace(DULL, polarity="PRO"), WRONG, WRONG, NOTHING),
        (replace(DULL, feature_class="ST"), WRONG, WRONG, NOTHING),
        (replace(DULL, polarity="NEU"), NOTHING, NOTHING, NOTHING),
        (replace(DULL, set_aside="other"), NOTHING, NOTHING, NOTHING),
        (replace(SUPERB, feature=None), RIGHT, WRONG, RIGHT),
        (replace(SUPERB, person="Varga"), RIGHT, RIGHT, RIGHT),
        (replace(SUPERB, person="Ann Lee"), RIGHT, RIGHT, WRONG),
        (replace(NAPS, person="Ann Lee"), RIGHT, RIGHT, NOTHING),
        (replace(NAPS, person="No Body"), RIGHT, RIGHT, WRONG),
    ],
)
def test_one_pair(pair, evidence, words, person):
    found = scores(pair)
    assert (found["evidence"], found["pair"], found["person"]) == (
        Score(*evidence, 3),
        Score(*words, 3),
        Score(*person, 1),
    )


def test_a_repeated_pair_is_one_piece_of_evidence_and_matches_one_label():
    found = scores(DULL, DULL)
    assert (found["evidence CON"], found["pair OA"]) == (Score(1, 1, 2), Score(1, 2, 1))
    assert "evidence MS" not in found


def test_a_pair_belongs_to_the_labelled_sentence_where_its_opinion_starts():
    joined = replace(SUPERB, sentence=0, feature=(18, 23), opinion=(27, 33))
    assert scores(joined, sentences=((0, 34), (35, 53)))["evidence"].right == 1
    long = replace(REVIEW, text=TEXT + " blah" * 100)
    assert scores(joined, review=long, sentences=((0, len(long.text)),))["evidence"] == Score(0, 1, 3)


def test_labels_without_words_and_with_another_class_that_is_right_too():
    review = replace(REVIEW, pairs=(replace(DULL, feature=None, opinion=(0, 0)),), also_right=(("ST",),))
    found = scores(replace(DULL, feature_class="ST"), review=review)
    assert found["evidence OA"] == Score(1, 1, 1)
    assert "pair" not in found


def test_the_surest_third():
    unsure = (replace(pair, probability=0.6) for pair in (DULL, SUPERB))
    assert scores(*unsure, replace(NAPS, polarity="PRO"))["surest"] == Score(0, 1, 3)
    assert "surest" not in scores(DULL, SUPERB, NAPS)


def test_precision_recall_and_f():
    assert str(Score(1, 1, 3) + Score(1, 3, 5)) == "P 0.500  R 0.250  F 0.333  of 8"
