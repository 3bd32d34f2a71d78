import pytest

from generator.mining.paper import nearest_pairs, paper_pairs
from generator.mining.paper.lexicon import read_lexicon
from generator.records import Film, Person
from generator.text.sentences import split_sentences
from generator.vocabulary import CLASSES

FILM = Film(
    "The Perfect Tide",
    (
        Person("Penélope DiMarco", "actor", "Ottilie Varga"),
        Person("Hugh Alan O'Dowd", "director"),
        Person("Hugh Alan O'Dowd", "producer"),
        Person("Ines Kowalczyk", "music"),
    ),
)
FILLER = "We went on a Tuesday. It rained all day. "


def mined(text, method=paper_pairs):
    spans = split_sentences(text)
    return [
        (
            pair.feature_class,
            pair.polarity,
            *(
                span and text[slice(*spans[pair.sentence])][slice(*span)]
                for span in (pair.feature, pair.opinion)
            ),
            *filter(None, [pair.person]),
        )
        for pair in method(FILM, text, spans)
    ]


@pytest.mark.parametrize("method", [paper_pairs, nearest_pairs])
@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("This movie is excellent.", [("OA", "PRO", "movie", "excellent")]),
        ("The special effects are awful.", [("SE", "CON", "special effects", "awful")]),
        ("The plot isn’t interesting.", [("ST", "CON", "plot", "isn’t interesting")]),
        ("The music is not bad.", [("MS", "PRO", "music", "not bad")]),
        ("The music is not only beautiful.", [("MS", "PRO", "music", "beautiful")]),
        ("The script is witty and clever.", [("ST", "PRO", "script", "witty")]),
        ("DiMarco is superb.", [("PAC", "PRO", "DiMarco", "superb", "Penélope DiMarco")]),
        ("penelope dimarco is superb.", [("PAC", "PRO", "penelope dimarco", "superb", "Penélope DiMarco")]),
        ("H. A. O'Dowd is brilliant.", [("PDR", "PRO", "H. A. O'Dowd", "brilliant", "Hugh Alan O'Dowd")]),
        ("Ottilie is annoying.", [("CH", "CON", "Ottilie", "annoying")]),
        ("The Perfect Tide is boring.", [("OA", "CON", "The Perfect Tide", "boring")]),
        ("Superb! " + FILLER * 2, [("OA", "PRO", None, "Superb")]),
        (FILLER * 2 + "Not good.", [("OA", "CON", None, "Not good")]),
        (FILLER + "Superb! " + FILLER, []),
        (FILLER + "A must-see for all ages. " + FILLER, [("OA", "PRO", None, "must-see")]),
        (FILLER + "Sadly, badly miscast in every way. " + FILLER, [("PAC", "CON", None, "miscast")]),
        ("", []),
    ],
)
def test_what_both_methods_find(method, text, pairs):
    assert mined(text, method) == pairs


def test_templates_follow_the_grammar_where_distance_misleads():
    text = "The acting was terrible, and the music began as we left."
    assert mined(text) == [("PAC", "CON", "acting", "terrible")]
    assert ("MS", "CON", "music", "terrible") in mined(text, nearest_pairs)


def test_praise_and_blame_in_one_sentence():
    assert mined("The music is wonderful but the story is dull.") == [
        ("MS", "PRO", "music", "wonderful"),
        ("ST", "CON", "story", "dull"),
    ]


def test_a_name_outranks_its_class():
    assert mined("DiMarco's performance is superb.") == [
        ("PAC", "PRO", "DiMarco", "superb", "Penélope DiMarco")
    ]


def test_the_shipped_lists_have_every_class_and_every_source():
    lexicon = read_lexicon()
    assert set(lexicon.features.values()) == set(CLASSES)
    assert {word.source for word in lexicon.opinions.values()} == {"seed", "wordnet", "domain"}
    assert {"NN amod JJ", "NN nsubj JJ", "VB advmod RB"} <= lexicon.templates.keys()
