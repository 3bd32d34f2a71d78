"""Tell who is meant by each pair about a person. In doubt, nobody is named."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from generator.mining.cast import Mention, cast_of
from generator.mining.owners import owners
from generator.mining.parse import Token
from generator.mining.proper_names import find_names
from generator.mining.words import is_ordinary
from generator.records import CLASS_OF_ROLE, PEOPLE_CLASSES, Film, Pair, Person, Span

Parser = Callable[[Sequence[str]], list[tuple[Token, ...]]]

_PRONOUN = re.compile(r"he|she|him|her|his|himself|herself", re.I)
_GROUP = re.compile(
    r".*(?:[^s]s|cast|casting|chemistry|crew|team|they|them|their|people|one|body|both|all)", re.I
)
_THE_JOB = {
    "PDR": re.compile(r"(?:writer\W)?(?:direct(?:or|ion|ing|ed|s)?|film\W?maker)|directorial \w+|", re.I),
    "PSC": re.compile(r"(?:screen|script)? ?writer", re.I),
    "PPR": re.compile(r"producer", re.I),
    "PMS": re.compile(r"composer", re.I),
}
_OTHER_JOB = re.compile(
    r"(?:art|casting|music|musical|assistant|unit|action|other|another|better|any) $", re.I
)
_PRONOUN_REACH = 2  # sentences


@dataclass(frozen=True, slots=True)
class _Named:
    """Words that name someone: a credited person, one whom the credits lack, or one who cannot be told."""

    person: str | None = None
    mention: Span | None = None


def name_pairs(
    film: Film, text: str, sentences: Sequence[Span], pairs: Sequence[Pair], parser: Parser | None
) -> list[Pair]:
    """The pairs with `person` or `mention` set. On the way in, `mention` is where the encoder pointed."""
    review = _Review(film, text, sentences)
    found = {pair: review.without_parse(pair) for pair in pairs if pair.feature_class in PEOPLE_CLASSES}
    open_pairs = [pair for pair, named in found.items() if not named and review.needs_parse(pair)]
    if parser and open_pairs:
        indexes = sorted({pair.sentence for pair in open_pairs})
        trees = dict(zip(indexes, parser([text[slice(*sentences[i])] for i in indexes]), strict=True))
        found.update({pair: review.from_parse(pair, trees[pair.sentence]) for pair in open_pairs})
    named_pairs = []
    for pair in pairs:
        named = found.get(pair) or review.only_holder_of_job(pair) or _Named()
        named_pairs.append(replace(pair, person=named.person, mention=named.mention))
    return named_pairs


class _Review:
    def __init__(self, film: Film, text: str, sentences: Sequence[Span]) -> None:
        self.film, self.text, self.sentences = film, text, sentences
        self._mentions: dict[int, list[Mention]] = {}

    def without_parse(self, pair: Pair) -> _Named | None:
        feature = self._feature(pair)
        if feature and (named := self._name_at(feature, pair, in_lower_case=True)):
            return named
        if self._is_group(pair):
            return None
        if pair.mention and (named := self._name_at(pair.mention, pair, in_lower_case=True)):
            return named
        return self._antecedent(feature, pair) if feature else None

    def needs_parse(self, pair: Pair) -> bool:
        """Only where a parse could name someone, since it costs more than all the rest."""
        start, end = self.sentences[pair.sentence]
        if pair.set_aside or self._is_group(pair) or _PRONOUN.fullmatch(self._words(pair)):
            return False
        if self.only_holder_of_job(pair) and not find_names(self.text, start, end):
            return False
        mentions = self._mentions_in(pair.sentence)
        has_credit = any(m.people and not m.doubtful for m in mentions)
        return (
            has_credit or bool(find_names(self.text, start, end)) or " his " in self.text[start:end].lower()
        )

    def from_parse(self, pair: Pair, tokens: Sequence[Token]) -> _Named | None:
        origin = self.sentences[pair.sentence][0]
        for start, end in owners(tokens, (pair.feature or pair.opinion)[1] - 1):
            owner = origin + start, origin + end
            if named := self._name_at(owner, pair, in_lower_case=False) or self._antecedent(owner, pair):
                return named
        return None

    def only_holder_of_job(self, pair: Pair) -> _Named | None:
        """ "The director", where the film has one."""
        job = _THE_JOB.get(pair.feature_class)
        start = (self._feature(pair) or (0, 0))[0]
        if not job or not job.fullmatch(self._words(pair)) or pair.set_aside == "other":
            return None
        if _OTHER_JOB.search(self.text[max(0, start - 12) : start]):
            return None
        names = _names(self.film.people, pair.feature_class)
        return _Named(names[0]) if len(names) == 1 else None

    def _feature(self, pair: Pair) -> Span | None:
        origin = self.sentences[pair.sentence][0]
        return (origin + pair.feature[0], origin + pair.feature[1]) if pair.feature else None

    def _words(self, pair: Pair) -> str:
        return self.text[slice(*(self._feature(pair) or (0, 0)))]

    def _is_group(self, pair: Pair) -> bool:
        words = self._words(pair)
        return bool(_GROUP.fullmatch(words)) and not _PRONOUN.fullmatch(words)

    def _mentions_in(self, sentence: int) -> list[Mention]:
        if sentence not in self._mentions:
            self._mentions[sentence] = cast_of(self.film).find(
                self.text, self.sentences[sentence], doubtful=True
            )
        return self._mentions[sentence]

    @cached_property
    def _named_in_full(self) -> set[str]:
        """Those whom this review names beyond doubt, which settles its "Coppola"."""
        mentions = (m for index in range(len(self.sentences)) for m in self._mentions_in(index))
        return {m.people[0].name for m in mentions if len(_names(m.people)) == 1 and not m.doubtful}

    def _name_at(self, span: Span, pair: Pair, in_lower_case: bool) -> _Named | None:
        """Whom the last word of a span names, if it is a name."""
        last = span[1] - 1
        index = next(i for i, (_, end) in enumerate(self.sentences) if last < end)
        for mention in self._mentions_in(index):
            if mention.span[0] <= last < mention.span[1] and (mention.people or mention.players):
                words = self.text[slice(*mention.span)]
                # "The girl" is a credit in many films, but not what reviewers call anyone by.
                if not mention.doubtful or (in_lower_case and (mention.people or words[0].isupper())):
                    return _Named(self._credit(mention, pair.feature_class))
        for name in find_names(self.text, *self.sentences[index]):
            if name[0] <= last < name[1]:
                return _Named(mention=name)
        if in_lower_case and not any(map(is_ordinary, self.text[slice(*span)].split()[-1:])):
            return _Named(mention=span) if self.text[slice(*span)].islower() else None
        return None

    def _credit(self, mention: Mention, feature_class: str) -> str | None:
        """The one person whom a mention can mean in this role."""
        names = _names(mention.people, feature_class)
        if feature_class == "PAC" and (not names or " " not in self.text[slice(*mention.span)]):
            names = _names([*(p for p in mention.people if p.name in names), *mention.players])
        names = names or _names(mention.people)  # credits often lack someone's second job
        if len(names) > 1:
            names = [name for name in names if name in self._named_in_full]
        return names[0] if len(names) == 1 else None

    def _antecedent(self, span: Span, pair: Pair) -> _Named | None:
        """For "he" or "she", the person of this role who was named last, if nobody else was with them."""
        if not _PRONOUN.fullmatch(self.text[slice(*span)]):
            return None
        for index in range(pair.sentence, max(-1, pair.sentence - _PRONOUN_REACH - 1), -1):
            start, end = self.sentences[index]
            mentions = [m for m in self._mentions_in(index) if m.span[1] <= span[0] and not m.doubtful]
            credited = {
                self._credit(m, pair.feature_class) for m in mentions if _names(m.people, pair.feature_class)
            }
            others = [
                name
                for name in find_names(self.text, start, min(end, span[0]))
                if not any(m.span[0] < name[1] and name[0] < m.span[1] for m in mentions)
            ]
            if credited:
                return _Named(credited.pop() if len(credited) == 1 else None)
            if others or any(m.people for m in mentions):
                return _Named(mention=others[0] if len(others) == 1 else None)
        return None


def _names(people: Iterable[Person], feature_class: str | None = None) -> list[str]:
    return list(dict.fromkeys(p.name for p in people if feature_class in (None, CLASS_OF_ROLE[p.role])))
