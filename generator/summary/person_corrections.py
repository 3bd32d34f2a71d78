"""Give a pair to another person, and merge or remove people throughout a film."""

from collections.abc import Iterable
from dataclasses import replace

from generator.records import Film, Pair
from generator.rulings import Correction
from generator.text.words import fold
from generator.vocabulary import CLASS_OF_ROLE, PEOPLE_CLASSES


def given_to(pair: Pair, name: str, film: Film) -> Pair:
    """The pair as one about this person, in a class that their credits allow."""
    credits = [credit for credit in film.people if fold(name) in map(fold, (credit.name, *credit.aliases))]
    classes = [CLASS_OF_ROLE[credit.role] for credit in credits] or PEOPLE_CLASSES
    feature_class = pair.feature_class if pair.feature_class in classes else classes[0]
    return replace(pair, person=credits[0].name if credits else name, feature_class=feature_class)


class Renaming:
    """A film's merges and removals. It notes which of them were needed."""

    def __init__(self, film: Film, corrections: Iterable[Correction], names: Iterable[str]) -> None:
        """`names` are those found in the reviews, whose spelling a merge takes over."""
        self._film = film
        self._spellings = {fold(name): name for name in sorted(names)}
        self._rulings = {fold(each.person): each for each in corrections if each.person and not each.review}
        self._used: set[str] = set()

    def apply(self, pair: Pair) -> Pair:
        followed: set[str] = set()
        while self._rulings and pair.person and (key := fold(pair.person)) in self._rulings.keys() - followed:
            followed.add(key)
            into = self._rulings[key].merge_into
            if not into:
                pair = replace(pair, person=None)
            else:
                respelt = fold(into) == key
                pair = given_to(pair, into if respelt else self._spellings.get(fold(into), into), self._film)
        self._used |= followed
        return pair

    def unmatched(self) -> dict[Correction, str]:
        return {
            each: f"no opinion is about {each.person!r}; mend or remove the correction"
            for key, each in self._rulings.items()
            if key not in self._used
        }
