"""How a correction names a place in a review: by its words, whatever their case and punctuation."""

import re
from collections.abc import Sequence

from generator.records import Pair, Span, overlap
from generator.text.cleaning import clean_line


def quote_for(sentence: str) -> str:
    """The `quote` that finds this sentence. Reading one would take "<i>" or "&amp;" for markup."""
    return re.sub(r"<|&(?=#?\w+;)", " ", sentence) if clean_line(sentence) != sentence else sentence


def find_words(quote: str, text: str, within: Span | None = None) -> list[Span]:
    words = re.findall(r"\w+", clean_line(quote))
    pattern = re.compile(r"\b" + r"\W+".join(words) + r"\b" if words else re.escape(quote.strip()), re.I)
    return [match.span() for match in pattern.finditer(text, *within or ()) if match[0]]


def places_of(quote: str, text: str, sentences: Sequence[Span]) -> list[Span]:
    """Where the quote stands. As a whole sentence, it means only that."""
    places = find_words(quote, text)
    whole = [
        (start, end)
        for start, end in places
        for first, last in sentences
        if first <= start and end <= last and not re.search(r"\w", text[first:start] + text[end:last])
    ]
    return whole or places


def touches(places: Sequence[Span], pair: Pair, sentences: Sequence[Span]) -> bool:
    """Whether one of the places holds some of the pair's words."""
    start = sentences[pair.sentence][0]
    spans = filter(None, (pair.feature, pair.opinion))
    return any(overlap((start + first, start + last), place) for first, last in spans for place in places)
