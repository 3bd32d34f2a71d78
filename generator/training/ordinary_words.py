"""Learn which words are ordinary ones, from how reviewers capitalise them."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

# After a word in lower case, a capital is neither a sentence's nor a headline's.
_INSIDE_SENTENCE = re.compile(r"(?<![\w'’])[a-z]+,? (?=([A-Za-z][a-z]*)\b)")
_LEAST_COUNT = 4
_LEAST_SHARE = 0.2


def train_ordinary_words(texts: Iterable[str], out: Path) -> int:
    """Write the words that careful writers often leave in lower case, and return their number."""
    counts: Counter[str] = Counter()
    for text in texts:
        if " i " not in text and not text.islower():
            counts.update(_INSIDE_SENTENCE.findall(text))
    words = sorted(
        word
        for word, count in counts.items()
        if word.islower() and count >= max(_LEAST_COUNT, _LEAST_SHARE * (count + counts[word.title()]))
    )
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text("".join(f"{word}\n" for word in words), encoding="utf-8", newline="\n")
    return len(words)
