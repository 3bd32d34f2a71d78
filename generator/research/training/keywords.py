"""Learn the feature and opinion keywords of Zhuang et al. (section 4.1) from labelled pairs."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import dropwhile, groupby
from pathlib import Path

from generator.mining.paper.keywords import LONGEST_KEYWORD, NEGATIONS, Word, phrases_at, words_of
from generator.mining.paper.lexicon import OpinionWord
from generator.people.name_forms import HONORIFICS
from generator.records import Pair, Span, overlap
from generator.research.labels import Labelled
from generator.research.training.wordnet import PARTS_OF_SPEECH, synonyms_by_word
from generator.text.words import fold, is_ordinary
from generator.vocabulary import PEOPLE_CLASSES, FeatureClass, Polarity

SEEDS = 100
SENSES = 2
FEATURE_SHARE = 0.01
FEATURE_LABELS = 20
"""A word that is labelled this often is a keyword, however large its class."""
FEATURE_RELIABLE = 0.1
"""A feature keyword is labelled with its class in at least this share of its uses; "people" is not."""
FEWEST_LABELS = 3
RELIABLE = 0.35
"""An opinion keyword is labelled with its polarity in at least this share of its uses; "like" is not."""
ALWAYS = 0.85
ALWAYS_LABELS = 5
ALWAYS_RELIABLE = 0.5

_PRONOUNS = frozenset("he she they him her his their them its that which who one i".split())
_LIST_MARKS = frozenset({",", "and", "&", "but", "yet", "or"})
_LEAD_INS = frozenset("a an the very really so quite pretty truly just absolutely most is was".split())


@dataclass(frozen=True, slots=True)
class KeywordExample:
    """A labelled sentence with its PRO and CON pairs, counted or not."""

    review: Labelled
    text: str
    words: tuple[Word, ...]
    pairs: tuple[Pair, ...]

    def words_in(self, span: Span) -> list[str]:
        return [word.text for word in self.words if overlap(word.span, span)]


@dataclass(slots=True)
class _Uses:
    """A phrase's occurrences with no negation near, and the labels whose opinion holds it."""

    count: int = 0
    polarities: Counter[Polarity] = field(default_factory=Counter)
    classes: Counter[FeatureClass] = field(default_factory=Counter)

    def share(self, polarity: Polarity) -> float:
        return self.polarities[polarity] / max(self.count, 1)


def labelled_sentences(reviews: Sequence[Labelled]) -> list[KeywordExample]:
    return [
        KeywordExample(
            review,
            review.text[start:end],
            words_of(review.text[start:end]),
            tuple(pair for pair in review.pairs if pair.sentence == index and pair.polarity != Polarity.NEU),
        )
        for review in reviews
        for index, (start, end) in enumerate(review.sentences)
    ]


def learn_features(sentences: Sequence[KeywordExample]) -> dict[str, FeatureClass]:
    """The frequent feature words, each in its commonest class. Names are the cast library's business."""
    classes: defaultdict[str, Counter[FeatureClass]] = defaultdict(Counter)
    for sentence in sentences:
        for pair in sentence.pairs:
            if phrase := _feature_phrase(sentence, pair):
                classes[phrase][pair.feature_class] += 1
    commonest = {phrase: counts.most_common(1)[0] for phrase, counts in classes.items()}
    totals: Counter[FeatureClass] = Counter()
    for feature_class, count in commonest.values():
        totals[feature_class] += count
    uses = _count_uses(sentences, set(commonest))
    return {
        phrase: feature_class
        for phrase, (feature_class, count) in commonest.items()
        if count >= max(FEWEST_LABELS, min(FEATURE_SHARE * totals[feature_class], FEATURE_LABELS))
        and count >= FEATURE_RELIABLE * uses[phrase].count
        and phrase not in _PRONOUNS
    }


