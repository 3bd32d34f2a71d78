import pytest

from generator.people.credited_work import with_makers
from generator.records import Pair
from tests.mining.films import TIDES


@pytest.mark.parametrize(
    ("text", "work", "feature_class", "maker"),
    [
        ("Lindqvist's sweeping score is superb.", "score", "MS", "PMS"),
        ("The score, composed by Hans Lindqvist, is superb.", "score", "MS", "PMS"),
        ("A superb Lindqvist score.", "score", "MS", "PMS"),
        ("The photography of Roger Deverell is superb.", "photography", "VP", "PTC"),
        ("Bertolli's script is superb.", "script", "ST", "PSC"),
        ("Lindqvist is here but the songs are superb.", "songs", "MS", None),
        ("Okafor's songs are superb.", "songs", "MS", None),
    ],
)
def test_work_credited_by_name(text, work, feature_class, maker):
    pair = Pair(0, feature_class, "PRO", (text.index(work), text.index(work) + len(work)), (0, 1))
    pairs = with_makers(TIDES, text, [(0, len(text))], [pair])
    assert [each.feature_class for each in pairs] == [feature_class, *filter(None, [maker])]
