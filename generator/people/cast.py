"""The cast library: find a film's people, characters and title in a sentence."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import lru_cache

from generator.people import name_forms
from generator.people.name_forms import HONORIFICS, name_words
from generator.records import Film, Person, Span
from generator.text.sentences import split_words
from generator.text.words import fold, is_ordinary

_JOINERS = frozenset(".-'’:&")
_PUNCTUATION_IN_TITLES = frozenset(",!?/")


@dataclass(frozen=True, slots=True)
class Mention:
    """Words that name someone or something of the film. `span` counts in the text that was searched."""

    span: Span
    people: tuple[Person, ...] = ()
    """Every credit that the words could name; "Coppola" may have several."""
    players: tuple[Person, ...] = ()
    """The actors whose character the words could name."""
    title: bool = False
    doubtful: bool = False
    """The words may be ordinary ones: "hunt", or "Will" at the start of a sentence."""


class Cast:
    def __init__(self, film: Film) -> None:
        self._forms: defaultdict[str, list[tuple[Person, str]]] = defaultdict(list)
        self._players: defaultdict[str, list[Person]] = defaultdict(list)
        self._titles = set(name_forms.title_forms(film.title))
        for person in film.people:
            for form, kind in name_forms.person_forms(person.name):
                self._forms[form].append((person, kind))
            for alias in person.aliases:
                self._forms[fold(alias)].append((person, "full"))
            for form in name_forms.character_forms(person.character):
                self._players[form].append(person)
        self._known = {*self._forms, *self._players, *self._titles}
        self._prefixes = {form[:end] for form in self._known for end in range(1, len(form) + 1)}
        self._corrected = lru_cache(maxsize=1 << 14)(self._correct)

    def find(self, text: str, sentence: Span, doubtful: bool = False) -> list[Mention]:
        """The mentions in a sentence, in order; the doubtful ones only if asked for."""
        spans = split_words(text, sentence)
        words = [text[start:end] for start, end in spans]
        # Capitals say nothing in A Headline Like This, or in a shout.
        telling_case = any(word.islower() and len(word) > 3 for word in words) or len(words) < 4
        mentions, index = [], 0
        while index < len(words):
            found = self._mention_at(words, index, telling_case) if words[index][0].isalnum() else None
            if found is None:
                index += 1
                continue
            first, index = found.span
            if doubtful or not found.doubtful:
                mentions.append(replace(found, span=(spans[first][0], spans[index - 1][1])))
        return mentions

    def _mention_at(self, words: list[str], start: int, telling_case: bool) -> Mention | None:
        """The mention that starts at a word, with its span counted in words."""
        form, end = self._longest_form(words, start)
        form = form or self._corrected(words[start], bool(start) and telling_case and words[start].istitle())
        if not form:
            return None
        credits = self._forms.get(form, [])
        named = [word for word in words[start:end] if word[0].isalnum()]
        capitalised = telling_case and any(w[0].isupper() for w in (named if start else named[1:]))
        ordinary = all(map(is_ordinary, named))
        if len(named) > 1 and ordinary and named[-1].islower() and len(named[0]) == 1:
            return None  # "a long" is not A. Long
        fitting = [
            (p, kind) for p, kind in credits if not (telling_case and _is_other(p, kind, words, start, end))
        ]
        if whole := [
            (p, "full") for p, kind in fitting if kind == "first" and _is_surname(p, words[end : end + 1])
        ]:
            form, fitting, end, ordinary = "", whole, end + 1, False
        # A surname outranks someone else's first name, and a whole name outranks both.
        best = min((kind for _, kind in fitting), key=("full", "last", "first").index, default=None)
        people = tuple(dict.fromkeys(person for person, kind in fitting if kind == best))
        players = tuple(dict.fromkeys(self._players.get(form, ())))
        if not (people or players or form in self._titles):
            return None
        whole_name = best == "full" and len(named) > 1
        return Mention(
            (start, end), people, players, form in self._titles, ordinary and not (capitalised or whole_name)
        )

    def _longest_form(self, words: list[str], start: int) -> tuple[str, int]:
        best, joined, only_title = ("", start + 1), "", False
        for index in range(start, len(words)):
            word = words[index]
            if word in _JOINERS or word in _PUNCTUATION_IN_TITLES:
                only_title |= word in _PUNCTUATION_IN_TITLES
                continue
            joined += fold(word)
            if not fold(word) or joined not in self._prefixes:
                break
            possessive = word in ("'s", "’s")
            if joined in self._titles or (joined in self._known and not (only_title or possessive)):
                best = joined, index + 1
        return best

    def _correct(self, word: str, capitalised: bool) -> str:
        """The one form behind a slip ("Speilberg"), a lost apostrophe ("Nolans") or a short name ("Leo")."""
        folded = fold(word)
        if len(word) < 3 or not word.isalpha() or (is_ordinary(word) and not capitalised):
            return ""
        # An ordinary word with a capital may be a name cut short ("Hitch"), but is no slip.
        loose = name_forms.is_cut_surname if is_ordinary(word) else name_forms.is_loose_form
        of_people = {
            form
            for form, credits in self._forms.items()
            if form[:1] == folded[:1] and any(loose(folded, form, kind) for _, kind in credits)
        }
        forms = of_people or {
            form
            for form in self._players
            if not is_ordinary(word) and name_forms.is_misspelling(folded, form)
        }
        meant = {person.name for form in of_people for person, _ in self._forms[form]} or forms
        return min(forms, key=lambda form: (len(form), form)) if len(meant) == 1 else ""


@lru_cache(maxsize=8)
def cast_of(film: Film) -> Cast:
    return Cast(film)


def _is_other(person: Person, kind: str, words: list[str], start: int, end: int) -> bool:
    """Whether the word beside half a name shows a namesake: "Ron Howard" is not Trevor Howard."""
    own = name_words(person.name)
    if kind == "last" and start and _is_name(before := words[start - 1]) and not is_ordinary(before):
        return not any(name_forms.same_first_name(fold(before), word) for word in own[:-1])
    if kind == "first" and end < len(words) and _is_name(after := words[end]):
        return not any(name_forms.same_first_name(fold(after), word) for word in own[1:])
    return False


def _is_surname(person: Person, following: list[str]) -> bool:
    """Whether the word after a first name, if any, is a try at the surname: "Kate Winslett"."""
    surname = name_words(person.name)[-1]
    return any(
        name_forms.same_first_name(fold(word), surname)
        if _is_name(word)
        else name_forms.is_misspelling(word, surname)
        for word in following
    )


def _is_name(word: str) -> bool:
    return word[0].isupper() and len(word) > 1 and fold(word) not in HONORIFICS
