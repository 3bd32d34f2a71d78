"""What is known of names and of words for people: which are real names, and who is "he" and who is "she"."""

from collections.abc import Mapping
from functools import cache

from generator.people.name_forms import name_words
from generator.text.sentences import WORD
from generator.text.words import fold, word_list

FIRST_NAMES_FILE, SURNAMES_FILE = "first-names.txt", "surnames.txt"


def is_first_name(word: str) -> bool:
    return fold(word) in _pronouns(FIRST_NAMES_FILE)


def is_surname(word: str) -> bool:
    return fold(word) in word_list(SURNAMES_FILE)


def is_pronoun(word: str) -> bool:
    return fold(word) in _pronouns("pronouns.txt")


def is_person_noun(word: str) -> bool:
    """Whether a word stands for somebody, as "wife" does and "accent" does not."""
    return fold(word) in _pronouns("persons.txt")


def pronoun_of_name(name: str) -> str:
    """ "he" for "Humphrey Bogart" and "Mr. Bennet", "she" for "Ingrid", and "" where it cannot be told."""
    first = next((word for word in name_words(name) if len(word) > 1), "")
    return _pronouns("persons.txt").get(first) or _pronouns(FIRST_NAMES_FILE).get(first, "")


def pronoun_of_words(words: str) -> str:
    """ "he" for "his accent", "she" for "his wife" and "the actress", and "" for "the director"."""
    table = {**_pronouns("pronouns.txt"), **_pronouns("persons.txt")}
    return next((table[word] for word in map(fold, reversed(WORD.findall(words))) if word in table), "")


def agree(one: str, other: str) -> bool:
    """Whether two pronouns, either of which may be unknown, can mean one person."""
    return not (one and other) or one == other


@cache
def _pronouns(file: str) -> Mapping[str, str]:
    """A list whose lines are `word=he`, `word=she` or a bare word."""
    return {word: pronoun for word, _, pronoun in (line.partition("=") for line in word_list(file))}
