"""The default method: the encoder proposes pairs, and the appraiser reads its states for reasons."""

from collections.abc import Sequence

from generator.mining.appraisal.agreement import in_agreement
from generator.mining.appraisal.appraise import appraise
from generator.mining.calibration import calibrated, load_calibration
from generator.mining.encoder.reader import encode_review
from generator.mining.extract import opinion_extract
from generator.mining.miner import SHIPPED_ENCODER, Miner
from generator.mining.questions import unless_asked
from generator.mining.verdict.blend import blended_verdict
from generator.mining.verdict.ngram_score import ngram_score
from generator.people.credited_work import with_makers
from generator.people.who import name_pairs
from generator.reasons import shipped_reasons
from generator.records import Film, Mined, Pair, Span


def mine_by_default(miner: Miner, film: Film, text: str, sentences: tuple[Span, ...]) -> Mined:
    encoded = encode_review(miner.encoder_folder, film, text, sentences)
    pairs = calibrated(load_calibration(miner.encoder_folder), encoded.sentences)
    named = finished(film, text, sentences, pairs)
    # The appraiser knows the shipped encoder's states, and no other's.
    shipped = encode_review(SHIPPED_ENCODER, film, text, sentences) if miner.model else encoded
    appraisal = appraise(shipped.windows, miner.own_reasons)
    reasons = {**shipped_reasons(), **{each.reason.id: each.reason for each in miner.own_reasons}}
    return Mined(
        sentences=sentences,
        pairs=named,
        extract=opinion_extract(text, sentences),
        verdict=blended_verdict(ngram_score(film, text), encoded),
        reasons=tuple(in_agreement(given, reasons[given.reason], named) for given in appraisal.reasons),
        spoiling=appraisal.spoiling,
        quotability=appraisal.quotability,
    )


def finished(film: Film, text: str, sentences: Sequence[Span], pairs: Sequence[Pair]) -> tuple[Pair, ...]:
    """Calibrated pairs with questions set aside and people named, in reading order."""
    pairs = [unless_asked(pair, text[slice(*sentences[pair.sentence])]) for pair in pairs]
    pairs = with_makers(film, text, sentences, pairs)
    pairs = name_pairs(film, text, sentences, pairs)
    return tuple(
        sorted(pairs, key=lambda p: (p.sentence, p.opinion, p.feature or (), p.feature_class, p.polarity))
    )
