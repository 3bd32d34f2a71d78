"""The polarity of whole sentences and whole reviews, against people's own labels and ratings."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from itertools import accumulate
from pathlib import Path
from typing import Any

from generator.mining.miner import Miner
from generator.mining.review import mine_review
from generator.records import Film, Mined, Movie, side_of
from generator.research.evaluation.scores import Score
from generator.research.rows import read_rows
from generator.text.cleaning import clean_line
from generator.vocabulary import Polarity

_SIGN_OF_LABEL = {"positive": 1, "negative": -1}
_NAMES = {1: "positive", -1: "negative", 0: "neither"}


def score_sentences(miner: Miner, path: Path) -> dict[str, Score]:
    """A sentence leans as most of its counted pairs do. Neutral, mixed and unrelated are "neither"."""

    def review(row: dict[str, Any]) -> list[tuple[str, int]]:
        return [(clean_line(s["text"]), _SIGN_OF_LABEL.get(s["label"], 0)) for s in row["sentences"]]

    answers = []
    for sentences in read_rows(path, review, "review with labelled sentences", "docs/papers.md"):
        mined = mine_review(miner, Film(""), "\n".join(text for text, _ in sentences))
        ends = list(accumulate(len(text) + 1 for text, _ in sentences))
        leaning = [0] * len(sentences)
        for pair in mined.pairs:
            if not pair.set_aside:
                leaning[bisect_right(ends, mined.sentences[pair.sentence][0])] += pair.polarity.sign
        answers += [((n > 0) - (n < 0), sign) for n, (_, sign) in zip(leaning, sentences, strict=True)]
    scores = {
        name: Score.of(*({i for i, both in enumerate(answers) if both[side] == sign} for side in (0, 1)))
        for sign, name in _NAMES.items()
    }
    return scores | {
        "all": _accuracy(answers),
        "where both lean": _accuracy([both for both in answers if all(both)]),
    }


def score_verdicts(results: Iterable[tuple[Movie, Mapping[str, Mined]]]) -> Score:
    """Verdicts from the text alone, against ratings of four or less and of seven or more."""
    return _accuracy(
        [
            (side_of(mined[review.id].verdict) == Polarity.PRO, review.rating >= 7)
            for movie, mined in results
            for review in movie.reviews
            if review.rating is not None and not 4 < review.rating < 7
        ]
    )


def _accuracy(answers: list[tuple[int, int]]) -> Score:
    return Score(sum(got == wanted for got, wanted in answers), len(answers), len(answers))
