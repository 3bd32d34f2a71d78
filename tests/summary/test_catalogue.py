"""What spans films: rankings, people, reasons and diaries."""

import datetime
import json

import pytest

from generator.content.settings import Settings
from generator.records import Person
from generator.summary import diary
from generator.summary.card import MovieCard, make_card
from generator.summary.catalogue import make_catalogue, reason_rankings
from generator.summary.profiles import name_pages
from generator.summary.rankings import film_rankings, people_rankings
from generator.summary.tally import Tally
from tests.made_up import diary_film, made, saying, titles, written
from tests.specimens import crowd, film, review, summary_of


def catalogue_of(*films, **settings):
    return make_catalogue([make_card(summary_of(each, **settings)) for each in films], Settings(**settings))


def ranked(catalogue):
    return {each.key: [place.subject.slug for place in each.places] for each in film_rankings(catalogue)}


def voters(slug, pro, con):
    sides = [("memorable-music", 9)] * pro + [("intrusive-music", 2)] * con
    return made(slug, (written(f"r{n}", [said], rating=rating) for n, (said, rating) in enumerate(sides)))


def single(title, **fields):
    return made(title, [written("a", ["funny"], **{"rating": 8} | fields)])


@pytest.mark.parametrize("specimen", [film(*crowd(30)), diary_film("Seen", 4)])
def test_a_card_survives_json(specimen):
    card = make_card(summary_of(specimen))
    assert any(reason.quote for reason in card.reasons)
    assert MovieCard.from_json(json.loads(json.dumps(card.to_json()))) == card


def test_rankings_go_by_what_the_sample_can_be_trusted_for():
    sizes = {"few": (5, 0), "many": (90, 10), "split": (30, 28), "tiny": (4, 0), "flop": (1, 19)}
    rankings = ranked(
        catalogue_of(*(voters(slug, *size) for slug, size in sizes.items()), single("one", rating=10))
    )
    assert rankings == {
        "best": ["many", "few", "split"],
        "divisive": ["split"],
        "worst": ["flop"],
        "top": ["many", "few", "tiny", "one"],
        "bottom": ["flop"],
        "music": ["many", "few", "split"],
    }


@pytest.mark.parametrize("is_diary", [True, False])
def test_one_much_reviewed_film_does_not_wipe_out_the_rankings(is_diary):
    films = [*(single(title) for title in titles(30)), voters("crowd", 5, 0)]
    rankings = ranked(catalogue_of(*films, diary=is_diary))
    assert len(rankings["top"]) == 10
    assert "best" not in rankings


def test_a_reason_is_earned_by_a_tenth_and_ranked_with_the_sample_in_mind():
    said = {"Large": (100, 30), "Small": (5, 2), "Edge": (20, 3), "Faint": (20, 2), "Lone": (3, 1)}
    catalogue = catalogue_of(*(saying(title, size, {"long": n}) for title, (size, n) in said.items()))
    (ranking,) = (each for each in reason_rankings(catalogue, Settings()) if each.reason.id == "long")
    assert [each.film.title for each in ranking.earners] == ["Large", "Small", "Edge"]
    assert [each.film.title for each in ranking.others] == ["Faint"]


def test_a_reason_is_not_earned_against_more_who_say_the_opposite():
    catalogue = catalogue_of(saying("Flop", 20, {"funny": 4, "unfunny": 9}))
    earned = {each.reason.id for each in reason_rankings(catalogue, Settings()) if each.earners}
    assert earned == {"fun", "unfunny"}


def test_a_review_counts_once_for_someone_with_two_jobs():
    both = "PAC+Tom_Reed PDR+Tom_Reed | [Reed] acts {{well}} and [directs] {{better}}, says number {}."
    (page,) = (
        each
        for each in name_pages(catalogue_of(film(*(review(f"r{n}", both.format(n)) for n in range(3)))).films)
        if each.everyone.slug == "tom-reed"
    )
    assert (page.everyone.votes, page.everyone.jobs) == (Tally(3, 0, 0), ("Actor", "Director"))


def starring(title, name, wikidata, said="convincing"):
    reviews = (written(f"r{n}", [said], name) for n in range(5))
    return made(title, reviews, [Person(name, "actor", wikidata=wikidata)])


def test_a_person_is_one_across_films_and_spellings():
    films = starring("A", "Zoë Brandão", "Q1"), starring("B", "Zoe Brandao", "")
    ((_, (person,)),) = name_pages(catalogue_of(*films).films)
    assert (person.slug, person.name, person.votes) == ("zoe-brandao", "Zoë Brandão", Tally(10, 0, 0))


def test_namesakes_share_an_address_but_no_votes():
    ids = {"A": "Q1", "B": "Q1", "C": "Q2", "D": ""}
    films = (
        starring(title, "Sam Hill", key, "convincing" if key == "Q1" else "wooden")
        for title, key in ids.items()
    )
    ((_, people),) = name_pages(catalogue_of(*films).films)
    assert [(each.slug, each.anchor, each.votes) for each in people] == [
        ("sam-hill", "Q1", Tally(10, 0, 0)),
        ("sam-hill", "Q2", Tally(0, 5, 0)),
        ("sam-hill", "others", Tally(0, 5, 0)),
    ]
    assert [place.subject.anchor for place in people_rankings(people)[0].places] == ["Q1"]


@pytest.mark.parametrize(
    ("films", "settings", "expected"),
    [
        ([single(title) for title in titles(9)], {}, True),
        ([*(single(title, author="Me") for title in titles(9)), single("Guest", author="You")], {}, True),
        ([single(title, author=title[-1]) for title in titles(9)], {}, False),
        ([single(title, critic=True, source=title) for title in titles(9)], {}, False),
        ([saying(title, 3, {}) for title in titles(9)], {}, False),
        ([single("Only")], {}, False),
        ([single("Only")], {"diary": True}, True),
        ([single(title) for title in titles(9)], {"diary": False}, False),
    ],
)
def test_which_sites_are_one_writers(films, settings, expected):
    assert catalogue_of(*films, **settings).diary is expected


def test_the_timeline_goes_by_the_day_watched_and_keeps_what_was_only_rated():
    day = datetime.date
    twice = [
        written("a", ["funny"], watched=day(2020, 1, 5)),
        written("b", [], rating=7, watched=day(2021, 3, 1)),
    ]
    late = single("Late", watched=day(2020, 1, 9), date=day(2024, 1, 1), tags=("Film Club", "film club"))
    viewings = diary.viewings(catalogue_of(made("Twice", twice), late, single("Undated"), diary=True))
    assert [(each.film.title, each.again) for each in viewings] == [
        *(("Twice", True), ("Late", False), ("Twice", False), ("Undated", False))
    ]
    assert [(year.number, year.size) for year in diary.timeline(viewings)] == [
        (2021, 1),
        (2020, 2),
        (None, 1),
    ]
    assert [len(tag.viewings) for tag in diary.tags(viewings)] == [1]
