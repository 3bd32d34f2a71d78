"""How fit a sentence is to be shown first, away from its review."""

import re
from itertools import pairwise

from generator.mining.paper.lexicon import read_lexicon
from generator.records import Pair
from generator.summary.spoilers import is_plot_detail
from generator.summary.topics import Evidence
from generator.vocabulary import FeatureClass, Polarity

_SURE, _VERY_SURE = 0.8, 0.9
_FLAWS_ALLOWED = (0, 1, 2, 4, 7, 11)
_WORDS = range(8, 36)
_WORDS_AT_A_PINCH = range(6, 41)
_BRISK_WORDS = 24
_CLOSE_WORDS = 4

_OFFENSIVE = re.compile(
    r"\b(?:nigg\w*|negro(?:es)?|coons?|dark(?:y|ies?)|fag(?:g\w+|s)?|dykes?|homos?|queers?|trann(?:y|ies)"
    r"|shemales?|retard\w*|\w+tards?(?<!bastard)(?<!mustard)(?<!custard)(?<!leotard)|spa(?:z+|stic)s?"
    r"|mongoloids?|midgets?|chinks?|chinam[ae]n|gooks?|japs?|nips|spics?|wetbacks?|beaners?|kikes?|yids?"
    r"|pakis?|(?:rag|towel) ?heads?|wops?|dagos?|krauts?|redskins?|injuns?|gypp?(?:ed|os?)|honk(?:y|ies)"
    r"|whor(?:es?|ish)|slut\w*|skank\w*|bitch\w*|cunt\w*|twats?|\w*fuck\w*|\w*shit\w*|ass ?holes?"
    r"|(?:so|too|totally) gay)\b|\w[*@#$%]{2,}|\w\*\w",
    re.I,
)
_LEANS_ON_CONTEXT = re.compile(
    r"(?:and|or|so|also|then|which|because|plus|still|again|instead|otherwise|anyways?|besides|thus|therefore"
    r"|hence|that|those|these|such|both|he|she|they|his|her|their|here|there(?! (?:is|are|w))|soon|later"
    r"|likewise|similarly|moreover|furthermore|nevertheless|nonetheless|other|another|finally|lastly|next"
    r"|(?:the )?(?:first|second|third)(?:ly)?|the (?:other|next)|well|oh|ok|okay|yes|no|yeah|now|especially"
    r"|particularly|not to|even (?:so|the)|on the other hand|in (?:addition|fact)|aside from"
    r"|(?:along |together )?with|sure|beyond|all (?:this|that|of th\w+)|as i|like i|having said"
    r"|this (?:allows|makes|gives|means|leads)"
    r"|(?:this|it) (?:is|was) (?:also|why|where|what|because|not to))\b",
    re.I,
)
_REFERS_BACK = re.compile(
    r"\b(?:the (?:latter|former)|(?:afore)?mentioned|as i said|that (?:being )?said|th(?:is|at) (?:scene|guy)"
    r"|as well(?! as))\b|https?:|www\.|\?|\.\.+$|[:;,]$",
    re.I,
)
_TWO_SIDED = re.compile(
    r"\b(?:(?<!nothing )but(?! also)|however|(?:al)?though|yet|except|despite"
    r"|apart from|whereas|albeit|even if)\b",
    re.I,
)
"""The miner often finds only one side of such a sentence, and the reader sees both."""
_WORD = re.compile(r"\w+")
_PRONOUN = re.compile(r"it|this|that|he|she|they|him|her|his|their|them|one|who|which", re.I)
_UNNAMED_SOMEONE = re.compile(r".[^A-Z]*\b(?:s?he|him|his|her|them)\b")
_UNTIDY = re.compile(r"\b[A-Z]{4,}\b|\bi\b|[!.]{2}|\s[,.]|[,.][A-Za-z]{2}|[()]|(?:\b[A-Z][a-z]+\b.*?){7}")
_QUALIFIES = re.compile(
    r"\b(?:while|if|unless|than|not|no|none|nor|never|\w+n['’]t|would|could|should|too|also|either"
    r"|for the most part|for a while|fairly|somewhat|critics|previous|earlier|version|remake|book|novel)\b",
    re.I,
)
_RETELLS = re.compile(r"\b(?:when|after|until|scene (?:where|in which|with)|because (?:he|she|they))\b", re.I)


