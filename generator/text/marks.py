"""Read what a reviewer marked as a spoiler or as a quotation, and take the marks out of the text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from generator.records import Span
from generator.text.addresses import without_addresses
from generator.text.cleaning import clean_text

# Cleaning leaves no control characters, so these can stand for the marks until the text is final.
_SPOILER, _END_SPOILER, _QUOTATION, _END_QUOTATION = "\x01\x02\x03\x04"
_PLACEHOLDERS = re.compile(r"(?<!\s)\s*[\x01-\x04][\s\x01-\x04]*")

_BLOCKQUOTE = re.compile(r"<(/?)blockquote\b[^<>]{0,500}>", re.I)
_SPOILER_ELEMENT = re.compile(r"<(span|div|p)\s[^<>]{0,300}?spoiler[^<>]{0,300}>", re.I)
_NEVER = "(?!)"
_SPOILER_MARKS = tuple(
    tuple(re.compile(pattern, re.I) for pattern in patterns)
    for patterns in (
        # The opening mark, the closing one, and what closes it failing that. Otherwise it is no mark.
        (r"<(?:tg-)?spoilers?(?:[ =][^<>]{0,200})?>", r"</(?:tg-)?spoilers?>", r"\Z"),
        (r"<details\b[^<>]{0,200}>(?:\s*<summary>[^<>]{0,200}</summary>)?", r"</details>", r"\Z"),
        (r"\[spoilers?(?:[ =:][^\[\]]{0,200})?\]", r"\[[/\\] ?spoilers?\]", _NEVER),  # forums
        (r">!(?![!?])", r"!<", _NEVER),  # Reddit
        (r"(?:^|(?<=\s))>!(?![!?])", r"!<", r"(?=\n\n)|\Z"),
        (r"~!(?![!~])", r"!~", _NEVER),  # AniList
        (r"(?<!\|)\|\|(?!\|)(?:(?<!\w \|\|)|(?! ))", r"\|\|", _NEVER),  # Discord, but not "8 || 7 || 9"
        (r"(?<!\|)\|\| (?=[^|\n]{1,2000}\|\|(?! \w))", r"\|\|", _NEVER),
        (r"\(view spoiler\)\[", r"\(hide spoiler\)\]", _NEVER),  # Goodreads
        (r"\{\{[<%] ?spoiler\b[^{}]{0,200}\}\}", r"\{\{[<%] ?/ ?spoiler ?[>%]\}\}", _NEVER),  # Hugo
        (r"::: ?spoiler\b", r":::", _NEVER),  # Lemmy, Pandoc
        (r"\[(?=[^\[\]]{1,2000}\]\([/#]s(?:poiler)?\))", r"\]\([/#]s(?:poiler)?\)", _NEVER),  # old Reddit
        (r"\[[^\[\]]{0,200}\]\([/#]s(?:poiler)? \"", r"\"\)", _NEVER),
    )
)
_ANY_MARK = re.compile(r"poil|POIL|[>~]!|\|\||<(?i:details)|\]\([/#]s")


@dataclass(frozen=True, slots=True)
class MarkedText:
    text: str
    spoilers: tuple[Span, ...] = ()
    quotations: tuple[Span, ...] = ()
    """Each is whole paragraphs, so no sentence runs across its edge."""


def read_marks(raw: str) -> MarkedText:
    """A review's words as they are mined and shown: cleaned, and without marks or e-mail addresses."""
    text = without_addresses("\n\n".join(_blocks(plain_spoiler_tags(raw))))
    if _ANY_MARK.search(text):
        for opening, closing, last_resort in _SPOILER_MARKS:
            text = "".join(_with_placeholders(text, opening, closing, last_resort))
    return _without_placeholders(text) if _SPOILER in text or _QUOTATION in text else MarkedText(text)


def plain_spoiler_tags(raw: str) -> str:
    """Cleaning would drop a <span class="spoiler"> as formatting."""
    parts, done = [], 0
    while opening := _SPOILER_ELEMENT.search(raw, done):
        depth, end = 1, len(raw)
        for tag in re.compile(rf"<(/?){opening[1]}\b", re.I).finditer(raw, opening.end()):
            if not (depth := depth + (-1 if tag[1] else 1)):
                end = tag.start()
                break
        parts += [raw[done : opening.end()], "<spoiler>", raw[opening.end() : end], "</spoiler>"]
        done = end
    return "".join(parts) + raw[done:]


def _blocks(raw: str) -> Iterator[str]:
    """The cleaned stretches between the tags of quotations."""
    pieces, depth = _BLOCKQUOTE.split(raw), 0
    for piece, slash in zip(pieces[::2], [*pieces[1::2], ""], strict=True):
        if text := clean_text(piece):
            yield f"{_QUOTATION}{text}{_END_QUOTATION}" if depth else text
        depth = max(0, depth + (-1 if slash else 1))


def _with_placeholders(
    text: str, opening: re.Pattern[str], closing: re.Pattern[str], last_resort: re.Pattern[str]
) -> Iterator[str]:
    done, closes = 0, True
    while start := opening.search(text, done):
        end = closing.search(text, start.end()) if closes else None
        closes = bool(end)
        if not (end := end or last_resort.search(text, start.end())):
            break
        # A spoiler within a spoiler: all is hidden up to the last of their closing marks.
        inner = len(opening.findall(text, start.end(), end.start()))
        for _ in range(inner if closes else 0):
            if not (further := closing.search(text, end.end())):
                closes = False
                break
            end = further
        hidden = text[start.end() : end.start()]
        hidden = closing.sub("", opening.sub("", hidden)) if inner else hidden
        yield f"{text[done : start.start()]}{_SPOILER}{hidden}{_END_SPOILER}"
        done = end.end()
    yield text[done:]


def _without_placeholders(marked: str) -> MarkedText:
    parts, length, done = [], 0, 0
    edges: dict[str, list[int]] = {mark: [] for mark in (_SPOILER, _END_SPOILER, _QUOTATION, _END_QUOTATION)}
    for run in _PLACEHOLDERS.finditer(marked):
        length += run.start() - done
        gap = next((space for space in ("\n\n", "\n", " ") if space in run[0]), "")
        gap = gap if length and run.end() < len(marked) else ""
        for mark in filter(edges.__contains__, run[0]):
            edges[mark].append(length + len(gap) * (mark in (_SPOILER, _QUOTATION)))
        parts += [marked[done : run.start()], gap]
        length, done = length + len(gap), run.end()
    return MarkedText(
        "".join(parts) + marked[done:],
        _spans(edges[_SPOILER], edges[_END_SPOILER]),
        _spans(edges[_QUOTATION], edges[_END_QUOTATION]),
    )


def _spans(starts: list[int], ends: list[int]) -> tuple[Span, ...]:
    """Those that overlap become one."""
    spans: list[Span] = []
    for start, end in zip(starts, ends, strict=True):
        if spans and start < spans[-1][1]:
            spans[-1] = (spans[-1][0], end)
        elif start < end:
            spans.append((start, end))
    return tuple(spans)
