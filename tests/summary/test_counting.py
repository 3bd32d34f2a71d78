from dataclasses import replace

import pytest

from generator.rulings import Correction
from generator.summary.counting import count
from generator.vocabulary import Polarity
from tests.specimens import film, review

MIXED = "MS+ ST- | The [music] is {grand}, but the [plot] is {thin}."
SPLIT = ("MS+ | The [music] is {grand},", "ST- | but the [plot] is {thin}.")
PAIRLESS = "The music is grand, but the plot is thin."


def corrected(sentences, *corrections):
    counted = count(*film(review("a", *sentences), corrections=corrections))
    assert counted.unmatched == {}
    return [(pair.feature_class, pair.polarity, pair.person) for pair in counted.reviews[0].mined.pairs]


def test_what_is_left_out():
    counted = count(
        *film(
            review("a", MIXED),
            review("b", MIXED),
            review("c", "Une musique superbe.", english=False),
            review("d", "OA- | {Avoid}."),
            corrections=(Correction("d", hide=True),),
        )
    )
    assert [each.review.id for each in counted.reviews] == ["a"]
    assert (counted.duplicates, counted.not_english, counted.hidden) == (("b",), ("c",), ("d",))


def test_a_pair_set_aside_counts_only_if_a_correction_says_so():
    written, mined = review("a", "OA+ | The [remake] is {fine}.")
    aside = written, replace(mined, pairs=(replace(mined.pairs[0], set_aside="other"),))
    assert count(*film(aside)).reviews[0].mined.pairs == ()
    ruling = Correction("a", "remake is fine", polarity="PRO")
    assert count(*film(aside, corrections=(ruling,))).reviews[0].mined.pairs == mined.pairs


@pytest.mark.parametrize("sentences", [[MIXED], SPLIT, [PAIRLESS]])
def test_hiding_holds_however_the_sentence_was_mined(sentences):
    ruling = Correction("a", PAIRLESS, hide=True)
    assert corrected([*sentences, "OA+ | {See it}."], ruling) == [("OA", "PRO", None)]


@pytest.mark.parametrize("sentences", [[MIXED], SPLIT])
def test_a_quote_picks_one_of_a_sentences_opinions(sentences):
    ruling = Correction("a", "plot is thin", feature_class="CH")
    assert corrected(sentences, ruling) == [("MS", "PRO", None), ("CH", "CON", None)]


@pytest.mark.parametrize("sentences", [[PAIRLESS], ["The music is grand,", "but the plot is thin."]])
def test_a_full_ruling_holds_where_the_model_finds_no_pair(sentences):
    ruling = Correction("a", PAIRLESS, feature_class="ST", polarity="CON")
    assert corrected(sentences, ruling) == [("ST", "CON", None)]


def test_two_full_rulings_give_a_sentence_two_pairs():
    rulings = [Correction("a", PAIRLESS, False, *what) for what in (("MS", "PRO"), ("ST", "CON"))]
    assert corrected([PAIRLESS], *rulings) == [("MS", "PRO", None), ("ST", "CON", None)]


@pytest.mark.parametrize(
    ("tag", "ruling", "pair"),
    [
        ("PAC+Ann_Lee", {"person": "zoe brandao"}, ("PAC", "PRO", "Zoë Brandão")),
        ("PAC+Ann_Lee", {"person": "Ida Voss"}, ("PMS", "PRO", "Ida Voss")),
        ("PAC+Ann_Lee", {"person": ""}, ("PAC", "PRO", None)),
        ("PAC+Ann_Lee", {"feature_class": "CH"}, ("CH", "PRO", None)),
        ("PAC+Tom_Reed", {"feature_class": "PDR"}, ("PDR", "PRO", "Tom Reed")),
        ("CH+", {"person": "Ann Lee", "polarity": "CON"}, ("PAC", "CON", "Ann Lee")),
    ],
)
def test_rulings_on_people(tag, ruling, pair):
    assert corrected([f"{tag} | [She] is {{something else}}."], Correction("a", "She is", **ruling)) == [pair]


def test_a_quote_matches_as_people_retype_it():
    sentences = ["OA+ | [It]’s {good} — really good."]
    assert corrected(sentences, Correction("a", "it's good - REALLY\ngood", hide=True)) == []