def grade(evidence: Evidence, verdict: str) -> int:
    """From 0, unfit to be shown first, to 6. `verdict` is that of the sentence's review."""
    surest = max(evidence.pairs, key=lambda pair: pair.probability)
    if not _is_fit(evidence, surest):
        return 0
    # Sarcasm and misreadings are mostly found in sentences that go against their review.
    contrary = {verdict, evidence.polarity} == {Polarity.PRO, Polarity.CON}
    flaws = contrary + _doubts(evidence, surest) + _distractions(evidence, surest)
    mark = sum(flaws <= limit for limit in _FLAWS_ALLOWED)
    return mark if len(evidence.sentence.text.split()) in _WORDS else min(mark, 1)


def is_offensive(text: str) -> bool:
    """Whether the text holds a slur or an obscenity, spelt out or starred."""
    return bool(_OFFENSIVE.search(text))


def _is_fit(evidence: Evidence, surest: Pair) -> bool:
    sentence, text = evidence.sentence, evidence.sentence.text
    return (
        not sentence.near_spoiler
        and surest.probability >= _SURE
        and len(text.split()) in _WORDS_AT_A_PINCH
        and all(pair.polarity == evidence.polarity for pair in sentence.pairs)
        and (surest.feature_class == FeatureClass.OVERALL or _names_its_subject(evidence))
        and _stands_alone(text)
        and not _TWO_SIDED.search(text)
        and not is_offensive(text)
    )


def _doubts(evidence: Evidence, surest: Pair) -> int:
    """Signs that the sentence was misread."""
    text = evidence.sentence.text
    start, end = surest.opinion
    first, second = sorted((surest.feature or surest.opinion, surest.opinion))
    far_apart = len(text[first[1] : second[0]].split()) > _CLOSE_WORDS
    rest = f"{text[:start]} {text[end:]}"
    return (
        2 * (surest.probability < _VERY_SURE)
        + 2 * bool(_QUALIFIES.search(rest))
        + (evidence.polarity not in _plain_sides(text[start:end]))
        + 2 * bool(_plain_sides(rest) - {evidence.polarity})
        + 2 * bool(_RETELLS.search(text))
        + 2 * bool(surest.person and not any(part in text for part in surest.person.split()))
        + (far_apart or not _names_its_subject(evidence))
        + (len(text[start:end].split()) > _CLOSE_WORDS)
    )


def _distractions(evidence: Evidence, surest: Pair) -> int:
    """What makes a sentence that was read rightly a poor example of its topic."""
    text = evidence.sentence.text
    others = [pair for pair in evidence.sentence.pairs if pair not in evidence.pairs]
    return (
        2 * all(is_plot_detail(text, pair) for pair in evidence.pairs)
        + (not any(pair.person or _is_typical(text, pair) for pair in evidence.pairs))
        + 2 * (not text[0].isupper() or text[-1] not in ".!")
        + 2 * bool(_UNNAMED_SOMEONE.match(text) and not surest.person)
        + min(2, len({(pair.feature_class, pair.person) for pair in others}))
        + any(pair.opinion < surest.opinion for pair in others)
        + (text.count(",") > 2)
        + (len(text.split()) > _BRISK_WORDS)
        + bool(_UNTIDY.search(text))
    )


def _plain_sides(text: str) -> set[str]:
    """The polarities of the usual opinion words in the text. WordNet's guesses are too loose for this."""
    words, known = _WORD.findall(text.lower()), read_lexicon().opinions
    found = (known.get(key) for key in (*words, *map(" ".join, pairwise(words)), " ".join(words)))
    return {word.polarity for word in found if word and word.source != "wordnet"}


def _is_typical(text: str, pair: Pair) -> bool:
    """Whether the feature is a usual word for its class: "the editing", and not "the windmill"."""
    words = _WORD.findall(text[slice(*pair.feature)].lower()) if pair.feature else []
    return pair.feature_class in map(read_lexicon().features.get, words)


def _names_its_subject(evidence: Evidence) -> bool:
    text = evidence.sentence.text
    return any(pair.feature and not _PRONOUN.fullmatch(text, *pair.feature) for pair in evidence.pairs)


def _stands_alone(text: str) -> bool:
    return (
        text[0].isalpha()
        and not text.isupper()
        and not _LEANS_ON_CONTEXT.match(text)
        and not _REFERS_BACK.search(text)
        and text.count("(") == text.count(")")
        and sum(map(text.count, '"“”')) % 2 == 0
    )
