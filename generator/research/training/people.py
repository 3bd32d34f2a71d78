"""Learn how to weigh the clues to whom a sentence judges."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from generator.mining.calibration import calibrated, load_calibration
from generator.mining.encoder.reader import encode_review
from generator.mining.miner import Miner
from generator.people.candidates import Lead
from generator.people.clues import WEIGHTS_FILE, Clues
from generator.people.credited_work import with_makers
from generator.people.review_names import ReviewNames
from generator.people.who import with_options
from generator.records import Pair
from generator.research.labels import Labelled, resplit
from generator.research.training.calibration import refuse_too_few
from generator.research.training.regression import fit_weights

Example = tuple[Clues, bool]


def train_people(miner: Miner, labels: Sequence[Labelled], out: Path) -> dict[str, float]:
    """Of `labels`, only the films in which some pair has `person` are used."""
    films = {review.slug for review in labels if any(pair.person for pair in review.pairs)}
    folder = miner.encoder_folder
    examples: list[Example] = []
    for review in (resplit(review) for review in labels if review.slug in films):
        encoded = encode_review(folder, review.film, review.text, review.sentences)
        examples += examples_in(review, calibrated(load_calibration(folder), encoded.sentences))
    return write_weights(examples, out)


def examples_in(review: Labelled, found: Sequence[Pair]) -> Iterator[Example]:
    """The clues to each credited candidate of the pairs that count, and whether the labels agree."""
    labelled = [pair for pair in review.pairs if not pair.set_aside]
    named = {(pair.sentence, pair.polarity, pair.person) for pair in labelled}
    unnamed = {(pair.sentence, pair.polarity, pair.feature_class) for pair in labelled if not pair.person}
    names = ReviewNames(review.film, review.text, review.sentences)
    pairs = with_makers(review.film, review.text, review.sentences, found)
    for pair, options in with_options(names, pairs).items():
        for candidate, clues in () if pair.set_aside else options:
            if person := candidate.someone.person:
                # Labels name nobody for "the director", or for a name that is spelt too badly.
                implied = bool(candidate.leads & {Lead.JOB, Lead.NAMED})
                right = implied and (pair.sentence, pair.polarity, pair.feature_class) in unnamed
                yield clues, right or (pair.sentence, pair.polarity, person) in named


def write_weights(examples: Sequence[Example], out: Path) -> dict[str, float]:
    refuse_too_few(right := np.array([is_right for _, is_right in examples], bool))
    columns = {name: np.array([clues[name] for clues, _ in examples], float) for name in examples[0][0]}
    weights = fit_weights(columns, right)
    out.mkdir(parents=True, exist_ok=True)
    (out / WEIGHTS_FILE).write_text(json.dumps(weights, indent=2) + "\n", "utf-8", newline="\n")
    return weights
