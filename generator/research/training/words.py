"""Learn from reviews which words are ordinary ones."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from generator.text.words import ORDINARY_FILE

# After a word in lower case, a capital is neither a sentence's nor a headline's.
_INSIDE_SENTENCE = re.compile(r"(?<![\w'’])[a-z]+,? (?=([A-Za-z][a-z]*)\b)")
_LEAST_COUNT = 4
_LEAST_SHARE = 0.2


def train_words(texts: Iterable[str], out: Path) -> None:
    """List the words that careful writers often leave in lower case."""
    counts: Counter[str] = Counter()
    for text in texts:
        if " i " not in text and not text.islower():
            counts.update(_INSIDE_SENTENCE.findall(text))
    ordinary = (
        word
        for word, count in counts.items()
        if word.islower() and count >= max(_LEAST_COUNT, _LEAST_SHARE * (count + counts[word.title()]))
    )
    write_words(out / ORDINARY_FILE, ordinary)


def write_words(path: Path, words: Iterable[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{word}\n" for word in sorted(words)), encoding="utf-8", newline="\n")
