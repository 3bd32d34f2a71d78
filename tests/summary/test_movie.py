import datetime
from dataclasses import replace

import pytest

from generator.records import Film, Person
from generator.summary.tally import Tally
from tests.specimens import crowd, film, review, summary_of


def voters(pro, con, tag="MS", person="", **fields):
    signs = "+" * pro + "-" * con
    return film(
        *(
            review(f"r{n}", f"{tag}{sign}{person} | [Take] {n} is {{so}}.", rating=9 if sign == "+" else 2)
            for n, sign in enumerate(signs)
        ),
        **fields,
    )


def test_counts_are_of_sentences_and_votes_are_of_reviews():
    rant = review("a", *(f"MS- | [Song] {n} is {{bad}}." for n in range(9)))
    torn = review("b", "MS+ MS- | {Fine} [tunes], {poor} [words].")
    twice = review("c", "MS+ MS+ | {Fine} [songs], {fine} [score].", "MS+ | {Catchy}.", "MS~ | [Mix] {okay}.")
    (music,) = summary_of(film(rant, torn, twice)).classes
    assert music.sentences == Tally(pro=3, con=10, neu=1)
    assert music.votes == Tally(pro=1, con=1, neu=1)


def test_a_person_counts_in_their_class_and_once_for_each_job():
    sentences = "PAC+Tom_Reed | [Reed] {shines}.", "PDR-Tom_Reed | [Reed] {dawdles}.", "PAC+ | {Fine} [cast]."
    summary = summary_of(film(review("a", *sentences)))
    assert {topic.key: topic.sentences for topic in summary.topics} == {
        "acting": Tally(2, 0, 0),
        "direction": Tally(0, 1, 0),
        "acting-tom-reed": Tally(1, 0, 0),
        "direction-tom-reed": Tally(0, 1, 0),
    }


def test_people_with_little_evidence_are_only_mentioned_and_a_bare_name_gets_no_page():
    often = [review(f"r{n}", f"PAC+Ann_Lee | [Lee] is {{good}} in take {n}.") for n in range(5)]
    summary = summary_of(film(*often, review("z", "PAC+Smith | [Smith] is {good}.")))
    assert [(topic.person, topic.person_slug) for topic in summary.people] == [("Ann Lee", "ann-lee")]
    assert [(topic.person, topic.person_slug) for topic in summary.also_mentioned] == [("Smith", "")]


def test_sources_dates_and_predictions():
    summary = summary_of(
        film(
            review("a", "One.", source="IMDb", date=datetime.date(2019, 5, 1), rating=5.5),
            review("b", "Two.", source="Letterboxd", date=datetime.date(1999, 5, 1)),
            review("c", "Three."),
        )
    )
    assert summary.provenance == "from IMDb, Letterboxd and elsewhere, written 1999–2019"
    assert (summary.verdicts, summary.predicted, summary.rating) == (Tally(2, 0, 1), 2, 5.5)
    assert summary.ratings == summary.years == ()


def test_charts_hold_every_review_that_they_can():
    summary = summary_of(film(*crowd(50)))
    assert sum(column.votes.total for column in summary.years) == 50
    assert sum(column.votes.total for column in summary.ratings) == 50 - summary.predicted


@pytest.mark.parametrize(("others", "shown"), [(3, ["music", "crew"]), (20, ["music"])])
def test_a_class_that_few_of_the_reviews_judge_has_no_bar(others, shown):
    fans = [review(f"r{n}", f"MS+ | {{Fine}} [song] {n}.") for n in range(others)]
    summary = summary_of(film(*fans, review("z", "PTC+ | A {fine} [crew].")))
    assert [topic.key for topic in summary.at_a_glance] == shown
    assert [topic.key for topic in summary.classes] == ["music", "crew"]


@pytest.mark.parametrize("credit", ["The Keeper / The Smuggler", "The Keeper (as A. Lee)"])
def test_a_character_goes_by_their_first_name_in_the_credits(credit):
    movie, mined = voters(1, 0, "PAC", "Ann_Lee")
    movie = replace(movie, film=Film("The Lighthouse", (Person("Ann Lee", "actor", credit),)))
    assert summary_of((movie, mined)).also_mentioned[0].character == "The Keeper"
