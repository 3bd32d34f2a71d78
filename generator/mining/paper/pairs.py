"""Pair features with opinions: along dependency templates as in the paper, or by distance."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from string import ascii_letters
from typing import NamedTuple

from generator.mining.paper.keywords import NEGATIONS, Feature, Keywords, Opinion, find_keywords
from generator.mining.paper.lexicon import Lexicon, read_lexicon
from generator.mining.paper.paths import Tree, link
from generator.records import Film, Pair, Span
from generator.text.parse import parse
from generator.vocabulary import FeatureClass, Polarity

_OPPOSITE = {Polarity.PRO: Polarity.CON, Polarity.CON: Polarity.PRO}
_NEGATION_REACH = 3
_SUMMING_UP_WORDS = 3
_SUMMING_UP_SENTENCES = 2
"""How far a review's beginning and ending reach: a headline or a signature may take one place."""


class Match(NamedTuple):
    feature: Feature
    opinion: Opinion
    """With its polarity after negation."""


def paper_pairs(
    film: Film, text: str, sentences: tuple[Span, ...], stanza_models: Path | None = None
) -> tuple[Pair, ...]:
    """Keywords that a learned dependency path joins, and the implicit pairs."""
    lexicon = read_lexicon()
    found = [find_keywords(lexicon, film, text[start:end]) for start, end in sentences]
    wanted = [index for index, keywords in enumerate(found) if keywords.features and keywords.opinions]
    trees = dict(zip(wanted, parse([found[index].sentence for index in wanted], stanza_models), strict=True))
    return _pairs(found, [by_templates(lexicon, each, trees.get(i, ())) for i, each in enumerate(found)])


def nearest_pairs(
    film: Film, text: str, sentences: tuple[Span, ...], stanza_models: Path | None = None
) -> tuple[Pair, ...]:
    """Each feature with its nearest opinion word, after Hu and Liu, and the implicit pairs. No parse."""
    found = [find_keywords(read_lexicon(), film, text[start:end]) for start, end in sentences]
    return _pairs(found, [_by_distance(keywords) for keywords in found])


def by_templates(lexicon: Lexicon, keywords: Keywords, tree: Tree) -> Iterator[Match]:
    for feature in keywords.features:
        for opinion in _nearest_first(keywords, feature):
            joined = link(tree, feature.span, opinion.span)
            if joined.path in lexicon.templates:
                negation = [span for path, span in joined.negations if path in lexicon.negations]
                yield Match(feature, _negated(keywords, opinion, negation))


def _by_distance(keywords: Keywords) -> Iterator[Match]:
    for feature in keywords.features:
        for opinion in _nearest_first(keywords, feature)[:1]:
            yield Match(feature, _negated(keywords, opinion, _negations_before(keywords, opinion)))


def _pairs(found: Sequence[Keywords], matches: Sequence[Iterable[Match]]) -> tuple[Pair, ...]:
    pairs: dict[object, Pair] = {}
    for index, keywords in enumerate(found):
        explicit = _explicit(index, list(matches[index]))
        at_an_end = min(index, len(found) - 1 - index) < _SUMMING_UP_SENTENCES
        for pair in (*explicit, *_implicit(index, keywords, explicit, at_an_end)):
            # Several opinions of one polarity on one feature are one pair.
            pairs.setdefault((index, pair.feature, pair.feature_class, pair.polarity), pair)
    return tuple(
        sorted(pairs.values(), key=lambda pair: (pair.sentence, pair.opinion, pair.feature or (0, 0)))
    )


def _explicit(index: int, matches: Sequence[Match]) -> list[Pair]:
    """A name outranks its class: "Lee's acting is superb" is one pair."""
    named = {(feature.feature_class, opinion) for feature, opinion in matches if feature.person}
    return [
        Pair(
            index, feature.feature_class, opinion.polarity, feature.span, opinion.span, person=feature.person
        )
        for feature, opinion in matches
        if feature.person or (feature.feature_class, opinion) not in named
    ]


def _implicit(index: int, keywords: Keywords, explicit: Sequence[Pair], at_an_end: bool) -> Iterator[Pair]:
    """Opinions with no feature: "A masterpiece." to sum up, and words like "well-acted" that need none."""
    short = sum(any(map(str.isalnum, word)) for word in keywords.sentence.split()) <= _SUMMING_UP_WORDS
    for opinion in keywords.opinions:
        feature_class = opinion.only_class or (FeatureClass.OVERALL if short and at_an_end else None)
        if feature_class and not any(pair.opinion[1] == opinion.span[1] for pair in explicit):
            meant = _negated(keywords, opinion, _negations_before(keywords, opinion))
            if (feature_class, meant.polarity) not in ((p.feature_class, p.polarity) for p in explicit):
                yield Pair(index, feature_class, meant.polarity, None, meant.span)


def _nearest_first(keywords: Keywords, feature: Feature) -> list[Opinion]:
    def words_between(opinion: Opinion) -> int:
        (_, start), (end, _) = sorted((feature.span, opinion.span))
        return len(keywords.sentence[start:end].split())

    return sorted(keywords.opinions, key=words_between)


def _negations_before(keywords: Keywords, opinion: Opinion) -> list[Span]:
    """Without a parse, a negation counts if it comes a few words earlier in the same clause."""
    before = [word for word in keywords.words if word.span[1] <= opinion.span[0]]
    for word in reversed(before[-_NEGATION_REACH:]):
        if word.text in NEGATIONS:
            return [word.span]
        if word.text in ("but", "only") or not word.text[-1].isalnum():
            break
    return []


def _negated(keywords: Keywords, opinion: Opinion, negations: Sequence[Span]) -> Opinion:
    """Not PRO is CON, and not CON is PRO. A negation that touches the opinion is part of its words."""
    if not negations:
        return opinion
    start, end = opinion.span
    for first, last in negations:
        if last <= start and not keywords.sentence[last:start].strip():
            # Back to the start of the word, for "isn't".
            start = len(keywords.sentence[:first].rstrip(ascii_letters))
    return replace(opinion, span=(start, end), polarity=_OPPOSITE[opinion.polarity])
