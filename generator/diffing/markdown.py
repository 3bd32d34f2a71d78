"""Put users' text into GitHub's Markdown so that it stays text.

Backslashes are not enough: GitHub finds @mentions, #references, addresses and :emoji: after it has parsed
the Markdown. Only code is left alone.
"""

import re
import sys

import yaml

from generator.summary.quoting import quote_for

_HARMLESS = re.compile(r"[^\W\d_](?:[^\W_]|[ ,;'’()!?-]|[.:] |\.$)*")
_LINKED = re.compile(r"[0-9a-f]{7}|GH-\d|www\.", re.I)
_LONGEST_NAME = 120
_LONGEST_SENTENCE = 300


def name(text: str, longest: int = _LONGEST_NAME) -> str:
    """A title, a name or a summary: as it is if nothing in it could be read as markup, or else as code."""
    harmless = len(text) <= longest and _HARMLESS.fullmatch(text) and not _LINKED.search(text)
    return text if harmless else code(text, longest)


def code(text: str, longest: int = _LONGEST_SENTENCE) -> str:
    """Any text as a code span on one line."""
    line = "".join(character if character.isprintable() else " " for character in text[:longest])
    line += "…" if len(text) > longest else ""
    ticks = "`" * (1 + max(map(len, re.findall("`+", line)), default=0))
    return f"{ticks} {line} {ticks}" if "`" in line or not line else f"{ticks}{line}{ticks}"


def correction(review: str, sentence: str, heading: bool) -> str:
    """A block that hides the sentence once pasted into movie.md.

    It stands at the margin and never in a list, or a copy from the terminal would be indented.
    """
    quote = quote_for(sentence)
    if len(quote) > _LONGEST_SENTENCE and (opening := re.match(rf".{{40,{_LONGEST_SENTENCE}}}(?=\W)", quote)):
        quote = opening[0]
    entry = f"  - {{review: {_yaml(review)}, quote: {_yaml(quote)}, hide: true}}"
    lines = ["```yaml", *(["corrections:"] if heading else []), entry, "```"]
    return "".join(f"{line}\n" for line in lines)


def _yaml(text: str) -> str:
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=sys.maxsize).rstrip("\n")
