"""Say how a few sentences are mined, and why each pair in them is counted or not."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.mining.calibration import load_calibration
from generator.mining.miner import Miner
from generator.mining.review import mine_with_unsure
from generator.records import Mined, Movie, Pair, Review
from generator.summary.counting import Counted, count
from generator.summary.topics import class_label
from generator.text.cleaning import clean_text
from generator.text.parse import Token, parse
from generator.vocabulary import PEOPLE_CLASSES, SetAside


def explain(miner: Miner, movie: Movie, quote: str) -> Iterator[str]:
    """Lines of text. A quote from one of the film's reviews is read in that review, as a build reads it."""
    quote = clean_text(quote)
    review = next((each for each in movie.reviews if quote in each.full_text), None)
    if review:
        yield f"In review {review.id} of {movie.film.title}:"
    else:
        review = Review("", quote)
        movie = replace(movie, reviews=(*movie.reviews, review))
    text = review.full_text
    mined = mine_with_unsure(miner, movie.film, text)
    counted = count(movie, dict.fromkeys((each.id for each in movie.reviews), Mined()) | {review.id: mined})
    if reason := _left_out(counted, review.id):
        yield f"Not counted: {reason}."
    kept = next((each for each in counted.reviews if each.review.id == review.id), None)

    start = text.find(quote)
    indexes = [i for i, (a, b) in enumerate(mined.sentences) if a < start + len(quote) and start < b]
    sentences = [text[slice(*mined.sentences[index])] for index in indexes]
    for index, sentence, tree in zip(indexes, sentences, parse(sentences, miner.stanza_models), strict=True):
        yield from ("", sentence, "", *_tree_lines(tree), "")
        found = [pair for pair in mined.pairs if pair.sentence == index]
        counting = [pair for pair in kept.mined.pairs if pair.sentence == index] if kept else []
        corrected = kept is not None and index in kept.corrected
        for pair in counting:
            yield f"  {_describe(pair, sentence)}\n    counted{', after a correction' if corrected else ''}"
        for pair in found:
            if not any(_same(pair, other) for other in counting):
                why = _set_aside(miner, pair, sentence) or reason or "a correction rules it out"
                yield f"  {_describe(pair, sentence)}\n    not counted: {why}"
        if not found and not counting:
            yield f"  No pair: {_no_pair(sentence, index in mined.extract)}."


def _left_out(counted: Counted, review: str) -> str | None:
    reasons = {
        "a correction hides the review": counted.hidden,
        "the review is a copy of another": counted.duplicates,
        "the review is not in English": counted.not_english,
    }
    return next((reason for reason, reviews in reasons.items() if review in reviews), None)


def _tree_lines(tree: Sequence[Token]) -> Iterator[str]:
    width = max(len(token.text) for token in tree)
    for token in tree:
        head = "" if token.head is None else f" of {tree[token.head].text}"
        yield f"  {token.text:{width}}  {token.xpos:5} {token.relation}{head}"


def _describe(pair: Pair, sentence: str) -> str:
    feature = f'"{sentence[slice(*pair.feature)]}"' if pair.feature else "(unnamed)"
    who = f", {pair.person or 'nobody named'}" if pair.feature_class in PEOPLE_CLASSES else ""
    return (
        f"{class_label(pair.feature_class)} ({pair.feature_class}) {pair.polarity}{who}: "
        f'{feature} is judged "{sentence[slice(*pair.opinion)]}", probability {pair.probability:.2f}'
    )


def _same(one: Pair, other: Pair) -> bool:
    return replace(one, person=None) == replace(other, person=None)


def _set_aside(miner: Miner, pair: Pair, sentence: str) -> str | None:
    if pair.set_aside == SetAside.OTHER_HOLDER:
        return f"said by: {sentence[slice(*pair.holder)] if pair.holder else 'someone else'}"
    if pair.set_aside == SetAside.OTHER_WORK:
        return "about another film, the book or someone's other work"
    if pair.set_aside == SetAside.QUESTION:
        return "it may be a sincere question"
    if pair.set_aside == SetAside.UNSURE:
        return f"too unsure; pairs count from {load_calibration(miner.encoder_folder).threshold:.2f}"
    return None


def _no_pair(sentence: str, in_extract: bool) -> str:
    if sentence.endswith("?"):
        return "it reads as a sincere question"
    return "no judgement of the film was found" if in_extract else "it reads as plot or plain fact"
