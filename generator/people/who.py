"""Tell who is meant by each pair about a person. In doubt, nobody is named."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from generator.people.cast import Mention, cast_of
from generator.people.occupations import PRONOUN, holder_of_job, names_a_job
from generator.people.owners import owners
from generator.people.proper_names import find_names
from generator.records import Film, Pair, Person, Span, overlap
from generator.text.parse import Token
from generator.text.words import fits_pronoun, is_ordinary
from generator.vocabulary import CLASS_OF_ROLE, PEOPLE_CLASSES, FeatureClass

Parser = Callable[[Sequence[str]], list[tuple[Token, ...]]]

_GROUP = re.compile(
    r".*(?:[^s]s|cast|casting|chemistry|crew|team|they|them|their|people|one|body|else|rest|both|all)", re.I
)
_BETWEEN_NAMES = re.compile(r",? (?:and|&|or) |, |/")
_PRONOUN_REACH = 3  # sentences
_SURE_ENOUGH_TO_NAME = 0.6  # from here on, 94% of the tuning set's named evidence is right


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
    split = (each for pair in pairs for each in review.one_name_each(pair))
    pairs = list(
        {(p.sentence, p.feature, p.feature_class, p.polarity, p.set_aside): p for p in split}.values()
    )
    found = {
        pair: review.without_parse(pair) if pair.probability >= _SURE_ENOUGH_TO_NAME else _Named()
        for pair in pairs
        if pair.feature_class in PEOPLE_CLASSES
    }
    open_pairs = [pair for pair, named in found.items() if not named and review.needs_parse(pair)]
    if parser and open_pairs:
        indexes = sorted({pair.sentence for pair in open_pairs})
        trees = dict(zip(indexes, parser([text[slice(*sentences[i])] for i in indexes]), strict=True))
        found.update({pair: review.from_parse(pair, trees[pair.sentence]) for pair in open_pairs})
    named_pairs = []
    for pair in pairs:
        named = found.get(pair) or review.only_holder_of_job(pair) or review.perhaps_a_name(pair)
        named_pairs.append(replace(pair, person=named.person, mention=named.mention))
    return named_pairs


class _Review:
    def __init__(self, film: Film, text: str, sentences: Sequence[Span]) -> None:
        self.film, self.text, self.sentences = film, text, sentences
        self._mentions: dict[int, list[Mention]] = {}

    def one_name_each(self, pair: Pair) -> list[Pair]:
        """ "Hanks and Ryan" as one feature makes two pairs."""
        origin = self.sentences[pair.sentence][0]
        start, end = self._feature(pair) or (0, 0)
        spans = [m.span for m in self._mentions_in(pair.sentence) if m.people and not m.doubtful]
        spans = spans or find_names(self.text, start, end)
        inside = [(a, b) for a, b in spans if start <= a and b <= end]
        listed = all(_BETWEEN_NAMES.fullmatch(self.text, a[1], b[0]) for a, b in pairwise(inside))
        if pair.feature_class not in PEOPLE_CLASSES or len(inside) < 2 or not listed:
            return [pair]
        return [replace(pair, feature=(a - origin, b - origin)) for a, b in inside]

    def without_parse(self, pair: Pair) -> _Named | None:
        feature = self._feature(pair)
        if feature and (named := self._name_at(feature, pair, in_lower_case=True)):
            return named
        if self._is_group(pair):
            return None
        first_word = feature and (feature[0], feature[0] + len(self._words(pair).split()[0]))  # "his eyes"
        return self._pointed_at(pair) or (self._antecedent(first_word, pair) if first_word else None)

    def _pointed_at(self, pair: Pair) -> _Named | None:
        """The encoder's choice, unless the credits or the pronoun speak against it."""
        words = self._words(pair)
        far = pair.mention and not self.sentences[pair.sentence][0] <= pair.mention[0]
        if not pair.mention or (far and words.lower() == "acting"):
            return None
        named = self._name_at(pair.mention, pair, in_lower_case=True)
        if named and named.person and named.person not in _names(self.film.people, pair.feature_class):
            return None
        return named if named and (not PRONOUN.fullmatch(words) or self._fits(named, words)) else None

    def _fits(self, named: _Named, pronoun: str) -> bool:
        return fits_pronoun(named.person or self.text[slice(*(named.mention or (0, 0)))], pronoun)

    def needs_parse(self, pair: Pair) -> bool:
        """Only where a parse could name someone, since it costs more than all the rest."""
        start, end = self.sentences[pair.sentence]
        if pair.set_aside or self._is_group(pair) or PRONOUN.fullmatch(self._words(pair)):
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
        sentence = self.text[slice(*self.sentences[pair.sentence])]
        name = holder_of_job(pair, sentence, _names(self.film.people, pair.feature_class))
        return _Named(name) if name else None

    def perhaps_a_name(self, pair: Pair) -> _Named:
        """ "Stone" at the start of a sentence: only the film's other reviews can tell."""
        words = self._words(pair)
        could_be = (
            pair.feature_class in PEOPLE_CLASSES
            and words.istitle()
            and not names_a_job(pair.feature_class, words)
        )
        return _Named(mention=self._feature(pair) if could_be and not PRONOUN.fullmatch(words) else None)

    def _feature(self, pair: Pair) -> Span | None:
        origin = self.sentences[pair.sentence][0]
        return (origin + pair.feature[0], origin + pair.feature[1]) if pair.feature else None

    def _words(self, pair: Pair) -> str:
        return self.text[slice(*(self._feature(pair) or (0, 0)))]

    def _is_group(self, pair: Pair) -> bool:
        words = self._words(pair)
        return bool(_GROUP.fullmatch(words)) and not PRONOUN.fullmatch(words)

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
                if not mention.doubtful or (
                    in_lower_case and (mention.people or words.split()[-1][0].isupper())
                ):
                    return _Named(self._credit(mention, pair.feature_class))
        for name in find_names(self.text, *self.sentences[index]):
            if name[0] <= last < name[1]:
                return _Named(mention=name)
        if in_lower_case and not any(map(is_ordinary, self.text[slice(*span)].split()[-1:])):
            return _Named(mention=span) if self.text[slice(*span)].islower() else None
        return None

    def _credit(self, mention: Mention, feature_class: FeatureClass) -> str | None:
        """The one person whom a mention can mean in this role."""
        names = _names(mention.people, feature_class)
        if feature_class == FeatureClass.ACTING and (not names or " " not in self.text[slice(*mention.span)]):
            names = _names([*(p for p in mention.people if p.name in names), *mention.players])
        # Credits often lack a whole job, and never say that an actor sings.
        if not names and (
            feature_class == FeatureClass.MUSICIANS or not _names(self.film.people, feature_class)
        ):
            names = _names(mention.people)
        if len(names) > 1:
            names = [name for name in names if name in self._named_in_full]
        return names[0] if len(names) == 1 else None

    def _antecedent(self, span: Span, pair: Pair) -> _Named | None:
        """For "he" or "she", whom the nearest sentence with a fitting name names, if that is one person."""
        pronoun = self.text[slice(*span)]
        if not PRONOUN.fullmatch(pronoun):
            return None
        for index in range(pair.sentence, max(-1, pair.sentence - _PRONOUN_REACH - 1), -1):
            start, end = self.sentences[index]
            mentions = [m for m in self._mentions_in(index) if m.span[1] <= span[0] and not m.doubtful]
            credited = {
                _Named(self._credit(m, pair.feature_class))
                for m in mentions
                if _names(m.people, pair.feature_class)
            }
            others = {
                _Named(mention=name)
                for name in find_names(self.text, start, min(end, span[0]))
                if not any(overlap(m.span, name) for m in mentions)
            }
            for candidates in (credited, others):
                if fitting := [named for named in candidates if self._fits(named, pronoun)]:
                    return fitting[0] if len(fitting) == 1 else _Named()
        return None


def _names(people: Iterable[Person], feature_class: FeatureClass | None = None) -> list[str]:
    return list(dict.fromkeys(p.name for p in people if feature_class in (None, CLASS_OF_ROLE[p.role])))
