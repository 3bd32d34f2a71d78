"""Learn from reviews which words are ordinary ones, and which first names are men's or women's."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from generator.text.words import MEN_FILE, ORDINARY_FILE, WOMEN_FILE, fold

# After a word in lower case, a capital is neither a sentence's nor a headline's.
_INSIDE_SENTENCE = re.compile(r"(?<![\w'’])[a-z]+,? (?=([A-Za-z][a-z]*)\b)")
_LEAST_COUNT = 4
_LEAST_SHARE = 0.2
# A whole name, and a pronoun soon after with no other name between them.
_NAME_THEN_PRONOUN = re.compile(
    r"(?<!and )\b([A-Z][^\W\d]+) [A-Z]\w+\b[^A-Z]{1,60}?\b([Hh]e|[Hh]is|[Ss]he|[Hh]er)\b"
)
_CLEAR_SHARE = {MEN_FILE: 0.85, WOMEN_FILE: 0.6}  # reviews say "he" three times as often


def train_words(texts: Sequence[str], out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    _write(out / ORDINARY_FILE, _ordinary(texts))
    men: Counter[str] = Counter()
    women: Counter[str] = Counter()
    for text in texts:
        for name, pronoun in _NAME_THEN_PRONOUN.findall(text):
            (men if pronoun.lower() in ("he", "his") else women)[fold(name)] += 1
    for file, own, others in ((MEN_FILE, men, women), (WOMEN_FILE, women, men)):
        clear = (
            n
            for n, count in own.items()
            if count >= max(_LEAST_COUNT, _CLEAR_SHARE[file] * (count + others[n]))
        )
        _write(out / file, clear)


def _ordinary(texts: Iterable[str]) -> Iterable[str]:
    """The words that careful writers often leave in lower case."""
    counts: Counter[str] = Counter()
    for text in texts:
        if " i " not in text and not text.islower():
            counts.update(_INSIDE_SENTENCE.findall(text))
    return (
        word
        for word, count in counts.items()
        if word.islower() and count >= max(_LEAST_COUNT, _LEAST_SHARE * (count + counts[word.title()]))
    )


def _write(path: Path, words: Iterable[str]) -> None:
    path.write_text("".join(f"{word}\n" for word in sorted(words)), encoding="utf-8", newline="\n")
