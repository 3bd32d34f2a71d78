"""The default miner, in two steps so that the second can be fitted and measured on its own."""

from collections.abc import Sequence
from functools import partial

from generator.mining.blend import blended_verdict
from generator.mining.context import ContextModel, FirstPass, judge
from generator.mining.credited_work import with_makers
from generator.mining.encoder.reader import read_review
from generator.mining.extract import extract_by, subjectivity
from generator.mining.miner import Miner
from generator.mining.parse import parse
from generator.mining.questions import unless_asked
from generator.mining.verdict import ngram_score
from generator.mining.who import name_pairs
from generator.records import Film, Mined, Span


def first_pass(miner: Miner, film: Film, text: str, sentences: Sequence[Span]) -> FirstPass:
    reading = read_review(miner.encoder_folder, film, text, sentences)
    subjective = subjectivity([text[start:end] for start, end in sentences])
    return FirstPass(
        spans=tuple(sentences),
        sentences=reading.sentences,
        subjectivity=subjective,
        extract=extract_by(subjective, text, sentences),
        verdict=blended_verdict(ngram_score(film, text), reading),
    )


def second_pass(
    miner: Miner, film: Film, text: str, first: FirstPass, context: ContextModel, parsing: bool = True
) -> Mined:
    parser = partial(parse, models=miner.stanza_models) if parsing else None
    pairs = [unless_asked(pair, text[slice(*first.spans[pair.sentence])]) for pair in judge(context, first)]
    pairs = with_makers(film, text, first.spans, pairs)
    pairs = name_pairs(film, text, first.spans, pairs, parser)
    pairs.sort(key=lambda p: (p.sentence, p.opinion, p.feature or (), p.feature_class, p.polarity))
    return Mined(first.spans, tuple(pairs), tuple(first.extract), first.verdict)
