"""Keep e-mail addresses out of what is stored and published."""

import re
from urllib.parse import unquote

REMOVED = "[address removed]"

_AT = r"(?:[@＠]|%40| ?[(\[{](?i:at|@)[)\]}] ?| (?:AT|@) (?=[\w-]{2,63}(?: DOT |\.(?:com|org|net|edu)\b)))"
_DOT = r"(?:\.| ?[(\[{](?i:dot|\.)[)\]}] ?| (?i:dot) )"
# A word like "Then" ends no address: "cr@ppy.Then" is a swear word and a new sentence.
_ADDRESS = re.compile(
    rf"(?:mailto:)?(?<![\w+])\w(?:[\w+%-]|[.'](?=\w)){{0,63}}{_AT}(?=[\w-]{{2}}|\w\.(?:com|org|net|edu|[a-z]{{2}})\b)"
    rf"(?:[\w-]{{1,63}}{_DOT}){{1,5}}(?:[a-z]{{2,24}}|[A-Z]{{2,24}}|Com|Org|Net)(?![a-z])"
)
_SIGN = re.compile(r"[@＠]|%40|[(\[{](?i:at)[)\]}]| AT ")


def without_addresses(text: str) -> str:
    """Also those that are spelt against spam, like "ann [at] example [dot] org"."""
    return _ADDRESS.sub(REMOVED, text) if _SIGN.search(text) else text


def holds_address(text: str) -> bool:
    """Also in a link, where it may be encoded once or twice."""
    plain = unquote(unquote(text))
    return without_addresses(plain) != plain
