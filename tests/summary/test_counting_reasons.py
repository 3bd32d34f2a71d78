from dataclasses import replace

import pytest

from generator.records import Correction, GivenReason, Review
from generator.summary.counting import count
from generator.vocabulary import SetAside
from tests.specimens import film, review


def giving(sentence, **words):
    """A review of one sentence, which gives each reason at its word."""
    written, mined = review("a", sentence)
    reasons = (
        GivenReason(0, key.replace("_", "-"), focus=written.text.index(word)) for key, word in words.items()
    )
    return written, replace(mined, reasons=tuple(reasons))


def reasons(specimen, *corrections):
    counted = count(*film(specimen, corrections=corrections))
    assert counted.unmatched == {}
    return {each.reason: each.people for each in counted.reviews[0].mined.reasons}


@pytest.mark.parametrize(
    ("sentence", "word", "people"),
    [
        ("PAC-Ann_Lee | [Lee] is {bad}, a plank of a woman.", "plank", ("Ann Lee",)),
        ("PAC-Ann_Lee PAC-Tom_Reed | [Lee] and [Reed] are {wooden}.", "wooden", ("Ann Lee", "Tom Reed")),
        ("PAC-Ann_Lee PAC-Tom_Reed | [Lee] is {shrill}, and [Reed] is {wooden}.", "wooden", ("Tom Reed",)),
        (
            "PAC+Ann_Lee PAC-Tom_Reed | [Lee] is {fine}, no plank, unlike [Reed], who is {bad}.",
            "plank",
            ("Tom Reed",),
        ),
        ("PAC-Ann_Lee PAC- | [Lee] is {shrill}, and the [rest] are {wooden}.", "wooden", ()),
        ("PAC-Ann_Lee PAC-Tom_Reed | [Lee] is {bad}, all planks, {poor} [Reed].", "planks", ()),
        ("PDR-Tom_Reed | [Reed] {fails}: all are wooden.", "wooden", ()),
    ],
)
def test_whose_acting_is_meant(sentence, word, people):
    assert reasons(giving(sentence, wooden=word)) == {"wooden": people}


def test_a_reason_of_the_whole_film_goes_to_the_actor_of_whom_it_is_said():
    sentence = "PAC+Ann_Lee OA+ | [Lee] is {hilarious} in a {touching} [film]."
    assert reasons(giving(sentence, funny="hilarious", moving="touching")) == {
        "funny": ("Ann Lee",),
        "moving": (),
    }


def test_what_is_set_aside_or_unknown_to_the_site_does_not_count():
    written, mined = giving("Slow, long and odd.", slow="Slow", long="long", odd="odd")
    first, *rest = mined.reasons
    assert reasons((written, replace(mined, reasons=(replace(first, set_aside="other"), *rest)))) == {
        "long": ()
    }


MIXED = "MS+ ST+ | The [music] is {catchy}, and the [plot] is {so clever}."


@pytest.mark.parametrize(
    ("ruling", "left"),
    [
        ({"quote": "catchy", "hide": True}, []),
        ({"quote": "so clever", "polarity": "CON"}, ["memorable-music"]),
        ({"quote": "so clever", "polarity": "NEU"}, ["memorable-music"]),
        ({"quote": "catchy, and the plot", "polarity": "CON"}, []),
        ({"quote": "so clever", "feature_class": "OA"}, ["memorable-music", "clever-plot"]),
    ],
)
def test_reasons_follow_a_correction(ruling, left):
    specimen = giving(MIXED, memorable_music="catchy", clever_plot="clever")
    assert list(reasons(specimen, Correction("a", **ruling))) == left


def test_a_reason_follows_its_sentence_to_another_person():
    specimen = giving("PAC-Ann_Lee | [She] is {wooden}.", wooden="wooden")
    assert reasons(specimen, Correction("a", "wooden", person="Zoë Brandão")) == {"wooden": ("Zoë Brandão",)}


def test_quotations_are_not_counted():
    written, mined = giving(MIXED, memorable_music="catchy", clever_plot="clever")
    quoting = replace(written, quotations=((0, written.text.index(",")),)), mined
    assert list(reasons(quoting)) == ["clever-plot"]
    assert [pair.feature_class for pair in count(*film(quoting)).reviews[0].mined.pairs] == ["ST"]


def test_foreign_and_textless_reviews_are_handed_on_whole():
    foreign = review("a", "Une musique superbe.", english=False, rating=9)
    movie, mined = film(foreign, corrections=(Correction("c", hide=True),))
    rated = Review("b", "", rating=7), Review("c", "", rating=2)
    counted = count(replace(movie, reviews=(*movie.reviews, *rated)), mined)
    assert (counted.reviews, counted.foreign, counted.textless) == ((), foreign[:1], rated[:1])


def test_a_correction_gives_a_sentence_other_reasons():
    specimen = giving("PAC-Ann_Lee | [Lee] is {wooden} and wrong.", wooden="wooden", miscast="wrong")
    assert reasons(specimen, Correction("a", "wooden", reasons=())) == {}
    ruling = Correction("a", "wooden", reasons=("wooden", "overacting"))
    assert reasons(specimen, ruling) == {"wooden": ("Ann Lee",), "overacting": ("Ann Lee",)}


def test_an_added_reason_names_nobody_where_it_could_be_either():
    specimen = giving("PAC-Ann_Lee PAC-Tom_Reed | [Lee] is {shrill}, and [Reed] is {bad}.")
    assert reasons(specimen, Correction("a", "shrill", reasons=("wooden",))) == {"wooden": ()}


def test_hiding_one_opinion_takes_its_reason_alone():
    specimen = giving(MIXED, memorable_music="catchy", clever_plot="clever")
    ruling = Correction("a", "catchy, and the plot", hide=True, only="catchy")
    assert list(reasons(specimen, ruling)) == ["clever-plot"]


def test_a_reason_that_the_miners_side_contradicted_counts_once_the_side_is_mended():
    written, mined = giving("ST+ | The [plot] is {glacial}.", slow="glacial")
    specimen = written, replace(mined, reasons=(replace(mined.reasons[0], set_aside=SetAside.CONTRADICTED),))
    assert reasons(specimen) == reasons(specimen, Correction("a", "glacial", feature_class="OA")) == {}
    assert reasons(specimen, Correction("a", "glacial", polarity="CON")) == {"slow": ()}
