"""The steps of mining one review, in order."""

from generator.mining import paper
from generator.mining.context import load_context
from generator.mining.extract import opinion_extract
from generator.mining.language import is_english
from generator.mining.miner import Miner
from generator.mining.ngrams import probability
from generator.mining.sentences import split_sentences
from generator.mining.trained import first_pass, second_pass
from generator.mining.verdict import ngram_score
from generator.records import Film, Mined


def mine(miner: Miner, film: Film, text: str) -> Mined:
    """All that is found, the unsure pairs too."""
    if not is_english(text):
        return Mined(english=False)
    sentences = split_sentences(text)
    if not sentences:
        return Mined()
    if miner.method == "default":
        first = first_pass(miner, film, text, sentences)
        return second_pass(miner, film, text, first, load_context(miner.encoder_folder))
    find_pairs = paper.nearest_pairs if miner.method == "nearest" else paper.paper_pairs
    pairs = find_pairs(film, text, sentences, miner.stanza_models)
    verdict = probability(ngram_score(film, text))
    return Mined(sentences, pairs, opinion_extract(text, sentences), verdict)
