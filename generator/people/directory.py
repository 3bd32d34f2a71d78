"""The names that a film's reviews hold, each under its commonest spelling."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache

from rapidfuzz.distance import OSA

from generator.people.known_names import agree, is_first_name, is_surname, pronoun_of_name
from generator.people.name_forms import (
    PARTICLES,
    is_loose_form,
    is_misspelling,
    is_short_for,
    name_words,
    same_name,
)
from generator.people.proper_names import AFTER_A_CHARACTER, BEFORE_A_CHARACTER, find_names
from generator.text.words import is_ordinary

_FAR_COMMONER = 3
_NEAR_FIRST_NAMES = 0.7  # John and Jon are nearer than this, and Tim and Tom are not


@dataclass(eq=False)
class Entry:
    """One name in all its spellings."""

    name: str
    reviews: set[str] = field(default_factory=set)
    """Those that write it out."""
    uses: int = 0
    uses_as_character: int = 0

    @cached_property
    def words(self) -> list[str]:
        return name_words(self.name)


class Directory:
    def __init__(self, texts: Iterable[tuple[str, str]]) -> None:
        """`texts` are the reviews, each after its id."""
        spellings: dict[str, Entry] = {}
        for key, text in texts:
            for start, end in find_names(text, 0, len(text)):
                entry = spellings.setdefault(text[start:end], Entry(text[start:end]))
                entry.reviews.add(key)
                entry.uses += 1
                entry.uses_as_character += bool(
                    BEFORE_A_CHARACTER.search(text, max(0, start - 30), start)
                    or AFTER_A_CHARACTER.match(text, end)
                )
        self._spellings = spellings
        self._by_initial: defaultdict[str, list[Entry]] = defaultdict(list)
        for entry in sorted(spellings.values(), key=self._rank):
            for initial in {word[0] for word in entry.words}:
                self._by_initial[initial].append(entry)
        self.entries_for = cache(self._entries_for)
        self._merged = cache(self._merge)

    def _entries_for(self, written: str) -> list[Entry]:
        """All whom some words can name: several, for a surname that is shared."""
        words = name_words(written)
        if not words:
            return []
        part, known = "".join(words), self._by_initial[words[0][0]]
        wholes = [entry for entry in known if _is_whole(entry.words)]
        if _is_whole(words):
            # The best known of its spellings, or of the longer names that it is cut from: "M. Night".
            found = [e for e in wholes if _same(e.name, written) or _is_cut_from(part, e.words)][:1]
        else:
            found = (
                [entry for entry in wholes if part in _parts(entry.words)]
                or [entry for entry in wholes if _is_loose_part(part, entry.words)]
                or [entry for entry in known if is_misspelling("".join(entry.words), part)][:1]
            )
        return list(dict.fromkeys(self._merged(entry) for entry in found))

    def plays_on(self, entry: Entry) -> bool:
        """Whether it is a commoner name with one part made up or misremembered: "Sleepy Varga"."""
        *given, surname = words = entry.words
        for other in dict.fromkeys(e for word in words for e in self._by_initial[word[0]]):
            *others_given, others_surname = other.words
            if not (given and others_given) or len(other.reviews) <= len(entry.reviews):
                continue
            alike = len(given) > 1 or surname[0] == others_surname[0]
            if given == others_given and alike and not is_surname(surname):
                return True
            shared = is_misspelling(surname, others_surname) or surname in others_given
            stray = len(entry.reviews) == 1 and len(other.reviews) >= _FAR_COMMONER
            if shared and (stray or not any(map(is_first_name, given))):
                return True
        return False

    def _merge(self, spelling: Entry) -> Entry:
        """The entry of the best spelling that it is a slip for, with the uses of all such slips."""
        near = list(dict.fromkeys(e for word in spelling.words for e in self._by_initial[word[0]]))
        alike = sorted((e for e in near if e is spelling or _same(e.name, spelling.name)), key=self._rank)
        if alike[0] is not spelling:
            return self._merged(alike[0])
        return Entry(
            spelling.name.title() if spelling.name.isupper() else spelling.name,
            set().union(*(entry.reviews for entry in alike)),
            sum(entry.uses for entry in alike),
            sum(entry.uses_as_character for entry in alike),
        )

    def _rank(self, entry: Entry) -> tuple[bool, int, int, str]:
        """The likeliest spelling first: the commonest, and of equals the one made of real names."""
        first, *rest = entry.name.split()
        surname = self._spellings.get(rest[-1]) if rest else None
        alone = len(surname.reviews) if surname else 0
        real = is_first_name(first) + is_surname(entry.words[-1])
        uses = len(entry.reviews) + (alone if len(entry.reviews) > 1 else 0)
        return entry.name.isupper(), -uses, -alone - real, entry.name


@lru_cache(maxsize=1)  # a correction leaves the texts as they are, and its result should show at once
def directory_of(texts: tuple[tuple[str, str], ...]) -> Directory:
    return Directory(texts)


def _same(one: str, other: str) -> bool:
    """Whether two whole names are one, and not those of siblings: Tomas and Jonas, Mario and Maria."""
    if not same_name(one, other):
        return False
    first, second = name_words(one)[0], name_words(other)[0]
    if not (is_first_name(first) and is_first_name(second)):
        return True
    near = OSA.normalized_similarity(first, second) > _NEAR_FIRST_NAMES
    return agree(pronoun_of_name(one), pronoun_of_name(other)) and (
        near or is_short_for(first, second) or is_short_for(second, first)
    )


def _is_whole(words: list[str]) -> bool:
    return len(words) > 1 and words[0] not in PARTICLES


def _parts(name: list[str]) -> dict[str, str]:
    """The first name and the surnames, each with its kind."""
    return {name[0]: "first", **{"".join(name[start:]): "last" for start in range(1, len(name))}}


def _is_loose_part(part: str, name: list[str]) -> bool:
    telling = len(part) > 2 and not is_ordinary(part)
    return telling and any(is_loose_form(part, form, kind) for form, kind in _parts(name).items())


def _is_cut_from(part: str, name: list[str]) -> bool:
    return len(name) > 2 and any(is_misspelling(part, "".join(cut)) for cut in (name[:-1], name[1:]))
