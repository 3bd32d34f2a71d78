"""The names in one review, and whom each can stand for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from generator.people.cast import Mention, cast_of
from generator.people.known_names import agree, pronoun_of_name
from generator.people.name_forms import same_name
from generator.people.proper_names import find_names
from generator.records import Film, Pair, Person, Span, overlap
from generator.text.words import fold
from generator.vocabulary import CLASS_OF_ROLE, FeatureClass


@dataclass(frozen=True, slots=True)
class Someone:
    """A credited person, or else the place where the review names one whom the credits lack."""

    person: str | None = None
    mention: Span | None = None


class ReviewNames:
    def __init__(self, film: Film, text: str, sentences: Sequence[Span]) -> None:
        self.film, self.text, self.sentences = film, text, sentences
        self.in_sentence = cache(self._in_sentence)

    def words(self, span: Span | None) -> str:
        return self.text[slice(*span)] if span else ""

    def sentence_of(self, pair: Pair) -> str:
        return self.words(self.sentences[pair.sentence])

    def feature_of(self, pair: Pair) -> Span | None:
        """Its place in the whole text."""
        origin = self.sentences[pair.sentence][0]
        return (origin + pair.feature[0], origin + pair.feature[1]) if pair.feature else None

    def at(self, span: Span) -> list[Mention]:
        """The names that share letters with a span."""
        index = next(i for i, (_, end) in enumerate(self.sentences) if span[0] < end)
        return [name for name in self.in_sentence(index) if overlap(name.span, span)]

    def meant_by(self, name: Mention, job: FeatureClass) -> Someone | None:
        """The one person whom a name can mean where this job is judged."""
        if not (name.people or name.players):
            return Someone(mention=name.span)
        found = holders(name.people, job)
        if job == FeatureClass.ACTING and not (found and " " in self.words(name.span)):
            found = list(dict.fromkeys([*found, *self._players(name)]))
        # Credits often lack a whole job, and never say that an actor sings.
        if not found and (job == FeatureClass.MUSICIANS or not holders(self.film.people, job)):
            found = holders(name.people)
        if len(found) > 1:
            found = self._introduced(found)
        return Someone(found[0]) if len(found) == 1 else None

    def is_spelt_right(self, name: Mention) -> bool:
        """Whether the words are a part of a credited name, and not only near one."""
        return any(fold(self.words(name.span)) in fold(person.name) for person in name.people)

    def pronoun_of(self, someone: Someone) -> str:
        if not someone.person:
            return pronoun_of_name(self.words(someone.mention))
        parts = [credit.character for credit in self.film.people if credit.name == someone.person]
        return next(filter(None, map(pronoun_of_name, (someone.person, *parts))), "")

    def _in_sentence(self, index: int) -> list[Mention]:
        """In order. One that the credits lack has neither people nor players."""
        sentence = self.sentences[index]
        known = cast_of(self.film).find(self.text, sentence, doubtful=True)
        for span in find_names(self.text, *sentence):
            inside = [name for name in known if overlap(name.span, span)]
            if stranger := self._unless_known(span, inside):
                known = [*(name for name in known if name not in inside), stranger]
        return sorted(
            (name for name in known if name.people or name.players or not name.title),
            key=lambda name: name.span,
        )

    def _unless_known(self, span: Span, inside: list[Mention]) -> Mention | None:
        """A capitalised name, where the credits' finds inside it explain too little.

        "Rose Moorcroft" is not the character Rose, and "H. R. Giger" is no slip for David Giler.
        """
        sure = [name for name in inside if self.is_spelt_right(name) and not name.doubtful]
        for name in inside:
            if name.span[1] >= span[1] and (name.span[0] <= span[0] or name in sure or not name.people):
                return None
        people = tuple(person for person in self.film.people if same_name(person.name, self.words(span)))
        return Mention(span, people) if people or not sure else None

    def _players(self, name: Mention) -> list[str]:
        """Those who play a character of this name, as far as "Mr" or "Mrs" before it allows."""
        before = self.text[max(0, name.span[0] - 8) : name.span[0]].split()[-1:]
        title = pronoun_of_name(before[0]) if before and before[0].istitle() else ""
        return [p.name for p in name.players if agree(title, self.pronoun_of(Someone(p.name)))]

    def _introduced(self, namesakes: list[str]) -> list[str]:
        """Of namesakes, those whom the review names beyond doubt before it first uses the shared name.

        In "Varga wrote it with his brother Jon Varga", Varga is anyone but Jon.
        """
        introduced: set[str] = set()
        for name in (name for index in range(len(self.sentences)) for name in self.in_sentence(index)):
            fitting = set(holders(name.people)).intersection(namesakes)
            if len(fitting) > 1:
                break
            introduced |= set() if name.doubtful else fitting
        return sorted(introduced)


def holders(people: Iterable[Person], job: FeatureClass | None = None) -> list[str]:
    """The names of those credited with a job, or with any."""
    return list(dict.fromkeys(p.name for p in people if job in (None, CLASS_OF_ROLE[p.role])))
