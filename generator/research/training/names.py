"""List real first names and surnames, and learn which first names are men's and which are women's."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from faker.providers import person as locales

from generator.people.known_names import FIRST_NAMES_FILE, SURNAMES_FILE, pronoun_of_words
from generator.people.name_forms import HONORIFICS, name_words
from generator.research.rows import read_rows
from generator.research.training.words import write_words
from generator.text.words import is_ordinary

# A whole name, and a pronoun soon after with no other name between them.
_NAME_THEN_PRONOUN = re.compile(
    r"(?<!and )\b([A-Z][^\W\d]+) [A-Z]\w+\b[^A-Z]{1,60}?\b([Hh]e|[Hh]is|[Ss]he|[Hh]er)\b"
)
_LEAST_COUNT = 3
_CLEAR_SHARE = {"he": 0.8, "she": 0.6}  # reviews say "he" three times as often
_WORTH_OF_A_LOCALE = 3  # in pronouns of reviews
_BEARERS_OF_A_WORD = 4  # credited people, for an ordinary word such as "Grace" to be a first name


def read_credited(folder: Path) -> list[str]:
    """The names in the credits of a folder's titles.jsonl."""
    titles = read_rows(
        folder / "titles.jsonl",
        lambda title: [person["name"] for person in title.get("people") or ()],
        "title",
        "docs/people.md",
    )
    return [name for names in titles for name in names]


def train_names(credited: Iterable[str], texts: Iterable[str], out: Path) -> None:
    """`credited` holds the whole names of real people, and `texts` are reviews."""
    wholes = [words for words in map(name_words, set(credited)) if len(words) > 1]
    votes: defaultdict[str, Counter[str]] = defaultdict(Counter, {words[0]: Counter() for words in wholes})
    for pronoun, sex in (("he", "male"), ("she", "female")):
        for name in _in_locales(f"first_names_{sex}", f"first_romanized_names_{sex}"):
            votes[name][pronoun] += _WORTH_OF_A_LOCALE
    for text in texts:
        for written, word in _NAME_THEN_PRONOUN.findall(text):
            if (name := name_words(written)[0]) in votes:
                votes[name][pronoun_of_words(word)] += 1
    surnames = {*(words[-1] for words in wholes), *_in_locales("last_names", "last_romanized_names")}
    write_words(out / SURNAMES_FILE, filter(_is_usable, surnames))
    bearers = Counter(words[0] for words in wholes)
    first_names = (
        name
        for name in filter(_is_usable, votes.keys() - HONORIFICS)
        if bearers[name] >= _BEARERS_OF_A_WORD or not is_ordinary(name)
    )
    write_words(out / FIRST_NAMES_FILE, (_line(name, votes[name]) for name in first_names))


def _in_locales(*lists: str) -> Iterator[str]:
    """The names of one word in these lists of Faker's, once for each locale that has them."""
    for locale in iter_modules(locales.__path__):
        provider = import_module(f"{locales.__name__}.{locale.name}").Provider
        for names in (vars(provider).get(each) for each in lists):
            if isinstance(names, Sequence | dict):
                yield from {words[0] for words in map(name_words, names) if len(words) == 1}


def _is_usable(name: str) -> bool:
    return name.isascii() and name.isalpha() and len(name) > 1


def _line(name: str, votes: Counter[str]) -> str:
    for pronoun, share in _CLEAR_SHARE.items():
        if votes[pronoun] >= max(_LEAST_COUNT, share * votes.total()):
            return f"{name}={pronoun}"
    return name
