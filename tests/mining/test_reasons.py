"""Reasons, spoilers and quotes, from the real models."""

import shutil
from dataclasses import replace

import pytest

from generator.mining.appraisal.agreement import in_agreement
from generator.mining.miner import SHIPPED_ENCODER, Miner, encoder_digest
from generator.mining.review import mine_review
from generator.reasons import OwnReason, Reason, shipped_reasons
from generator.records import Film, GivenReason, Pair
from generator.vocabulary import FeatureClass, Method, Polarity

REVIEW = (
    "It is half an hour too long, and Vance is as wooden as a plank. "
    "In the end it turns out that the doctor was dead all along. "
    "The battle scenes are so loud, close and muddy that you duck in your seat."
)


def mine(text, **miner):
    return mine_review(Miner(**miner), Film("Tides"), text)


def counted(mined):
    return [(given.sentence, given.reason) for given in mined.reasons if not given.set_aside]


def test_a_sentence_gives_several_reasons_each_at_its_words():
    long, wooden = (given for given in mine(REVIEW).reasons if given.sentence == 0)
    assert (long.reason, wooden.reason) == ("long", "wooden")
    assert long.focus < REVIEW.index(",") < wooden.focus


@pytest.mark.parametrize("method", Method)
def test_every_method_knows_spoilers_and_quotes(method):
    mined = mine(REVIEW, method=method)
    assert mined.spoiling[1] > 0.5 > 10 * mined.spoiling[0]
    assert mined.quotability[1] < 0.1 < mined.quotability[0]
    assert bool(mined.reasons) == (method == Method.DEFAULT)


def test_a_publishers_own_encoder_leaves_the_reasons_as_they_are(tmp_path):
    assert counted(mine(REVIEW, model=shutil.copytree(SHIPPED_ENCODER, tmp_path / "own"))) == counted(
        mine(REVIEW)
    )


@pytest.mark.parametrize("change", [{"side": Polarity.PRO}, {"feature_class": FeatureClass.STORY}])
def test_what_mining_reads_of_an_own_reason_is_in_the_fingerprint(change):
    def fingerprint(reason):
        return Miner(own_reasons=(OwnReason(reason, encoder_digest(), 0.0, (1.0,)),)).fingerprint()

    jumps = Reason("jumps", Polarity.CON, FeatureClass.OVERALL, "Jumps")
    assert fingerprint(replace(jumps, **change)) != fingerprint(jumps)
    assert fingerprint(replace(jumps, label="Jump scares")) == fingerprint(jumps)


def test_a_review_of_many_passages_keeps_its_places():
    mined = mine(
        "A widow moves to a fishing village with her two sons. " * 220 + "The plot is so predictable."
    )
    assert counted(mined) == [(220, "predictable")]
    assert len(mined.spoiling) == len(mined.quotability) == 221


@pytest.mark.parametrize(
    ("pairs", "set_aside"),
    [
        ([], None),
        ([("ST", "CON", None)], None),
        ([("OA", "PRO", None)], "contradicted"),
        ([("OA", "PRO", None), ("ST", "CON", None)], None),
        ([("ST", "PRO", None), ("OA", "CON", None)], "contradicted"),
        ([("ST", "NEU", None)], None),
        ([("ST", "PRO", "unsure")], None),
        ([("ST", "CON", "other")], "other"),
        ([("OA", "CON", "holder"), ("OA", "PRO", None)], "holder"),
        ([("OA", "CON", "holder"), ("ST", "CON", None)], None),
    ],
)
def test_a_reason_follows_its_sentences_pairs(pairs, set_aside):
    beside = [Pair(0, judged, side, None, (0, 1), set_aside=why) for judged, side, why in pairs]
    elsewhere = Pair(1, "ST", "PRO", None, (0, 1))
    assert (
        in_agreement(GivenReason(0, "slow"), shipped_reasons()["slow"], [*beside, elsewhere]).set_aside
        == set_aside
    )
