"""The steps of mining one review, in order."""

from dataclasses import replace

from generator.mining import paper
from generator.mining.appraisal.appraise import appraise
from generator.mining.default import mine_by_default
from generator.mining.encoder.reader import encode_review
from generator.mining.extract import opinion_extract
from generator.mining.miner import SHIPPED_ENCODER, Miner
from generator.mining.ngrams import probability
from generator.mining.verdict.ngram_score import ngram_score
from generator.records import Film, Mined
from generator.text.language import is_english
from generator.text.sentences import split_sentences
from generator.vocabulary import Method, SetAside


def mine_review(miner: Miner, film: Film, text: str) -> Mined:
    """A pure function of its arguments. Models load on the first call, and run on one thread."""
    mined = mine_with_unsure(miner, film, text)
    pairs = tuple(pair for pair in mined.pairs if pair.set_aside != SetAside.UNSURE)
    reasons = tuple(given for given in mined.reasons if given.set_aside != SetAside.UNSURE)
    return replace(mined, pairs=pairs, reasons=reasons)


def mine_with_unsure(miner: Miner, film: Film, text: str) -> Mined:
    if not is_english(text):
        return Mined(english=False)
    sentences = split_sentences(text)
    if not sentences:
        return Mined()
    if miner.method == Method.DEFAULT:
        return mine_by_default(miner, film, text, sentences)
    find_pairs = paper.nearest_pairs if miner.method == Method.NEAREST else paper.paper_pairs
    pairs = find_pairs(film, text, sentences, miner.stanza_models)
    verdict = probability(ngram_score(film, text))
    # These methods give no reasons, but their pages need quotes and must keep secrets too.
    appraisal = appraise(encode_review(SHIPPED_ENCODER, film, text, sentences).windows)
    extract = opinion_extract(text, sentences)
    return Mined(
        sentences, pairs, extract, verdict, spoiling=appraisal.spoiling, quotability=appraisal.quotability
    )
