"""The ways in which reviewers write a person's name, a character's name or a title."""

import re
from collections.abc import Iterator
from functools import lru_cache

from rapidfuzz.distance import OSA

from generator.text.words import fold, word_list

_SUFFIXES = frozenset({"jr", "sr", "ii", "iii", "iv"})
PARTICLES = word_list("particles.txt")
HONORIFICS = word_list("honorifics.txt")
# Short names that do not start like the name that they stand for.
_NICKNAMES = word_list("nicknames.txt")


@lru_cache(maxsize=1 << 14)
def name_words(name: str) -> list[str]:
    """The folded words of a name, without "Jr." and the like."""
    words = [word for word in map(fold, re.split(r"[\s.]+", name)) if word]
    return [word for word in words if word not in _SUFFIXES] or words


def person_forms(name: str) -> Iterator[tuple[str, str]]:
    """Each folded form of a name with its kind: "full", "last" or "first".

    These are Zhuang et al.'s six forms. Folding makes "Di Caprio" and "dicaprio" one with "DiCaprio".
    """
    words = name_words(name)
    yield fold(name), "full"
    if len(words) < 2:
        return
    first, *middle, last = words
    initials = "".join(word[0] for word in middle)
    for given in (first + "".join(middle), first, first + initials, first[0] + initials, first[0]):
        yield given + last, "full"
    yield last + first + "".join(middle), "full"  # Chinese and Japanese names come in both orders
    for start in range(1, len(words)):
        yield "".join(words[start:]), "last"
    if middle and middle[0] not in PARTICLES:
        yield first + middle[0], "first"
    if called := next((word for word in words[:-1] if len(word) > 1 and word not in PARTICLES), None):
        yield called, "first"  # "Scott", for F. Scott Fitzgerald
    yield from ((part, "last") for part in map(fold, name.split()[-1].split("-")) if len(part) > 3)


def character_forms(character: str) -> Iterator[str]:
    """Folded forms of a credit such as "Dr. Henry 'Indy' Jones / Narrator (voice)"."""
    for part in re.split(r"[/,]", re.sub(r"\(.*?\)", "", character)):
        if re.search(r"\w['’]s\b|#|\b(?:him|her)self\b", part, re.I):
            continue  # "Rose's maid" is not Rose
        words = [fold(word) for word in part.split() if word.strip("\"'“‘")[:1].isupper()]
        names = [word for word in words if word not in HONORIFICS and len(word) > 1]
        yield from filter(None, (fold(part), "".join(names), "".join(names[:1] + names[-1:]), *names))


def title_forms(title: str) -> Iterator[str]:
    """Folded forms of a title: whole, before and after a colon, with and without its article."""
    for part in (title, *re.split(r": | - ", title)):
        yield from filter(None, (fold(part), fold(re.sub(r"^(?:The|An?) ", "", part))))


def is_misspelling(word: str, name: str) -> bool:
    """Whether one folded word is likely a slip for the other: "speilberg", "spielberg"."""
    length = min(len(word), len(name))
    allowed = 2 if length >= 7 else 1 if length >= 5 else 0
    return word[:1] == name[:1] and OSA.distance(word, name, score_cutoff=allowed) <= allowed


def is_short_for(word: str, first_name: str) -> bool:
    """Whether a folded word is a familiar form of a first name: "leo", "bob"."""
    return (len(word) > 1 and first_name.startswith(word)) or f"{first_name}={word}" in _NICKNAMES


def is_cut_surname(word: str, form: str, kind: str) -> bool:
    return kind == "last" and len(word) > 4 and form.startswith(word)


def is_loose_form(word: str, form: str, kind: str) -> bool:
    """Whether a folded word may stand for one of `person_forms`."""
    if is_cut_surname(word, form, kind) or (kind == "last" and word == form + "s"):
        return True
    return is_misspelling(word, form) or (kind == "first" and is_short_for(word, form))


def same_first_name(one: str, other: str) -> bool:
    """Lenient, for use beside a surname that already agrees."""
    return (
        is_short_for(one, other)
        or is_short_for(other, one)
        or (min(len(one), len(other)) == 1 and one[0] == other[0])
        or OSA.normalized_similarity(one, other) >= 0.6
    )


def same_name(one: str, other: str) -> bool:
    """Whether two whole names are spellings of one: "Yuen Woo-ping", "Yuen Wo Ping", "Woo-Ping Yuen"."""
    words, others = name_words(one), name_words(other)
    if len(words) < 2 or len(others) < 2:
        return False
    given, family = words[0], "".join(words[1:])
    for cut in range(1, len(others)):
        front, back = "".join(others[:cut]), "".join(others[cut:])
        if given + family == front + back:
            return True
        for first, rest in ((front, back), (back, front)):
            if is_misspelling(family, rest) and same_first_name(given, first):
                return True
    return is_misspelling(words[-1], others[-1]) and same_first_name(given, others[0])
