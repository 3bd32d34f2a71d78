"""The rules alone: the pair is given, as the encoder would give it."""

import pytest

from generator.people.who import name_pairs
from generator.records import Film, Pair, Person
from generator.text.parse import parse
from generator.text.sentences import split_sentences
from tests.mining.films import TIDES


def who(marked, feature_class, film=TIDES, pointed=None, parser=parse):
    """Whom the feature in [brackets] means."""
    text, start, end = marked.replace("[", "").replace("]", ""), marked.index("["), marked.index("]") - 1
    sentences = split_sentences(text)
    index = max(i for i, span in enumerate(sentences) if span[0] <= start)
    feature = start - sentences[index][0], end - sentences[index][0]
    mention = pointed and (text.index(pointed), text.index(pointed) + len(pointed))
    pairs = name_pairs(
        film, text, sentences, [Pair(index, feature_class, "PRO", feature, feature, mention=mention)], parser
    )
    return [pair.person or (pair.mention and f"?{text[slice(*pair.mention)]}") for pair in pairs]


@pytest.mark.parametrize(
    ("marked", "feature_class", "name"),
    [
        ("[Hunt] is superb.", "PAC", "Helen Hunt"),
        ("[will] is so good in this", "PAC", "Will Okafor"),
        ("[Marguerite] was well played.", "PAC", "Penélope O'Hara"),
        ("[Bertolli] is wooden.", "PAC", "Sofia Bertolli"),
        ("[Bertolli] keeps a tight grip.", "PDR", "Francis Bertolli"),
        ("[Bertolli] should sing more.", "PMS", None),
        ("Okafor's [performance] is superb.", "PAC", "Will Okafor"),
        ("There is a superb [performance] by Okafor.", "PAC", "Will Okafor"),
        ("Okafor gives a superb [performance] as Tobias.", "PAC", "Will Okafor"),
        ("Okafor plays the cook. [He] is superb.", "PAC", "Will Okafor"),
        ("Helen Hunt stars with Leonardo DiMarco. [She] is superb.", "PAC", "Helen Hunt"),
        ("Okafor stars with DiMarco. [He] is superb.", "PAC", None),
        ("Helen Hunt plays the nurse. [He] is superb.", "PAC", None),
        ("Okafor is here and the [cast] is superb.", "PAC", None),
        ("The [girl] is superb.", "PAC", None),
        ("The [director] keeps a tight grip.", "PDR", "Francis Bertolli"),
        ("The casting [director] should be fired.", "PDR", None),
        ("The [composer] is a genius.", "PMS", "Hans Lindqvist"),
        ("I loved [Ingrid Solberg] as the cook.", "PAC", "?Ingrid Solberg"),
        ("[Crane] is a dull hero.", "CH", None),
    ],
)
def test_who_is_meant(marked, feature_class, name):
    assert who(marked, feature_class) == [name]


def test_two_names_make_two_pairs():
    assert who("[Okafor and DiMarco] are superb.", "PAC") == ["Will Okafor", "Leonardo DiMarco"]


def test_one_of_two_directors_is_nobody():
    film = Film("Twins", (Person("Joel Marsh", "director"), Person("Ethan Marsh", "director")))
    assert who("The [director] is a genius.", "PDR", film) == [None]
    assert who("[Marsh] is a genius.", "PDR", film) == [None]
    assert who("Ethan Marsh is back. [Marsh] is a genius.", "PDR", film) == ["Ethan Marsh"]


def test_the_encoder_chooses_between_names_unless_the_credits_disagree():
    assert who("Okafor stars with DiMarco. [He] is superb.", "PAC", pointed="Okafor") == ["Will Okafor"]
    assert who("Lindqvist wrote the music. [He] is superb.", "PAC", pointed="Lindqvist") == [None]


@pytest.mark.parametrize("marked", ["[Okafor] is superb.", "The [acting] is superb.", "[He] is superb."])
def test_no_parse_where_it_cannot_help(marked):
    parsed = []
    who(marked, "PAC", parser=parsed.extend)
    assert parsed == []
