"""Infer which sentences of a review may give the plot away. Most exports carry no flag.

Folding a harmless sentence costs the reader a click and showing a spoiler costs them the film, so the
rules lean towards folding.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from generator.records import Review, Span

_WARNING = re.compile(
    r"spo+ilers?\b|spoil(?:ing)? (?:it|the|this|some|every)"
    r"|stop reading|read no (?:further|more)|(?:do not|don.?t) (?:read|continue) (?:on|this|any|further|if)"
    r"|(?:give|gives|giving) away (?:the|some|a|much|key|major)"
)
_NEGATED = re.compile(
    r"(?:\b(?:no|non|not|never|without|zero|any|free of|avoid|avoiding|hate to|wont|dont)|n['’]t)"
    r"(?:[ -]\w+){0,4}[ -]$"
)
_DISCLAIMED = re.compile(r"[ -](?:free|less)\b")

_DISCLOSURES = (
    r"twist(?:s|y)?|reveal(?:s|ed|ing)?|revelations?|turn(?:s|ed|ing)? out|all along|the whole time"
    r"|(?:we|you|they|s?he|audience|viewers?) (?:\w+ ){0,2}(?:find|finds|found) out"
    r"|(?:we|they|s?he|audience|viewers?) (?:\w+ ){0,2}(?:learns?|discovers?|discovered|are told|is told)"
    r"|(?:finding|figur\w+) (?:it )?out|(?:big|final|surprise|shock) (?:surprise|secret|end|ending)"
    r"|the (?:secret|truth|surprise|punch ?line)|hoax|ruse|charade|unmask\w*|true identity"
    r"|(?:real|actual) (?:killer|murderer|villain|father|mother|identity)|(?:is|was) the (?:killer|murderer)"
    r"|(?:all|just|only) (?:a|an|in \w+) (?:dream|hallucination|illusion|lie|simulation|head|experiment)"
)
_PRETENCES = (
    r"(?:is|are|was|were|s|re) (?:actually|really|in fact|in reality|secretly|just|only|merely)"
    r" (?:\w+ing (?:in|as)|set in|the|his|her|their|dead|alive|people|one of)"
    r"|(?:not|\w+n.t|never) (?:even |really |actually )?(?:real|exists?|existed)|no real|in reality"
    r"|(?:dress(?:ed|es|ing)? up|disguised?|posing|masquerading) (?:as|in|like)|pretend(?:s|ed|ing)? to be"
    r"|(?:people|men|man|guys?|someone) in (?:an? )?(?:\w+ )?(?:suit|costume|mask)s?"
    r"|(?:modern|present)[ -](?:day|times?|world)|made[ -]up|faked|explanation"
    r"|(?:cause|reason) (?:of|for|behind) (?:it all|the)"
)
_ENDINGS = (
    r"endings?|finale|climax|climactic|d[eé]nouement|epilogue|conclusion|(?:the|very) end"
    r"|ends (?:with|up|in|when)|(?:final|last|closing|end) (?:\w+ )?"
    r"(?:scenes?|shots?|acts?|minutes|moments?|sequences?|lines?|reel|frames?)"
)
_DEATHS = (
    r"dies|died|die|dying|deaths?|dead|kill(?:s|ed|ing)?|murder(?:s|ed|ing|er)|suicide|stab(?:s|bed|bing)?"
    r"|surviv(?:es|ed|ors?)|sacrific(?:es|ed|ing)|drown(?:s|ed)|demise|corpse|funeral|betray(?:s|ed|al)"
    r"|(?:gets?|got) shot|shoots (?:him|her)\w*"
)
_IDIOMS = (
    r"(?:from |the )?(?:beginning|start) (?:to|till?|until) (?:the )?(?:very )?end|end of the day"
    r"|^in (?:the end|conclusion)(?=,? (?:i|it|this|the (?:film|movie))\b)|to die for|die[ -]hard"
    r"|(?:bored?|done|scared?) (?:\w+ )?to death|(?:drop[ -])dead|dead[ -](?:on|pan|boring)"
    r"|kill(?:ing)? (?:some )?time|never[ -]ending|before (?:you|i) die"
)
_CUE = re.compile(
    rf"(?m)\b(?:(?P<idiom>{_IDIOMS})|(?P<disclosure>{_DISCLOSURES})|{_PRETENCES}|{_ENDINGS}|{_DEATHS})\b"
)
_AFTER_DISCLOSURE = 2
"""What "the twist" is often follows in the next sentences, which need hold no cue of their own."""
_NEAR = 1
_NARRATING_WORDS = 32
"""In a review that spoils at all, a longer sentence is likely to be telling what happens."""


def find_spoilers(review: Review, sentences: Sequence[Span]) -> frozenset[int]:
    """The indexes of the sentences that may give the plot away. It depends on this review alone."""
    if review.spoiler:
        return frozenset(range(len(sentences)))
    text = _lower(review.full_text)
    starts = [start for start, _ in sentences]
    warning = next(_warnings(text), None)
    found = set() if warning is None else set(range(bisect_right(starts, warning) - 1, len(sentences)))
    for cue in _CUE.finditer(text, 0, len(text) if warning is None else warning):
        if cue["idiom"]:
            continue
        index = bisect_right(starts, cue.start()) - 1
        found.add(index)
        if cue["disclosure"]:
            found.update(_in_paragraph(index, _AFTER_DISCLOSURE, text, sentences))
    if found:
        found.update(
            index for index, span in enumerate(sentences) if text.count(" ", *span) >= _NARRATING_WORDS
        )
    return frozenset(found - {-1})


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


def _warnings(text: str) -> Iterator[int]:
    """Where the reviewer warns of spoilers, as against promising that there are none."""
    for warning in _WARNING.finditer(text):
        before = text[max(0, warning.start() - 50) : warning.start()]
        if not _NEGATED.search(before) and not _DISCLAIMED.match(text, warning.end()):
            yield warning.start()


def _lower(text: str) -> str:
    """Lower case at the same offsets: only a dotted capital I would grow."""
    return text.replace("İ", "I").lower()
