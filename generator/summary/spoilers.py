"""Infer which sentences of a review may give the plot away. Most exports carry no flag.

Folding a harmless sentence costs the reader a click and showing a spoiler costs them the film, so the
rules lean towards folding.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from generator.records import Mined, Pair, Review, Span
from generator.summary.spoiler_cues import cues, first_warning
from generator.vocabulary import FeatureClass

_AFTER_DISCLOSURE = 2
"""What "the twist" is often follows in the next sentences, which need hold no cue of their own."""
_NEAR = 1
_NARRATING_WORDS = 32
_NARRATES = re.compile(r"\b(?:when|after|until|because|the fact that|why|how)\b")
_NAME = re.compile(r"(?<=[a-z] )[A-Z][a-z]+ (?:of|for|to)(?: the| a)? [A-Z][a-z]+")
"""Inside a sentence, such as "Land of the Dead"."""
_PLOT_CLASSES = (FeatureClass.STORY, FeatureClass.CHARACTERS)
_CRAFT = re.compile(
    r"story|plot|script|screenplay|writ|dialog|pac(?:e|ing)|humou?r|comedy|joke|character", re.I
)


def find_spoilers(review: Review, mined: Mined, title: str) -> frozenset[int]:
    """The indexes of the sentences that may give the plot away. It depends on this review alone."""
    sentences = mined.sentences
    if review.spoiler:
        return frozenset(range(len(sentences)))
    text = _without_names(review.full_text, title)
    starts = [start for start, _ in sentences]
    warning = first_warning(text)
    found = set() if warning is None else set(range(bisect_right(starts, warning) - 1, len(sentences)))
    discloses = False
    for place, kind in cues(text[:warning]):
        index = bisect_right(starts, place) - 1
        found.add(index)
        if kind == "disclosure":
            discloses = True
            found.update(_in_paragraph(index, _AFTER_DISCLOSURE, text, sentences))
    if found:
        found.update(_telling(text, mined, discloses))
    return frozenset(found - {-1})


def is_plot_detail(sentence: str, pair: Pair) -> bool:
    """Whether it judges something that happens, or someone in the story, and not how the story is told."""
    return pair.feature_class in _PLOT_CLASSES and not (
        pair.feature and _CRAFT.search(sentence, *pair.feature)
    )


def names_a_secret(name: str) -> bool:
    """Whether merely naming this tells of the plot: "the suicide" does, and "the ending" does not."""
    return any(kind == "secret" for _, kind in cues(name.lower()))


def _without_names(text: str, title: str) -> str:
    """In lower case at the same offsets, with titles blotted out: "Dial M for Murder" tells of no death."""

    def blot(name: re.Match[str]) -> str:
        return re.sub(r"\S", "_", name[0])

    title = title.partition(":")[0]  # Reviewers leave a subtitle off.
    if " " in title:  # One word may be meant as a word.
        text = re.sub(rf"\b{re.escape(title)}\b", blot, text, flags=re.I)
    return _NAME.sub(blot, text).replace("İ", "I").lower()  # Only that letter would grow.


def _telling(text: str, mined: Mined, discloses: bool) -> Iterator[int]:
    """A reviewer who spoils once writes for those who have seen the film, and tells the rest without cues."""
    for index, span in enumerate(mined.sentences):
        if text.count(" ", *span) >= _NARRATING_WORDS:
            yield index
    for pair in mined.pairs:
        if pair.feature_class in _PLOT_CLASSES:
            sentence = text[slice(*mined.sentences[pair.sentence])]
            if _NARRATES.search(sentence) or (discloses and is_plot_detail(sentence, pair)):
                yield pair.sentence


def surroundings(spoilers: frozenset[int], text: str, sentences: Sequence[Span]) -> frozenset[int]:
    """The spoilers and their neighbours. The cues miss much, but what they miss is seldom far from a hit."""
    return spoilers.union(
        *(_in_paragraph(index, reach, text, sentences) for index in spoilers for reach in (-_NEAR, _NEAR))
    )


def _in_paragraph(index: int, reach: int, text: str, sentences: Sequence[Span]) -> Iterator[int]:
    """Up to `reach` sentences after this one, or before it if negative, within its paragraph."""
    step = 1 if reach > 0 else -1
    for other in range(index + step, index + reach + step, step):
        earlier = min(other, other - step)
        if not 0 <= earlier < len(sentences) - 1:
            return
        if "\n" in text[sentences[earlier][1] : sentences[earlier + 1][0]]:
            return
        yield other
