"""The little of WordNet's database files that the opinion list needs."""

from collections.abc import Iterator
from pathlib import Path

from generator.errors import InputError

PARTS_OF_SPEECH = {"ADJ": "adj", "ADV": "adv", "NOUN": "noun", "VERB": "verb"}


def synonyms_by_word(folder: Path, upos: str, senses: int) -> Iterator[tuple[str, set[str]]]:
    """Each word of a part of speech, with the words that share one of its first few senses."""
    part = PARTS_OF_SPEECH[upos]
    synsets = {
        # A count in hexadecimal, then each word with a number; adjectives may end in a mark like "(a)".
        row[0]: {_plain(word.partition("(")[0]) for word in row[4 : 4 + 2 * int(row[3], 16) : 2]}
        for row in _rows(folder / f"data.{part}")
    }
    for row in _rows(folder / f"index.{part}"):
        commonest_first = row[-int(row[2]) :]
        yield _plain(row[0]), set().union(*(synsets[offset] for offset in commonest_first[:senses]))


def _rows(path: Path) -> list[list[str]]:
    if not path.is_file():
        raise InputError("is missing. Name the folder of WordNet's database files with --wordnet.", path)
    # The lines of the licence start with a space.
    return [line.split() for line in path.read_text(encoding="utf-8").splitlines() if line[:1].strip()]


def _plain(word: str) -> str:
    return word.lower().replace("_", " ").replace("-", " ")
