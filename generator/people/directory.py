"""The names that a film's reviews hold, each under its commonest spelling."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache

from generator.people.cast import cast_of
from generator.people.name_forms import PARTICLES, is_loose_form, is_misspelling, name_words, same_first_name
from generator.people.proper_names import find_names
from generator.records import Film
from generator.text.words import is_ordinary

_LEAD = 3
_PLAYED_BEFORE = re.compile(
    r"\b(?:as|plays|playing|portrays|voices?|(?:role|character|portrayal) of) ['\"]?$"
)
_PLAYED_AFTER = re.compile(r",? \(?(?:is |was )?(?:played|portrayed|voiced) by\b| \([A-Z]\w+ [A-Z]\w+\)")
_PLAYED_SHARE = 0.25  # of a name's uses, for it to be a character's


def clear_leader(counts: Counter[str]) -> str | None:
    """The commonest, if it is several times as common as the next."""
    (leader, first), (_, second), *_ = [*counts.most_common(2), (None, 0), (None, 0)]
    return leader if first >= _LEAD * second else None


class Directory:
    def __init__(self, film: Film, texts: Iterable[str]) -> None:
        self._film = film
        self._uses: Counter[str] = Counter()
        self._as_character: Counter[str] = Counter()
        for text in texts:
            for start, end in find_names(text, 0, len(text)):
                self._uses[text[start:end]] += 1
                if _PLAYED_BEFORE.search(text, max(0, start - 16), start) or _PLAYED_AFTER.match(text, end):
                    self._as_character[text[start:end]] += 1
        # Commonest first, so that a slip joins the right spelling and not the other way round.
        self._by_initial: defaultdict[str, list[tuple[str, list[str]]]] = defaultdict(list)
        for name in sorted(self._uses, key=self._rank):
            for initial in {word[0] for word in name_words(name)}:
                self._by_initial[initial].append((name, name_words(name)))
        self._spelling, self._holding = cache(self._find_spelling), cache(self._find_holding)

    def look_up(self, written: str, review: str) -> str | None:
        """The person whom some words of a review name, unless that is in doubt."""
        words = name_words(written)
        if not words:
            return None
        if len(words) > 1 and words[0] not in PARTICLES:
            name = self._spelling(written)
        elif wholes := self._holding("".join(words)):
            uses: Counter[str] = Counter()
            for whole in [whole for whole in wholes if whole in review] or wholes:
                uses[self._spelling(whole) or whole] += self._uses[whole]
            name = clear_leader(uses)
        else:
            name = self._alone("".join(words))
        if (
            not name
            or self._as_character[name] > _PLAYED_SHARE * self._uses[name]
            or self._is_in_credits(name)
        ):
            return None
        return name.title() if name.isupper() else name

    def _rank(self, name: str) -> tuple[bool, int, int, str]:
        surname = name.rpartition(" ")[2]
        uses_of_surname = self._uses[surname] if surname != name and self._uses[name] > 1 else 0
        return name.isupper(), -self._uses[name] - uses_of_surname, -self._uses[surname], name

    def _find_spelling(self, name: str) -> str | None:
        words = name_words(name)
        return next((known for known, own in self._by_initial[words[0][0]] if _same_name(own, words)), None)

    def _find_holding(self, part: str) -> list[str]:
        """The whole names of which a folded first name or surname is a part."""
        wholes = [
            (n, own) for n, own in self._by_initial[part[0]] if len(own) > 1 and own[0] not in PARTICLES
        ]
        return [name for name, own in wholes if _is_part(part, own)]

    def _alone(self, surname: str) -> str | None:
        """A lone surname, where there are no credits that it would have had to be in."""
        if self._film.people or is_ordinary(surname):
            return None
        return next((n for n, own in self._by_initial[surname[0]] if _alike("".join(own), surname)), None)

    def _is_in_credits(self, name: str) -> bool:
        """Whether it is the title or a character's, or so near a credited name that it may be a slip."""
        surname = name.rfind(" ") + 1
        return any(
            mention.span == (0, len(name)) or (mention.span[0] == surname and mention.people)
            for start in (0, surname)
            for mention in cast_of(self._film).find(name, (start, len(name)), doubtful=True)
        )


def _alike(one: str, other: str) -> bool:
    return one == other or is_misspelling(one, other)


def _same_name(one: list[str], other: list[str]) -> bool:
    if len(one) < 2 or len(other) < 2:
        return False
    surnames_agree = _alike(one[-1], other[-1]) or _alike("".join(one[1:]), "".join(other[1:]))
    return "".join(one) == "".join(other) or (surnames_agree and same_first_name(one[0], other[0]))


def _is_part(part: str, name: list[str]) -> bool:
    forms = [(name[0], "first"), *(("".join(name[start:]), "last") for start in range(1, len(name)))]
    if len(part) < 3 or is_ordinary(part):
        return any(part == form for form, _ in forms)
    return any(is_loose_form(part, form, kind) for form, kind in forms)
