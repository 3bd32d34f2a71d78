"""Score reasons against labels, whichever way the labeller split the sentences."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from generator.records import Mined, overlap
from generator.research.evaluation.scores import Score
from generator.research.labels import Labelled

_FEWEST_LABELS = 20


def score_reasons(reviews: Sequence[Labelled], counted: Mapping[str, Mined]) -> dict[str, Score]:
    """By sentence, by review, and for each reason that is labelled often enough to tell."""
    totals: defaultdict[str, Score] = defaultdict(Score)
    labelled: Counter[str] = Counter()
    for review in reviews:
        wanted = {(index, reason) for index, label in enumerate(review.labels) for reason in label.reasons}
        found = _placed(review, counted.get(review.id, Mined()), wanted)
        totals["sentence"] += Score.of(found, wanted)
        totals["review"] += Score.of(*({reason for _, reason in side} for side in (found, wanted)))
        labelled.update(reason for _, reason in wanted)
        for name in {reason for _, reason in found | wanted}:
            totals[name] += Score.of(
                *({each for each in side if each[1] == name} for side in (found, wanted))
            )
    common = sorted(name for name in labelled if labelled[name] >= _FEWEST_LABELS)
    return {name: totals[name] for name in ("sentence", "review", *common)}


def _placed(review: Labelled, mined: Mined, wanted: set[tuple[int, str]]) -> set[tuple[int, str]]:
    """Each reason in a labelled sentence that its own overlaps: one that has it, if there is one."""
    found = set()
    for given in mined.reasons:
        own = mined.sentences[given.sentence]
        places = [(index, given.reason) for index, span in enumerate(review.sentences) if overlap(span, own)]
        found.add(min(places, key=lambda place: place not in wanted, default=(-1, given.reason)))
    return found
