"""Learn the keyword lists and dependency templates of `--method paper`."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path

from generator.mining.paper.keywords import Opinion, find_keywords
from generator.mining.paper.lexicon import Lexicon
from generator.mining.paper.paths import Link, link
from generator.records import Pair, overlap
from generator.research.labels import Labelled
from generator.research.training.keywords import (
    KeywordExample,
    labelled_sentences,
    learn_features,
    learn_opinions,
)
from generator.text.parse import parse

FEWEST_LABELS = 4
TEMPLATE_PRECISION = 0.3
"""The paper drops rare paths. Common ones that mostly join words which are no pair go too."""
_SENTENCES_A_PARSE = 200


def learn_lexicon(
    reviews: Sequence[Labelled],
    wordnet: Path,
    stanza_models: Path | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Lexicon:
    """Templates are the paths of labelled pairs; negations, the branches that turn their polarity round."""
    sentences = labelled_sentences(reviews)
    features = learn_features(sentences)
    keywords = Lexicon(features, learn_opinions(sentences, features, wordnet))
    links = list(_links(keywords, sentences, stanza_models, progress))
    templates = _frequent(
        [(joined.path, label is not None) for joined, _, label in links], TEMPLATE_PRECISION
    )
    flips = [
        (path, label.polarity != opinion.polarity)
        for joined, opinion, label in links
        if label and joined.path in templates
        for path, _ in joined.negations
    ]
    return replace(keywords, templates=templates, negations=_frequent(flips, 0.5))


def _links(
    lexicon: Lexicon,
    sentences: Sequence[KeywordExample],
    stanza_models: Path | None,
    progress: Callable[[int, int], None],
) -> Iterator[tuple[Link, Opinion, Pair | None]]:
    """Every feature keyword with every opinion keyword of its sentence, and their label, if any."""
    found = (
        (sentence, find_keywords(lexicon, sentence.review.film, sentence.text)) for sentence in sentences
    )
    wanted = [(sentence, keywords) for sentence, keywords in found if keywords.features and keywords.opinions]
    for start in range(0, len(wanted), _SENTENCES_A_PARSE):
        progress(start, len(wanted))
        batch = wanted[start : start + _SENTENCES_A_PARSE]
        trees = parse([sentence.text for sentence, _ in batch], stanza_models)
        for (sentence, keywords), tree in zip(batch, trees, strict=True):
            for feature, opinion in product(keywords.features, keywords.opinions):
                labels = (
                    pair
                    for pair in sentence.pairs
                    if pair.feature
                    and overlap(pair.feature, feature.span)
                    and overlap(pair.opinion, opinion.span)
                )
                yield link(tree, feature.span, opinion.span), opinion, next(labels, None)


def _frequent(outcomes: Sequence[tuple[str, bool]], precision: float) -> dict[str, int]:
    seen = Counter(path for path, _ in outcomes)
    right = Counter(path for path, is_right in outcomes if is_right)
    return {path: n for path, n in right.items() if n >= FEWEST_LABELS and n > precision * seen[path]}
