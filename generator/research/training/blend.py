"""Learn how much each clue counts in a review's verdict."""

import json
import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from generator.mining.encoder.reader import encode_review
from generator.mining.verdict.blend import BLEND_FILE, verdict_clues
from generator.records import Film
from generator.research.training.datasets import RatedReview
from generator.research.training.regression import fit_weights
from generator.research.training.verdict import out_of_fold_scores
from generator.text.sentences import split_sentences


def train_blend(encoder: Path, reviews: Sequence[RatedReview], sample: int, out: Path) -> dict[str, float]:
    """The n-grams have learned these reviews' ratings, so their scores are taken out of fold."""
    scored = list(zip(reviews, out_of_fold_scores(reviews), strict=True))
    chosen = random.Random(0).sample(scored, min(sample, len(scored)))
    rows = [
        verdict_clues(
            score, encode_review(encoder, Film(review.title), review.text, split_sentences(review.text))
        )
        for review, score in chosen
    ]
    clues = {name: np.array([row[name] for row in rows]) for name in rows[0]}
    weights = fit_weights(clues, np.array([review.liked for review, _ in chosen]))
    out.mkdir(parents=True, exist_ok=True)
    (out / BLEND_FILE).write_text(json.dumps(weights, indent=2) + "\n", "utf-8", newline="\n")
    return weights
