"""Xu, Wong & Xia's five tasks, and what each ingredient of the default miner is worth."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from generator.mining.calibration import load_calibration
from generator.mining.default import finished
from generator.mining.miner import Miner
from generator.records import Mined, Pair, Span, overlap
from generator.research.evaluation.mining import counted_pairs
from generator.research.evaluation.pairs import score_pairs
from generator.research.evaluation.scores import Score
from generator.research.labels import Labelled
from generator.research.xu.fitting import Example, fit_context
from generator.research.xu.iteration import INGREDIENTS, ContextModel, judge
from generator.vocabulary import Polarity, SetAside

TASKS = ("opinionated", "polarity", "neutral", "relevance", "other work", "holder", "target")


def variants(miner: Miner, tuning: Sequence[Example]) -> Iterator[tuple[str, ContextModel]]:
    """A name and a second pass."""
    everything = fit_context(tuning, INGREDIENTS)
    shipped = load_calibration(miner.encoder_folder)
    yield "as shipped", ContextModel(shipped.evidence, {"encoder": 1.0}, shipped.threshold)
    yield "every ingredient", everything
    for left_out in INGREDIENTS:
        yield f"without {left_out}", fit_context(tuning, set(INGREDIENTS) - {left_out})
    yield "first pass alone", fit_context(tuning, ())


def score_variant(
    reviews: Sequence[Labelled], examples: Sequence[Example], context: ContextModel
) -> dict[str, Score]:
    """The levels of `score_pairs`, and the five tasks."""
    mined = {
        e.review.id: Mined(
            e.first.spans,
            finished(e.review.film, e.review.text, e.first.spans, judge(context, e.first)),
        )
        for e in examples
    }
    with_pairless = dict.fromkeys((review.id for review in reviews), Mined()) | mined
    tasks = score_tasks([example.review for example in examples], mined)
    return score_pairs(reviews, counted_pairs(reviews, with_pairless)) | tasks


def score_tasks(reviews: Sequence[Labelled], mined: Mapping[str, Mined]) -> dict[str, Score]:
    """By sentence; `reviews` are in the sentences that mining finds. Pairs that are set aside take part."""
    totals: defaultdict[str, Score] = defaultdict(Score)
    for review in reviews:
        found = [pair for pair in mined[review.id].pairs if pair.set_aside != SetAside.UNSURE]
        got, wanted = _answers(found), _answers(review.pairs)
        for task in wanted:
            totals[task] += Score.of(got[task], wanted[task])
        totals["holder"] += _overlapping(_holders(found), _holders(review.pairs))
        totals["target"] += _overlapping(_targets(found), _targets(review.pairs))
    return dict(totals)


def _answers(pairs: Sequence[Pair]) -> dict[str, set[object]]:
    return {
        "opinionated": {pair.sentence for pair in pairs},
        "polarity": {(pair.sentence, pair.polarity) for pair in pairs},
        "neutral": {pair.sentence for pair in pairs if pair.polarity == Polarity.NEU},
        "relevance": {pair.sentence for pair in pairs if pair.set_aside != SetAside.OTHER_WORK},
        "other work": {pair.sentence for pair in pairs if pair.set_aside == SetAside.OTHER_WORK},
    }


def _holders(pairs: Sequence[Pair]) -> set[tuple[int, Span]]:
    """Only other people: nearly every opinion is the reviewer's own, which would flatter the score."""
    return {(pair.sentence, pair.holder) for pair in pairs if pair.holder}


def _targets(pairs: Sequence[Pair]) -> set[tuple[int, Span]]:
    return {(pair.sentence, pair.feature) for pair in pairs if pair.feature}


def _overlapping(found: set[tuple[int, Span]], labelled: set[tuple[int, Span]]) -> Score:
    left = sorted(labelled)
    for sentence, span in sorted(found):
        if twin := next((x for x in left if x[0] == sentence and overlap(x[1], span)), None):
            left.remove(twin)
    return Score(len(labelled) - len(left), len(found), len(labelled))
