"""Choose the sentences that a movie page shows first.

A sentence's grade depends on its own review alone and takes few values, and within a grade the oldest
review comes first. So a new review displaces a quote only by being plainly better.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from generator.records import Pair
from generator.summary.topics import Evidence, Topic

SURE = 0.8
_VERY_SURE = 0.9
_FLAWS_ALLOWED = (0, 1, 3, 6)
_GOOD = 3
"""The least grade of a second quote for the same side."""
_FEWEST_WORDS, _MOST_WORDS = 8, 35
_BRISK_WORDS = 24
_CLOSE_WORDS = 4
_QUOTES_A_REVIEW = 2
"""Across the page. More are taken only where no other review has one to give."""
_MINORITY_SHARE = 0.12
"""The other side is quoted if it holds this share of the votes."""
_ALIKE = 0.5

_OFFENSIVE = re.compile(
    r"\b(?:nigg\w*|negro(?:es)?|coons?|dark(?:y|ies?)|fag(?:g\w+|s)?|dykes?|homos?|queers?|trann(?:y|ies)"
    r"|shemales?|retard\w*|\w+tards?(?<!bastard)(?<!mustard)(?<!custard)(?<!leotard)|spa(?:z+|stic)s?"
    r"|mongoloids?|midgets?|chinks?|chinam[ae]n|gooks?|japs?|nips|spics?|wetbacks?|beaners?|kikes?|yids?"
    r"|pakis?|(?:rag|towel) ?heads?|wops?|dagos?|krauts?|redskins?|injuns?|gypp?(?:ed|os?)|honk(?:y|ies)"
    r"|whor(?:es?|ish)|slut\w*|skank\w*|bitch\w*|cunt\w*|twats?|\w*fuck\w*|\w*shit\w*|ass ?holes?"
    r"|(?:so|too|totally) gay)\b|\w[*@#$]{2,}|\w\*\w",
    re.I,
)
_LEANS_ON_CONTEXT = re.compile(
    r"(?:and|but|or|so|yet|also|however|then|though|which|because|plus|still|again|instead|otherwise|anyways?"
    r"|besides|thus|therefore|hence|that|those|these|such|both|he|she|they|his|her|their|here"
    r"|there(?! (?:is|are|w))"
    r"|likewise|similarly|moreover|furthermore|nevertheless|nonetheless|other|another|first(?:ly)?|second(?:ly)?"
    r"|third(?:ly)?|finally|lastly|next|well|oh|ok|okay|yes|no|yeah|now|not to mention|especially|even so"
    r"|on the other hand|in addition|apart from|aside from|with|beyond"
    r"|all (?:this|that|of th\w+)|as i|like i|having said"
    r"|(?:this|it) (?:is|was) (?:also|why|where|what|because|not to))\b",
    re.I,
)
_REFERS_BACK = re.compile(
    r"\b(?:the (?:latter|former)|(?:afore)?mentioned|as i said|that (?:being )?said|this scene|that scene"
    r"|as well(?! as))\b"
    r"|https?:|www\.|\?|\.\.+$|[:;,]$",
    re.I,
)
_PRONOUN = re.compile(r"it|this|that|he|she|they|him|her|his|their|them|one|who|which", re.I)
_CRAFT = re.compile(
    r"story|plot|script|screenplay|writ|dialog|pac(?:e|ing)|humou?r|comedy|joke|character", re.I
)
"""Any other feature of the story or its characters is likely a detail, which means little to a newcomer."""
_UNTIDY = re.compile(r"\b[A-Z]{4,}\b|\bi\b|[!.]{2}|\s[,.]|[,.][A-Za-z]{2}|[()]")
_QUALIFIES = re.compile(
    r"\b(?:but|however|(?:al)?though|while|yet|except|despite|if|unless|than|not|no|none|nor|never|\w+n['’]t"
    r"|would|could|should|too|also|either)\b",
    re.I,
)
_RETELLS = re.compile(r"\b(?:when|after|until|scene (?:where|in which|with)|because (?:he|she|they))\b", re.I)
_WORD = re.compile(r"\b(?!(?:this|that|with|have|film|movie|very|really|just|were|from|ever|been)\b)\w{4,}")


def grade(evidence: Evidence, verdict: str) -> int:
    """From 0, unfit to be shown first, to 4. `verdict` is that of the sentence's review."""
    sentence, text = evidence.sentence, evidence.sentence.text
    surest = max(evidence.pairs, key=lambda pair: pair.probability)
    words = len(text.split())
    if sentence.near_spoiler or surest.probability < SURE or not _FEWEST_WORDS <= words <= _MOST_WORDS:
        return 0
    features = [text[slice(*pair.feature)] for pair in evidence.pairs if pair.feature]
    named = not all(map(_PRONOUN.fullmatch, features))
    if not (named or surest.feature_class == "OA") or not _stands_alone(text) or is_offensive(text):
        return 0
    start, end = surest.opinion
    context = f"{text[:start]} {text[end:]}"
    flaws = (
        2 * (surest.probability < _VERY_SURE)
        + 2 * any(pair.polarity != evidence.polarity for pair in sentence.pairs)
        + 2 * bool(_QUALIFIES.search(context))
        + 2 * (surest.feature_class in ("ST", "CH") and not any(map(_CRAFT.search, features)))
        + 2 * bool(_RETELLS.search(text))
        + 2 * (not text[0].isupper() or text[-1] not in ".!")
        # Sarcasm and misreadings are mostly found in sentences that go against their review.
        + ({verdict, evidence.polarity} == {"PRO", "CON"})
        + (not named or _words_apart(text, surest) > _CLOSE_WORDS)
        + (len(sentence.pairs) - len(evidence.pairs) > 1)
        + (words > _BRISK_WORDS)
        + (len(text[start:end].split()) > _CLOSE_WORDS)
        + 2 * bool(surest.person and not any(part in text for part in surest.person.split()))
        + bool(_UNTIDY.search(text))
    )
    return sum(flaws <= limit for limit in _FLAWS_ALLOWED)


