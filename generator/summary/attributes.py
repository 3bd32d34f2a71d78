"""A film's own attributes, after Dave et al.: what its reviewers keep judging, like "the shark"."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import groupby

from generator.reasons import Reason
from generator.records import Pair
from generator.summary.counting import Counted
from generator.summary.evidence import Sentence
from generator.summary.reason_topics import ReasonTopic
from generator.summary.reason_wording import wording_of
from generator.summary.tally import LEAST_VOTES, votes
from generator.summary.topics import Topic, make_topic
from generator.text.slugs import slugify
from generator.text.words import is_ordinary
from generator.vocabulary import PEOPLE_CLASSES, FeatureClass

_LEAST_SHARE = 0.01
"""Of a film's reviews, so that thousands of them do not bring up hundreds of attributes."""
_SECRET = 0.3
"""With this mean probability of spoiling in its sentences, a thing's very name may tell: "the suicide"."""
_GRADES = {"loved": "good", "liked": "good", "disliked": "poor", "panned": "poor"}


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# All lists hold singulars. These name a whole class, or nothing, unless a word before them says which.
_GENERAL = _words(
    """film movie picture story storyline plot script screenplay writing tale narrative storytelling
    telling plotline character characterization characterisation development role people guy person
    scene shot moment piece number up part bit thing element aspect stuff work design value point
    quality use sense lack matter version line act half hour minute time way event happening situation
    visual look image imagery music score soundtrack sound effect fx sfx vfx cgi cg"""
)
# These say nothing of which: "the main character" and "the special effects" are still a whole class.
_VAGUE = _words(
    """it its this that these those one he him his she her they them their who which what there all both
    some any each every everything everyone nothing something other another the a an of and or s rest
    main lead central supporting whole entire overall many most few several much special visual musical
    music sound story plot film movie character original written shot told looking out over"""
)
# Other words for the film as a whole or for its people are synonyms and job titles.
_OF_FILM_OR_PEOPLE = _words("length atmosphere tone mood accent chemistry dubbing singing dancing narration")
_SAME_THING = {
    "end": "ending",
    "finale": "ending",
    "conclusion": "ending",
    "opening": "beginning",
    "start": "beginning",
    "dialog": "dialogue",
    "humour": "humor",
    "colour": "color",
    "pace": "pacing",
    "runtime": "length",
    "sequence": "scene",
    "fighting": "fight",
    "dance": "dancing",
    "photography": "cinematography",
    "camerawork": "cinematography",
}
_WORD = re.compile(r"\w+(?:-\w+)*")
_NO_NOUN = re.compile(r"\w{2,}[^e]ed|\w{3,}ally|\d+")


@dataclass(frozen=True, slots=True)
class Attribute:
    name: str
    """As reviewers mostly write it: "the ending"."""
    grade: str
    """By its reviews' votes: poor, mixed or good."""
    evidence: tuple[tuple[str, Pair], ...]
    """Each pair with its review's id, in order of id."""


@dataclass(frozen=True, slots=True)
class _Use:
    review: str
    pair: Pair
    written: str
    starts_sentence: bool


def attribute_topics(
    counted: Counted, sentences: Mapping[str, Sequence[Sentence]], reasons: Sequence[ReasonTopic]
) -> tuple[Topic, ...]:
    """The attributes that tell no secret, each with the `reasons` that already speak of it."""
    spoken_of = [(topic, _words_of(topic.reason)) for topic in reasons]
    topics = {}
    for attribute in find_attributes(counted):
        judged = [(sentences[review][pair.sentence], pair) for review, pair in attribute.evidence]
        noun = _key(attribute.name.split()[1:]) or attribute.name
        same = tuple(topic for topic, words in spoken_of if words.issuperset(noun.split()))
        if same or sum(sentence.spoiling for sentence, _ in judged) < _SECRET * len(judged):
            key = f"about-{slugify(attribute.name)}"
            topics[key] = replace(
                make_topic(key, attribute.name, judged), grade=attribute.grade, reasons=same
            )
    return tuple(topics.values())