def learn_opinions(
    sentences: Sequence[KeywordExample], features: Mapping[str, FeatureClass], wordnet: Path
) -> dict[str, OpinionWord]:
    """The most frequent opinions as seeds, then their kin in WordNet, then the other frequent ones."""
    by_review = {(each.review.id, opinion) for each in sentences for opinion in _labelled_opinions(each)}
    counts = Counter(opinion for _, opinion in by_review)
    senses = {upos: dict(synonyms_by_word(wordnet, upos, SENSES)) for upos in PARTS_OF_SPEECH}
    uses = _count_uses(sentences, {phrase for phrase, _ in counts}.union(*senses.values()))
    frequent = {
        phrase: polarity
        for (phrase, polarity), count in sorted(counts.items(), key=lambda item: (-item[1], item[0]))
        if count >= FEWEST_LABELS
        and uses[phrase].share(polarity) >= RELIABLE
        and uses[phrase].polarities[polarity] > 2 / 3 * uses[phrase].polarities.total()
        and _is_opinion_alone(phrase, features)
    }
    seeds = {
        phrase: polarity
        for polarity in (Polarity.PRO, Polarity.CON)
        for phrase in [phrase for phrase in frequent if frequent[phrase] == polarity][:SEEDS]
    }
    kin = {
        phrase: polarity
        for phrase, polarity in _kin(seeds, senses)
        if phrase not in features
        and (uses[phrase].count < FEWEST_LABELS or uses[phrase].share(polarity) >= RELIABLE)
    }
    return {
        phrase: OpinionWord(polarity, source, _only_class(uses[phrase], polarity))
        for source, polarities in (("domain", frequent), ("wordnet", kin), ("seed", seeds))
        for phrase, polarity in polarities.items()
    }


def _feature_phrase(sentence: KeywordExample, pair: Pair) -> str:
    """The ordinary words that name what a counted pair judges. Of "composer Ann Lee" that is "composer"."""
    if not pair.feature or pair.set_aside:
        return ""
    words = sentence.words_in(pair.feature)
    if not all(map(is_ordinary, words)) and pair.feature_class in PEOPLE_CLASSES:
        before = [word for word in sentence.words if word.span[1] <= pair.feature[0]]
        words = [
            word.text
            for word in before[-1:]
            if not overlap(word.span, pair.opinion) and word.text not in HONORIFICS
        ]
    is_title = fold("".join(words)) == fold(sentence.review.film.title)
    fits = len(words) <= LONGEST_KEYWORD and all(map(is_ordinary, words)) and not is_title
    return " ".join(words) if fits else ""


def _labelled_opinions(sentence: KeywordExample) -> Iterator[tuple[str, Polarity]]:
    """Each item of "funny, warm and very wise", with its polarity. Negated opinions say nothing sure."""
    for pair in sentence.pairs:
        words = sentence.words_in(pair.opinion)
        if NEGATIONS.isdisjoint(words):
            for is_mark, run in groupby(words, _LIST_MARKS.__contains__):
                item = list(dropwhile(_LEAD_INS.__contains__, run))
                if not is_mark and 0 < len(item) <= LONGEST_KEYWORD:
                    yield " ".join(item), pair.polarity


def _is_opinion_alone(phrase: str, features: Mapping[str, FeatureClass]) -> bool:
    """As a keyword, "great performance" would hide its feature; "well acted" is a word of its own."""
    *before, last = phrase.split()
    if last in features and not (before and last in ("it", "this")):
        return bool(before) and before[-1].endswith(("well", "ly"))
    return not phrase.isdigit()


def _count_uses(sentences: Sequence[KeywordExample], phrases: set[str]) -> defaultdict[str, _Uses]:
    uses: defaultdict[str, _Uses] = defaultdict(_Uses)
    for sentence in sentences:
        for start in range(len(sentence.words)):
            if any(word.text in NEGATIONS for word in sentence.words[max(0, start - 3) : start]):
                continue
            for span, phrase in phrases_at(sentence.words, start):
                if phrase in phrases:
                    pairs = [pair for pair in sentence.pairs if overlap(span, pair.opinion)]
                    uses[phrase].count += 1
                    uses[phrase].polarities.update(sorted({pair.polarity for pair in pairs}))
                    uses[phrase].classes.update(pair.feature_class for pair in pairs)
    return uses


def _kin(
    seeds: Mapping[str, Polarity], senses: Mapping[str, Mapping[str, set[str]]]
) -> Iterator[tuple[str, Polarity]]:
    """Words with a seed in one of their first senses, and no seed of the other polarity there.

    A seed that can be an adjective stands for nothing else: the noun "good" would bring in "commodity".
    """
    polarities: defaultdict[str, set[Polarity]] = defaultdict(set)
    for upos, words in senses.items():
        fitting = {seed for seed in seeds if upos == "ADJ" or seed not in senses["ADJ"]}
        for word, synonyms in words.items():
            polarities[word].update(seeds[seed] for seed in synonyms & fitting)
    for word, found in polarities.items():
        if len(found) == 1 and len(word.split()) <= LONGEST_KEYWORD and word.replace(" ", "").isalpha():
            yield word, found.pop()


def _only_class(uses: _Uses, polarity: Polarity) -> FeatureClass | None:
    for feature_class, count in uses.classes.most_common(1):
        if (
            count >= max(ALWAYS_LABELS, ALWAYS * uses.classes.total())
            and uses.share(polarity) >= ALWAYS_RELIABLE
        ):
            return feature_class
    return None