def _words_apart(text: str, pair: Pair) -> int:
    first, second = sorted((pair.feature or pair.opinion, pair.opinion))
    return len(text[first[1] : second[0]].split())


def is_offensive(text: str) -> bool:
    """Whether the text holds a slur or an obscenity, spelt out or starred."""
    return bool(_OFFENSIVE.search(text))


def _stands_alone(text: str) -> bool:
    return (
        text[0].isalpha()
        and not text.isupper()
        and not _LEANS_ON_CONTEXT.match(text)
        and not _REFERS_BACK.search(text)
        and text.count("(") == text.count(")")
        and sum(map(text.count, '"“”')) % 2 == 0
    )


@dataclass
class QuotePicker:
    """Picks the quotes of one page, and remembers them so that none appears twice."""

    verdicts: Mapping[str, str]
    """Each review's verdict by its id, the oldest review first."""
    _said: list[frozenset[str]] = field(default_factory=list)
    _uses: Counter[str] = field(default_factory=Counter)

    def pick(self, topic: Topic, most: int) -> tuple[Evidence, ...]:
        """Up to `most` quotes for the larger side, then one for the other, all from different reviews."""
        age = {review: place for place, review in enumerate(self.verdicts)}
        graded = [(grade(each, self.verdicts[each.sentence.review]), each) for each in topic.evidence]
        graded.sort(key=lambda each: (-each[0], age[each[1].sentence.review]))
        larger, smaller = ("PRO", "CON") if topic.votes.pro >= topic.votes.con else ("CON", "PRO")
        wanted = [(larger, 1)] + [(larger, _GOOD)] * (most - 1)
        if min(topic.votes.pro, topic.votes.con) >= _MINORITY_SHARE * topic.votes.total:
            wanted.append((smaller, 2))
        chosen: list[Evidence] = []
        for polarity, least in wanted:
            candidates = [each for mark, each in graded if mark >= least and each.polarity == polarity]
            if quote := self._best(candidates, chosen):
                chosen.append(quote)
                self._said.append(_gist(quote.sentence.text))
                self._uses[quote.sentence.review] += 1
        return tuple(chosen)

    def _best(self, candidates: Sequence[Evidence], chosen: Sequence[Evidence]) -> Evidence | None:
        quoted = {quote.sentence.review for quote in chosen}
        opinions = {opinion for quote in chosen for opinion in _opinions(quote)}
        overused = None
        for evidence in candidates:
            if evidence.sentence.review in quoted or opinions & _opinions(evidence):
                continue
            gist = _gist(evidence.sentence.text)
            if any(len(gist & said) >= _ALIKE * len(gist | said) for said in self._said):
                continue
            if self._uses[evidence.sentence.review] < _QUOTES_A_REVIEW:
                return evidence
            overused = overused or evidence
        return overused


def _opinions(evidence: Evidence) -> set[str]:
    return {evidence.sentence.text[slice(*pair.opinion)].lower() for pair in evidence.pairs}


def _gist(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(text.lower()))
