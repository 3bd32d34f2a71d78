"""Sites cache results under the miner's fingerprint, so no answer may change while that stays the same.

After raising MINER_VERSION or changing a model, record the answers: python -m tests.mining.test_golden
"""

import json
from dataclasses import astuple, replace
from pathlib import Path

import pytest

from generator.mining.miner import Miner
from generator.mining.review import mine_review
from generator.text.cleaning import clean_text
from generator.vocabulary import Method
from tests.mining.films import TIDES
from tests.mining.processor import arithmetic

GOLDEN = Path(__file__).with_name("golden.json")
REVIEWS = [
    "A great film.The music is wonderful, but the plot is not good.<br><br>"
    "Helen Hunt plays the nurse. She is superb.",
    "dimarco is terrible in this. the special effects look cheap. awful",
    "Lindquist's score is beautiful, and the director did a brilliant job. "
    "Ingrid Solberg is excellent as the cook.",
    "Crane sails north with his daughter. A storm wrecks their ship. They reach an island. I loved it.",
    "The book is a masterpiece. Critics say the film is brilliant. I found the dialogue dull. 2/10",
    "Okafor and O'Hara give wonderful performances. The acting of the rest is just okay.",
    "we went out and had dinner and walked to the cinema, " * 14 + "but the cinematography was stunning",
    "Una película muy aburrida, con actores terribles.",
]


def answers(method):
    """For each review, what must be equal, and the probabilities, which vary a little between processors."""
    for review in REVIEWS:
        mined = mine_review(Miner(method), TIDES, clean_text(review))
        pairs = [astuple(replace(pair, probability=0)) for pair in mined.pairs]
        chances = [mined.verdict, *(pair.probability for pair in mined.pairs)]
        plain = [mined.english, mined.sentences, mined.extract, pairs]
        yield [json.dumps(plain), [round(chance, 2) for chance in chances]]


@pytest.mark.parametrize("method", Method)
def test_answers_change_only_with_the_fingerprint(method):
    recorded = json.loads(GOLDEN.read_bytes())[method]
    assert recorded["fingerprint"] == Miner(method).fingerprint(), __doc__
    for (plain, chances), (plain_before, chances_before) in zip(
        answers(method), recorded["answers"], strict=True
    ):
        assert plain == plain_before, "An answer changed: raise MINER_VERSION."
        assert chances == pytest.approx(chances_before, abs=0.05), "An answer changed: raise MINER_VERSION."


if __name__ == "__main__":
    before = json.loads(GOLDEN.read_bytes())
    now = {m: {"fingerprint": Miner(m).fingerprint(), "answers": list(answers(m))} for m in Method}
    if any(before.get(m, {}).get("fingerprint") == now[m]["fingerprint"] for m in Method):
        raise SystemExit("These answers are already recorded. Raise MINER_VERSION first.")
    GOLDEN.write_text(
        json.dumps(now | {"arithmetic": arithmetic()}, indent=1) + "\n", encoding="utf-8", newline="\n"
    )
