"""Find the feature and opinion keywords of a sentence. No parse is needed for this."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from generator.mining.paper.lexicon import Lexicon
from generator.people.cast import Mention, cast_of
from generator.records import Film, Span, overlap
from generator.text.parse import tokenize
from generator.vocabulary import CLASS_OF_ROLE, FeatureClass, Polarity

LONGEST_KEYWORD = 4
NEGATIONS = frozenset(
    {"not", "n't", "nt", "no", "never", "nothing", "none", "neither", "nor", "hardly", "barely", "without"}
)
# Of someone's jobs, the one that reviewers are likeliest to judge comes first.
_LIKELIEST_ROLES = ("director", "actor", "music", "writer", "technical", "producer")


@dataclass(frozen=True, slots=True)
class Word:
    span: Span
    text: str
    """In lower case."""


@dataclass(frozen=True, slots=True)
class Feature:
    span: Span
    feature_class: FeatureClass
    person: str | None = None


@dataclass(frozen=True, slots=True)
class Opinion:
    span: Span
    polarity: Polarity
    only_class: FeatureClass | None = None


@dataclass(frozen=True, slots=True)
class Keywords:
    """A sentence with its keywords. All spans count from its start."""

    sentence: str
    words: tuple[Word, ...]
    features: tuple[Feature, ...]
    opinions: tuple[Opinion, ...]


def find_keywords(lexicon: Lexicon, film: Film, sentence: str) -> Keywords:
    """Names come first, so that "Good Will Hunting" holds no opinion; then opinions, then features."""
    words = words_of(sentence)
    names = [_named_feature(mention) for mention in cast_of(film).find(sentence, (0, len(sentence)))]
    taken = [name.span for name in names]
    opinions = [
        Opinion(span, lexicon.opinions[keyword].polarity, lexicon.opinions[keyword].only_class)
        for span, keyword in _longest_matches(words, lexicon.opinions, taken)
    ]
    taken += [opinion.span for opinion in opinions]
    features = [
        Feature(span, lexicon.features[keyword])
        for span, keyword in _longest_matches(words, lexicon.features, taken)
    ]
    return Keywords(sentence, words, tuple(_phrase_heads(sentence, names + features)), tuple(opinions))


def words_of(sentence: str) -> tuple[Word, ...]:
    """Hyphens are left out, so that "well-acted" and "well acted" are one keyword."""
    words = (Word((a, b), sentence[a:b].lower().replace("’", "'")) for a, b in tokenize(sentence))
    return tuple(word for word in words if word.text != "-")


def phrases_at(words: Sequence[Word], start: int) -> Iterator[tuple[Span, str]]:
    """What could be a keyword that starts at a word, the longest first."""
    for end in range(min(start + LONGEST_KEYWORD, len(words)), start, -1):
        yield (words[start].span[0], words[end - 1].span[1]), " ".join([w.text for w in words[start:end]])


def _longest_matches(
    words: Sequence[Word], keywords: Container[str], taken: Sequence[Span]
) -> Iterator[tuple[Span, str]]:
    reached = 0
    for start in range(len(words)):
        for span, phrase in phrases_at(words, start):
            if span[0] >= reached and phrase in keywords and not any(overlap(span, other) for other in taken):
                reached = span[1]
                yield span, phrase


def _phrase_heads(sentence: str, features: Sequence[Feature]) -> Iterator[Feature]:
    """The features in order, with "this movie" and "director Ann Lee" as one each."""
    in_order = sorted(features, key=lambda feature: feature.span)
    for feature, following in zip_longest(in_order, in_order[1:]):
        if not following or feature.person or sentence[feature.span[1] : following.span[0]] != " ":
            yield feature


def _named_feature(mention: Mention) -> Feature:
    if not mention.people:
        return Feature(mention.span, FeatureClass.OVERALL if mention.title else FeatureClass.CHARACTERS)
    role = min((person.role for person in mention.people), key=_LIKELIEST_ROLES.index)
    names = {person.name for person in mention.people}
    return Feature(mention.span, CLASS_OF_ROLE[role], names.pop() if len(names) == 1 else None)
