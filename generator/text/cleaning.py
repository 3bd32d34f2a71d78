"""Turn a review as it was scraped or typed into plain text."""

import html
import re
import unicodedata

_ATTRIBUTES = r"""(?:\s+[\w-]+\s*=\s*(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+))*\s*/?"""
_LINE_TAG = re.compile(rf"</?(?:br|li){_ATTRIBUTES}>", re.I)
_PARAGRAPH_TAG = re.compile(rf"</?(?:p|div|blockquote|hr|ul|ol|h[1-6]){_ATTRIBUTES}>", re.I)
_INLINE_TAG = re.compile(rf"</?(?:a|b|i|u|s|em|strong|span|cite|sub|sup|small){_ATTRIBUTES}>", re.I)
# Only with the semicolon: html.unescape alone turns "pros&notes" into "pros¬es".
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z]\w{1,30});")
_LINE_END = re.compile("\r\n?|[\u2028\u2029]")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u202a-\u202e\u2066-\u2069\ufeff]")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")

_WRAPPED_LENGTH = 45
_FINISHED = re.compile(r"""(?:[.!?:…]["'”’)\]]*|\d/\d+)$""")
_UNFINISHED = re.compile(r"(?:,|\b(?:the|an?|is|are|was|were|and|but|or|of|to|by|as|with|not|very|so))$")
_FRESH_START = re.compile(r"[-*•+]|\d+[.)/]|\w+:|(?:The|This|It|A|An|But|And|If|In|My|Overall)\b")


def clean_text(raw: str) -> str:
    """Drop formatting tags and join wrapped lines. A blank line parts paragraphs; no sentence spans lines.

    Anything else that looks like markup is what the reviewer wrote, and stays as text.
    """
    text = _INLINE_TAG.sub("", _PARAGRAPH_TAG.sub("\n\n", _LINE_TAG.sub("\n", raw)))
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    text = _LONE_SURROGATE.sub("\ufffd", _INVISIBLE.sub("", _LINE_END.sub("\n", text)))
    parts: list[str] = []
    previous, after_blank = "", False
    for spaced in unicodedata.normalize("NFC", text).split("\n"):
        line = " ".join(spaced.split())
        if line and previous:
            parts.append("\n\n" if after_blank else " " if _runs_on(previous, line) else "\n")
        parts.append(line)
        previous, after_blank = line or previous, not line
    return "".join(parts)


def clean_line(raw: str) -> str:
    """`clean_text` for what must stay on one line, such as a headline."""
    return " ".join(clean_text(raw).split())


def _runs_on(line: str, following: str) -> bool:
    """Whether the break between two lines falls inside a sentence."""
    ending = line[-20:]
    if _FINISHED.search(ending):
        return False
    if _UNFINISHED.search(ending) or (following[0].islower() and not line[0].islower()):
        return True
    return len(line) >= _WRAPPED_LENGTH and not _FRESH_START.match(following)
