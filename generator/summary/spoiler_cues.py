"""The words with which reviewers warn of spoilers, and those with which they tell them. All is lower case."""

import re
from collections.abc import Iterator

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
    r"|(?:find|finds|found|finding|figur\w+) (?:it )?out|(?:big|final|shock) (?:surprise|secret)s?"
    r"|(?:we|they|s?he|audience|viewers?) (?:\w+ ){0,2}(?:learns?|discover\w*|reali[sz]\w+|are told|is told)"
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
    r"|(?:is|are|was|were) (?:all |a |an )?(?:fakes?|sham|lie)"
    r"|decei(?:t|ve[sd]?|ving)|deception|fabricat\w+|impost[eo]rs?|l(?:ied|ying) to|cover[ -]up"
    r"|(?:the|his|her|their) [\"“'](?=[a-z]+[\"”'])"  # Scare quotes hint that a thing is not what it seems.
)
_IDENTITIES = (
    r"(?:is|was|be|being|been|as) (?:\w+ ){0,2}(?:an?|the) (?:\w+ )?"
    r"(?:villain|bad guy|culprit|mastermind|spy|mole|ghost|robot|android|clone)"
    r"|(?:turn\w*|bec[oa]m\w+|goes|went|was|be|being|good to) evil"
    r"|(?:evil|true) (?:side|colou?rs|nature|self)"
    r"|traitor\w*|double[ -](?:cross\w*|agent)|(?:split|multiple|dual) personalit\w+|alter[ -]ego"
)
_HINDSIGHT = (
    r"(?:i|we|you) (?:\w+ ){0,2}(?:guessed|predicted|suspected)|(?:saw|seen?) (?:\w+ ){1,3}coming"
    r"|(?:surpris\w+|shock\w+|obvious) (?:that|when|to (?:see|learn|find))|foreshadow\w*|hinted|red herrings?"
)
_ENDINGS = (
    r"endings?|finale|climax|climactic|d[eé]nouement|epilogue|conclusion|(?:the|very) end"
    r"|ends (?:with|up|in|when)|(?:final|last|closing|end) (?:\w+ )?"
    r"(?:scenes?|shots?|acts?|minutes|moments?|sequences?|lines?|reel|frames?)"
)
_DEATHS = (
    r"dies|died|die|dying|deaths?|dead|kill(?:s|ed|ing)?|murder\w*|suicides?|stab(?:s|bed|bing)?"
    r"|surviv(?:es|ed|ors?)|sacrific\w+|drown(?:s|ed|ing)|demise|corpse|funeral|betray\w*"
    r"|(?:gets?|got|getting|being) (?:shot(?! (?:in|on|with)\b)|eaten)|shoots (?:him|her)\w*|perish\w*|slain"
    r"|(?:blows?|blew|blowing) up the|(?:first|last|next) victim"
)
_IDIOMS = (
    r"(?:from |the )?(?:beginning|start) (?:to|till?|until) (?:the )?(?:very )?end|end of the day"
    r"|^in (?:the end|conclusion)(?=,? (?:i|it|this|the (?:film|movie))\b)|to die for|die[ -]hard"
    r"|(?:bored?|done|scared?) (?:\w+ )?to death|(?:drop[ -])dead|dead[ -](?:on|pan|boring)"
    r"|kill(?:ing)? (?:some )?time|murder[ -]myster\w+|never[ -]ending|before (?:you|i) die"
)
_CUE = re.compile(
    rf"(?m)\b(?:(?P<idiom>{_IDIOMS})|(?P<disclosure>{_DISCLOSURES})|(?P<ending>{_ENDINGS})"
    rf"|(?P<secret>{_PRETENCES}|{_IDENTITIES}|{_HINDSIGHT}|{_DEATHS}))\b"
)


def first_warning(text: str) -> int | None:
    """Where the reviewer warns of spoilers, as against promising that there are none."""
    for warning in _WARNING.finditer(text):
        before = text[max(0, warning.start() - 50) : warning.start()]
        if not _NEGATED.search(before) and not _DISCLAIMED.match(text, warning.end()):
            return warning.start()
    return None


def cues(text: str) -> Iterator[tuple[int, str | None]]:
    """Each cue's place and kind: a "disclosure" or an "ending" is spoken of, and a "secret" is told."""
    return ((cue.start(), cue.lastgroup) for cue in _CUE.finditer(text) if cue.lastgroup != "idiom")
