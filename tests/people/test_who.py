"""Naming alone: the pair is given, as the encoder would give it."""

import pytest

from generator.people.who import name_pairs
from generator.records import Film, Pair, Person
from generator.text.sentences import split_sentences
from generator.vocabulary import Polarity
from tests.mining.films import TIDES


def who(marked, feature_class, film=TIDES, pointed=None):
    """Whom the feature in [brackets] means."""
    text, start, end = marked.replace("[", "").replace("]", ""), marked.index("["), marked.index("]") - 1
    sentences = split_sentences(text)
    index = max(i for i, span in enumerate(sentences) if span[0] <= start)
    feature = start - sentences[index][0], end - sentences[index][0]
    mention = pointed and (text.index(pointed), text.index(pointed) + len(pointed))
    pair = Pair(index, feature_class, Polarity.PRO, feature, feature, mention=mention)
    pairs = name_pairs(film, text, sentences, [pair])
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
        ("Okafor is good. [His accent] is superb.", "PAC", "Will Okafor"),
        ("I loved [Penelope O'Harra] here.", "PAC", "Penélope O'Hara"),
        ("[Roger Moorcroft] is superb.", "PAC", "?Roger Moorcroft"),
        ("[Lucia Moorcroft] is superb.", "PAC", "?Lucia Moorcroft"),
    ],
)
def test_who_is_meant(marked, feature_class, name):
    assert who(marked, feature_class) == [name]


@pytest.mark.parametrize(
    ("marked", "pointed"),
    [
        ("Okafor plays the cook. [She] is superb.", "Okafor"),
        ("Okafor plays the cook. The [actress] is superb.", "Okafor"),
        ("Helen Hunt is the nurse. [His eyes] are superb.", "Hunt"),
        ("Helen Hunt is the nurse. His [accent] is superb.", "Hunt"),
        ("Okafor is fine, but [his wife] is superb.", "Okafor"),
        ("Okafor is fine, but his young [brother] is superb.", "Okafor"),
        ("Okafor's [co-star] is superb.", "Okafor"),
    ],
)
def test_a_pronoun_must_fit_wherever_the_encoder_points(marked, pointed):
    assert who(marked, "PAC", pointed=pointed) == [None]


def test_a_character_tells_who_is_he_where_the_first_name_does_not():
    film = Film("Tides", (Person("Xanthipo Vell", "actor", "Mr. Crane"),))
    assert who("Vell is back. [He] is superb.", "PAC", film, "Vell") == ["Xanthipo Vell"]
    assert who("Vell is back. [She] is superb.", "PAC", film, "Vell") == [None]


@pytest.mark.parametrize("part", ["Elias Crane", "Captain Crane", "the Ghost"])
def test_a_character_must_fit_the_actor(part):
    film = Film(
        "Tides",
        (Person("Will Okafor", "actor", "Tobias"), Person("Tom Reed", "actor", "Elias Crane / Ghost")),
    )
    assert who(f"Okafor is here. [He] is magnetic as {part}.", "PAC", film, "Okafor") == ["Tom Reed"]


def test_mr_and_mrs_are_different_characters():
    film = Film(
        "Tides", (Person("Tom Reed", "actor", "Mr. Crane"), Person("Helen Hunt", "actor", "Mrs. Crane"))
    )
    assert who("I found [Mrs Crane] well played.", "PAC", film) == ["Helen Hunt"]


def test_brothers_are_told_apart_by_job():
    jobs = [("Paul Varga", "director"), ("Paul Varga", "writer"), ("Jon Varga", "writer")]
    film = Film("Tides", tuple(Person(*job) for job in jobs))
    assert who("Jon Varga wrote it. [Varga] directs superbly.", "PDR", film) == ["Paul Varga"]
    assert who("Jon Varga wrote it. [Varga] writes superbly.", "PSC", film) == ["Jon Varga"]
    assert who("Varga wrote it with Jon Varga. [Varga] writes superbly.", "PSC", film) == [None]


def test_an_unsure_pair_names_nobody():
    text = "Okafor is there."
    pairs = [Pair(0, "PAC", Polarity.PRO, (0, 6), (10, 15), probability) for probability in (0.5, 0.9)]
    named = [name_pairs(TIDES, text, [(0, len(text))], [pair])[0].person for pair in pairs]
    assert named == [None, "Will Okafor"]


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


@pytest.mark.parametrize(
    ("marked", "feature_class", "credit"),
    [
        ("Reed keeps a tight grip. Daniel Okoro plays the cook. [He] is superb.", "PAC", "director"),
        ("Reed plays the cook. It was made by Daniel Okoro. [He] keeps a tight grip.", "PDR", "actor"),
    ],
)
def test_where_the_credits_lack_a_job_a_pronoun_passes_over_no_stranger(marked, feature_class, credit):
    assert who(marked, feature_class, Film("Tides", (Person("Tom Reed", credit),))) == ["?Daniel Okoro"]
