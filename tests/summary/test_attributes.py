import pytest

from generator.records import Mined, Pair, Review
from generator.summary.attributes import find_attributes
from generator.summary.counting import Counted, CountedReview


def review(number, feature, feature_class="ST", polarity="PRO", times=1):
    text = f"Oh, {feature} indeed."
    pair = Pair(0, feature_class, polarity, (4, 4 + len(feature)), (0, 2))
    return CountedReview(Review(f"r{number}", text), Mined(((0, len(text)),), (pair,) * times))


def attributes(*rows):
    return find_attributes(Counted(tuple(review(number, *row) for number, row in enumerate(rows))))


@pytest.mark.parametrize(
    ("features", "feature_class", "name"),
    [
        (["ending", "ending", "Ending", "finale", "end of the film"], "ST", "the ending"),
        (["shark", "shark", "sharks", "mechanical shark", "SHARK"], "SE", "the shark"),
        (["fight scenes"] * 3 + ["fights", "fighting sequences"], "VP", "the fight scenes"),
        (["accents"] * 3 + ["accent", "Irish accents"], "PAC", "the accents"),
        (["love triangle"] * 4 + ["triangle"], "ST", "the love triangle"),
        (["3D"] * 5, "VP", "the 3D"),
    ],
)
def test_the_forms_of_a_thing_are_one_attribute(features, feature_class, name):
    (found,) = attributes(*((feature, feature_class) for feature in features))
    assert found.name == name
    assert [review_id for review_id, _ in found.evidence] == ["r0", "r1", "r2", "r3", "r4"]


@pytest.mark.parametrize(
    ("feature", "feature_class"),
    [
        ("plot", "ST"),
        ("stories", "ST"),
        ("special effects", "SE"),
        ("main characters", "CH"),
        ("it", "ST"),
        ("she", "CH"),
        ("thriller", "OA"),
        ("director", "PDR"),
        ("Varga", "PAC"),
        ("Captain Hook", "CH"),
        ("photographed", "VP"),
        ("…", "ST"),
    ],
)
def test_what_is_no_attribute(feature, feature_class):
    assert attributes(*[(feature, feature_class)] * 6) == ()


@pytest.mark.parametrize(("pro", "con", "grade"), [(5, 1, "good"), (3, 3, "mixed"), (1, 5, "poor")])
def test_reviews_vote_once_each(pro, con, grade):
    (found,) = attributes(*[("ending", "ST", "PRO")] * pro, *[("ending", "ST", "CON", 9)] * con)
    assert found.grade == grade


def test_an_attribute_needs_five_reviews_and_the_most_judged_comes_first():
    found = attributes(*[("jokes",)] * 5, *[("twist",)] * 6, *[("pace", "ST", "CON", 9)] * 4)
    assert [each.name for each in found] == ["the twist", "the jokes"]
