"""Name the people whom the credits lack, merging the forms of a name across a film's reviews."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from generator.mining.name_forms import PARTICLES, is_misspelling, is_short_for, name_words, same_first_name
from generator.mining.proper_names import find_names
from generator.mining.words import fold, is_ordinary
from generator.records import Mined, Movie, Pair

_LEAD = 3  # times as often as the next, for one of several namesakes to be the one meant
_PLAYED_BEFORE = re.compile(r"\b(?:as|plays|playing|portrays|(?:role|character|portrayal) of) $")
_PLAYED_AFTER = re.compile(
    r",? \(?(?:is |was )?(?:played|portrayed|voiced) by\b|(?:['’]s)? character\b(?<!s character)"
)


def name_people(movie: Movie, mined: Mapping[str, Mined]) -> dict[str, Mined]:
    """Set `person` wherever a pair's `mention` can be told to be one person."""
    texts = {review.id: review.full_text for review in movie.reviews if review.id in mined}
    mentioning = [key for key in texts if any(pair.mention for pair in mined[key].pairs)]
    if not mentioning:
        return dict(mined)
    directory = _Directory(movie, texts.values())

    def named(text: str, pair: Pair) -> Pair:
        # "Producers" with a name that the credits lack are mostly studios.
        if pair.person or not pair.mention or pair.feature_class == "PPR":
            return pair
        return replace(pair, person=directory.look_up(text[slice(*pair.mention)], text))

    return {**mined} | {
        key: replace(mined[key], pairs=tuple(named(texts[key], pair) for pair in mined[key].pairs))
        for key in mentioning
    }


class _Directory:
    """The names that a film's reviews hold, each under its commonest spelling."""

    def __init__(self, movie: Movie, texts: Iterable[str]) -> None:
        self._credited = bool(movie.film.people)
        self._title = fold(movie.film.title)
        self._uses: Counter[str] = Counter()
        self._as_character: Counter[str] = Counter()
        for text in texts:
            for start, end in find_names(text, 0, len(text)):
                self._uses[text[start:end]] += 1
                if _PLAYED_BEFORE.search(text, max(0, start - 16), start) or _PLAYED_AFTER.match(text, end):
                    self._as_character[text[start:end]] += 1
        # Commonest first, so that a slip joins the right spelling and not the other way round.
        self._by_initial: defaultdict[str, list[tuple[str, list[str]]]] = defaultdict(list)
        for name in sorted(self._uses, key=lambda name: (name.isupper(), -self._uses[name], name)):
            if words := name_words(name):
                for initial in {word[0] for word in words}:
                    self._by_initial[initial].append((name, words))

    def look_up(self, written: str, review: str) -> str | None:
        words = name_words(written)
        if not words:
            return None
        if len(words) > 1 and words[0] not in PARTICLES:
            name = self._spelling(words)
        elif wholes := self._whole_names("".join(words), review):
            (name, uses), *rest = wholes.most_common(2)
            name = None if rest and uses < _LEAD * rest[0][1] else name
        else:
            name = self._alone("".join(words))
        if name is None or fold(name) == self._title or self._as_character[name] * 4 > self._uses[name]:
            return None
        return name.title() if name.isupper() else name

    def _spelling(self, words: list[str]) -> str | None:
        """The commonest way to write a name of several words."""
        return next((name for name, own in self._by_initial[words[0][0]] if _same_name(own, words)), None)

    def _whole_names(self, part: str, review: str) -> Counter[str]:
        """The names of which this is a part, with their uses: those of this review if it has any."""
        names = [
            (name, own)
            for name, own in self._by_initial[part[0]]
            if len(own) > 1 and own[0] not in PARTICLES and _is_part(part, own)
        ]
        uses: Counter[str] = Counter()
        for name, own in [item for item in names if item[0] in review] or names:
            uses[self._spelling(own) or name] += self._uses[name]
        return uses

    def _alone(self, surname: str) -> str | None:
        """A lone surname, where there are no credits that it would have had to be in."""
        if self._credited or is_ordinary(surname):
            return None
        return next(
            (name for name, own in self._by_initial[surname[0]] if _alike("".join(own), surname)), None
        )


def _alike(one: str, other: str) -> bool:
    return one == other or is_misspelling(one, other)


def _same_name(one: list[str], other: list[str]) -> bool:
    if len(one) < 2 or len(other) < 2:
        return False
    surnames_agree = _alike(one[-1], other[-1]) or _alike("".join(one[1:]), "".join(other[1:]))
    return "".join(one) == "".join(other) or (surnames_agree and same_first_name(one[0], other[0]))


def _is_part(part: str, name: list[str]) -> bool:
    surnames = ("".join(name[start:]) for start in range(1, len(name)))
    return any(_alike(part, surname) for surname in surnames) or (
        len(part) > 2 and is_short_for(part, name[0])
    )
