"""The steps of mining one review, in order."""

from generator.mining.language import is_english
from generator.mining.miner import Miner
from generator.mining.sentences import split_sentences
from generator.records import Film, Mined


def mine(miner: Miner, film: Film, text: str) -> Mined:
    if not is_english(text):
        return Mined(english=False)
    sentences = split_sentences(text)
    from generator.mining import paper

    find_pairs = paper.nearest_pairs if miner.method == "nearest" else paper.paper_pairs
    return Mined(
        sentences, find_pairs(film, text, sentences, miner.stanza_models), tuple(range(len(sentences)))
    )