@cache
def _words_of(reason: Reason) -> frozenset[str]:
    """All that its label, its meaning and its wording name."""
    text = " ".join((reason.label, reason.meaning, wording_of(reason).words, wording_of(reason).dispute))
    return frozenset(map(_normal, _WORD.findall(text)))


def find_attributes(counted: Counted) -> tuple[Attribute, ...]:
    """Those that enough reviews judge, the most judged first."""
    uses: defaultdict[str, list[_Use]] = defaultdict(list)
    for key, use in _uses(counted):
        uses[key].append(use)
    voters = {key: len({use.review for use in group}) for key, group in uses.items()}
    least = max(LEAST_VOTES, _LEAST_SHARE * len(counted.reviews))
    kept = (key for key in uses if voters[key] >= least and not _is_name(uses[key]))
    return tuple(_attribute(uses[key]) for key in sorted(kept, key=lambda key: (-voters[key], key)))


def _uses(counted: Counted) -> Iterator[tuple[str, _Use]]:
    for each in counted.reviews:
        text = each.review.full_text
        for pair in each.mined.pairs:
            if not pair.feature:
                continue
            start = each.mined.sentences[pair.sentence][0]
            words = _last_words(text[start + pair.feature[0] : start + pair.feature[1]])
            key = _key(words)
            if key and (
                key in _OF_FILM_OR_PEOPLE or pair.feature_class not in (FeatureClass.OVERALL, *PEOPLE_CLASSES)
            ):
                yield key, _Use(each.review.id, pair, " ".join(words), pair.feature[0] == 0)


def _last_words(feature: str) -> list[str]:
    """The noun, with the word before it if that tells anything."""
    words = _WORD.findall(re.split(r" (?:of|in|between|with|at) ", feature, maxsplit=1)[0])
    return words[-2:] if len(words) > 1 and _normal(words[-2]) not in _VAGUE else words[-1:]


def _key(words: Sequence[str]) -> str:
    """The least that says which thing: "shark" of "mechanical shark", "fight" of "fight scenes"."""
    *before, noun = map(_normal, words or [""])
    if noun in _VAGUE - _GENERAL or _NO_NOUN.fullmatch(noun):
        return ""
    if noun == "scene":
        return "".join(before)
    if noun in _GENERAL:
        return " ".join([*before, noun]) if before else ""
    return noun


@lru_cache(maxsize=1 << 14)
def _normal(word: str) -> str:
    """In lower case and, near enough, the singular."""
    lower = word.lower().replace("-", "")
    if lower not in _VAGUE:
        lower = re.sub(r"(?<=[^aeiou]{2})ies$|(?<=or)ies$", "y", lower)
        lower = re.sub(r"(?<=..[^su])s$", "", lower)
    return _SAME_THING.get(lower, lower)


def _is_name(uses: Sequence[_Use]) -> bool:
    """Whether it mostly has a capital inside a sentence, as characters and titles do."""
    capitals = [
        use.written.split()[-1][0].isupper() and not use.written.isupper()
        for use in uses
        if not use.starts_sentence
    ]
    return 2 * sum(capitals) >= len(capitals) and (bool(capitals) or not is_ordinary(uses[0].written))


def _attribute(uses: Sequence[_Use]) -> Attribute:
    spellings = Counter(
        use.written if len(use.written) < 4 and use.written.isupper() else use.written.lower() for use in uses
    )
    name = min(spellings, key=lambda spelling: (-spellings[spelling], spelling))
    by_review = groupby(uses, lambda use: use.review)
    verdict = votes((use.pair.polarity for use in group) for _, group in by_review).verdict
    evidence = tuple((use.review, use.pair) for use in uses)
    return Attribute(f"the {name}", _GRADES.get(verdict, "mixed"), evidence)
