import random
import re
from dataclasses import replace

import pytest

from generator.reasons import Reason, shipped_reasons
from generator.summary.reason_wording import wording_of
from tests.specimens import film, review, summary_of


def reviews(size, liking, **given):
    """The first `liking` like the film. A reason is given by a range of them, or by the first few."""
    spans = {key: each if isinstance(each, range) else range(each) for key, each in given.items()}
    return [
        review(
            f"r{n:04}",
            f"Take {n}.",
            *(f"={key.replace('_', '-')} | So." for key in spans if n in spans[key]),
            rating=9 if n < liking else 2,
        )
        for n in range(size)
    ]


def described(*listed, **settings):
    return summary_of(film(*listed), **settings).description


@pytest.mark.parametrize(
    ("listed", "expected"),
    [
        (
            reviews(100, 13, inaccurate=59, bad_romance=42, convincing_effects=28, good_action=27),
            "Most of these 100 reviews say that the film gets the facts wrong, and many that the romance "
            "falls flat. In its favour, many praise the action and the effects.",
        ),
        (
            reviews(40, 20, funny=range(15), unfunny=range(20, 32), original=8, slow=range(30, 36)),
            "These 40 reviews disagree on the humour, which 15 praise and 12 fault. "
            "Some find the film original. On the other side, some call it slow.",
        ),
        (
            reviews(5, 4, funny=3, moving=3, good_ending=range(1, 3), long=range(3, 5)),
            "Of these five reviews, four are favourable and one is not. Three find the film moving and "
            "funny, and two praise the ending. Even so, two consider the film too long.",
        ),
        (
            reviews(2, 2, funny=range(1), scary=range(1, 2)),
            "Both reviews are favourable. One finds the film frightening, and another calls it funny.",
        ),
        (
            reviews(1, 1, funny=1, long=1),
            "The one review is favourable. It finds the film funny, but considers it too long.",
        ),
        (
            reviews(2, 0, wooden=2, overacting=2),
            "Both reviews are unfavourable. Both find the acting overdone and wooden.",
        ),
        (
            reviews(100, 95, good_action=48, epic=30, beautiful=31, funny=31, long=10, slow=10),
            "Nearly half of these 100 reviews praise the action, and many the visuals and the grand scale. "
            "A few, though, find the film too long.",
        ),
        (
            reviews(100, 80, family=40, memorable_music=40, timeless=40, confusing=30),
            "Many of these 100 reviews say that the film holds up, and find it good for all ages and the "
            "music memorable. Yet many call the film confusing.",
        ),
        (reviews(3, 0), "All three reviews are unfavourable."),
        ([review("a", rating=8)], "The one rating is favourable."),
        ([], "No reviews have been counted yet."),
    ],
)
def test_summaries(listed, expected):
    assert described(*listed) == expected


@pytest.mark.parametrize(
    ("given", "word"),
    [
        (91, "Nearly all"),
        (51, "Most"),
        (50, "Half"),
        (45, "Nearly half"),
        (44, "Many"),
        (26, "Many"),
        (25, "Some"),
        (10, "A few"),
    ],
)
def test_its_words_follow_fixed_shares(given, word):
    assert described(*reviews(100, 100, funny=given)).startswith(f"{word} of these 100 reviews find")


def test_a_reason_that_is_rare_elsewhere_goes_before_a_common_one():
    rates = {"funny": 0.3, "scary": 0.02}
    known = {key: replace(shipped_reasons()[key], base_rate=rate) for key, rate in rates.items()}
    summary = summary_of(film(*reviews(100, 100, funny=40, scary=30)), reasons=known)
    assert [each.id for each in summary.leading] == ["scary", "funny"]


def test_a_rare_reason_that_few_give_does_not_displace_one_that_some_do():
    summary = summary_of(film(*reviews(30, 30, funny=9, fun=5, beautiful=4, good_twists=3)))
    assert {each.id for each in summary.leading} == {"funny", "fun", "beautiful"}


def test_it_names_at_most_six_reasons():
    given = dict.fromkeys(sorted(shipped_reasons())[::3], 12)
    assert 4 < len(summary_of(film(*reviews(20, 10, **given))).leading) <= 6


def test_an_actor_is_named_where_a_reason_is_mostly_theirs():
    listed = [review(f"r{n}", f"PAC-Ann_Lee =wooden | [Lee] is {{stiff}} {n}.", rating=2) for n in range(20)]
    assert described(*listed).startswith("All of these 20 reviews find Ann Lee wooden.")


def test_a_renamed_or_added_reason_is_cited_by_its_label():
    known = {
        "slow": replace(shipped_reasons()["slow"], label="Takes its time"),
        "dogs": Reason("dogs", "PRO", "OA", "Good dogs", ""),
    }
    assert described(*reviews(3, 3, dogs=3, slow=2, funny=3), reasons=known).endswith(
        "All cite “Good dogs”. Even so, two cite “Takes its time”."
    )


def test_the_base_of_a_share_is_the_reviews_that_were_read():
    rated = [review(f"x{n}", rating=8) for n in range(100)]
    assert described(*reviews(20, 20, funny=15), *rated).startswith("Most of the 20 reviews analysed")


def test_without_reasons_the_classes_speak():
    listed = [review(f"r{n}", f"MS+ | {{Fine}} [song] {n}.", rating=9) for n in range(6)]
    assert described(*listed) == "All six reviews are favourable. On balance they praise the music."


def test_every_shipped_reason_has_its_wording_and_its_opposite_is_on_the_other_side():
    known = shipped_reasons()
    for reason in known.values():
        wording = wording_of(reason)
        assert wording.verb != "cite"
        assert not wording.opposite or (known[wording.opposite].side != reason.side and wording.dispute)


def test_any_counts_make_at_most_three_whole_sentences():
    chance = random.Random(0)
    for _ in range(150):
        size = chance.choice((1, 2, 3, 7, 19, 20, 30))
        pool = chance.choice(
            (sorted(shipped_reasons()), ["funny", "unfunny", "slow", "well-paced", "standout"])
        )
        given = {key: range(*sorted(chance.sample(range(size + 1), 2))) for key in chance.sample(pool, 5)}
        text = described(*reviews(size, chance.randint(0, size), **given))
        assert re.fullmatch(r"(?:[A-Z](?:[^.{} ]| (?![ ,.]))+\. ?){1,3}", text), text
        assert " it " not in text.partition("the film")[0].replace("the story", ""), text