def test_a_quote_that_is_a_whole_sentence_means_that_one():
    sentences = ["OA+ | {Great}.", "MS+ | {Great} [songs] too."]
    assert corrected(sentences, Correction("a", "Great.", hide=True)) == [("MS", "PRO", None)]


def test_a_ruling_on_one_copy_covers_the_others():
    copies = review("a", MIXED), review("b", MIXED)
    for key in "ab":
        assert count(*film(*copies, corrections=(Correction(key, hide=True),))).hidden == ("a", "b")
        counted = count(*film(*copies, corrections=(Correction(key, "grand", hide=True),)))
        assert counted.reviews[0].mined.pairs == ()


@pytest.mark.parametrize(
    ("ruling", "reason"),
    [
        (Correction("gone", hide=True), "no review has the id 'gone'"),
        (Correction("a", "the plot is thick", hide=True), "does not hold"),
        (Correction("a", "plot is thin", polarity="CON"), "both a class and a polarity"),
        (Correction("a", "plot is thin", polarity="CON", only="grand"), "quote does not hold 'grand'"),
        (Correction("a", "plot is thin", hide=True, only="thin"), "no opinion was found in 'thin'"),
        (Correction("a", "plot is thin", pin=True), "never quoted"),
        (Correction("a", "plot is thin", reasons=("sloww",)), 'Did you mean "slow"'),
        (Correction("a", "plot is thin", False, "ST", "PRO", reasons=("thin",)), "contradicts"),
        (Correction("", person="Bob", remove=True), "no opinion is about 'Bob'"),
    ],
)
def test_a_ruling_that_changes_nothing_is_reported(ruling, reason):
    movie, mined = film(review("a", PAIRLESS), corrections=(ruling,))
    assert reason in count(movie, mined).unmatched[ruling]


def test_only_picks_one_opinion_to_change_hide_or_add():
    def only(words, sentence=MIXED, **ruling):
        return corrected([sentence], Correction("a", PAIRLESS, only=words, **ruling))

    assert only("thin", polarity="NEU") == [("MS", "PRO", None), ("ST", "NEU", None)]
    assert only("music", hide=True) == [("ST", "CON", None)]
    half = "MS+ | The [music] is {grand}, but the plot is thin."
    assert only("thin", half, feature_class="ST", polarity="CON") == [
        ("MS", "PRO", None),
        ("ST", "CON", None),
    ]


def test_marks_leave_the_counts_alone_and_the_later_one_wins():
    rulings = (
        Correction("a", never_quote=True, spoiler=True),
        Correction("a", "See it", pin=True, spoiler=False),
    )
    written, mined = review("a", MIXED, "OA+ | {See it}.")
    (counted,) = count(*film((written, mined), corrections=rulings)).reviews
    assert counted.mined.pairs == mined.pairs
    assert (counted.never_quoted, counted.pinned) == ({0}, {1})
    assert counted.spoiler_rulings == ((0, True), (1, False))


@pytest.mark.parametrize(
    ("merges", "pair"),
    [
        ({"annie": "ann lee"}, ("PAC", "PRO", "Ann Lee")),
        ({"Annie": "Ida Voss"}, ("PMS", "PRO", "Ida Voss")),
        ({"Annie": ""}, ("PAC", "PRO", None)),
        ({"Annie": "ANNIE"}, ("PAC", "PRO", "ANNIE")),
        ({"A. Lee": "Ann Lee", "Annie": "A. Lee"}, ("PAC", "PRO", "Ann Lee")),
        ({"Annie": "Anna", "Anna": "Annie"}, ("PAC", "PRO", "Annie")),
    ],
)
def test_people_are_merged_and_removed(merges, pair):
    rulings = [Correction("", person=name, merge_into=into, remove=not into) for name, into in merges.items()]
    assert corrected(["PAC+Annie | [Annie] is {fine}."], *rulings) == [pair]


def test_a_sentence_of_a_foreign_review_cannot_be_corrected():
    ruling = Correction("a", "superbe", spoiler=True)
    counted = count(*film(review("a", "Une musique superbe.", english=False), corrections=(ruling,)))
    assert "only be hidden whole" in counted.unmatched[ruling]


def test_a_stored_digest_of_a_correction_holds():
    ruling = Correction("a", "thin", polarity=Polarity.CON, line=7)
    assert ascii(ruling.meaning()) == "('a', 'thin', False, None, 'CON', None, None)"
    assert replace(ruling, spoiler=False).meaning() != ruling.meaning()
