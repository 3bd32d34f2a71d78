"""List whom a pair about a person may mean, and by which leads. Whoever cannot fit is left out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from generator.people.cast import Mention
from generator.people.known_names import agree, is_person_noun, is_pronoun, pronoun_of_words
from generator.people.occupations import names_a_job
from generator.people.proper_names import BEFORE_A_CHARACTER
from generator.people.review_names import ReviewNames, Someone, holders
from generator.records import Pair
from generator.text.words import is_ordinary
from generator.vocabulary import FeatureClass

_GROUP = re.compile(
    r".*(?:[^s]s|cast|casting|chemistry|crew|team|they|them|their|people|one|body|else|rest|both|all)", re.I
)
_POSSESSOR = re.compile(r"(?:\b(?:his|her)|['’]s|s['’]) (?:[\w-]+ )?$", re.I)
_PRONOUN_REACH = 3  # sentences


class Lead(StrEnum):
    """What suggests that a pair means someone."""

    NAMED = "named"
    """The feature is their name, or their character's."""
    TIED = "tied"
    """The encoder points at their name, or "as" gives their character."""
    LATEST = "latest"
    """Theirs is the latest name that fits a pronoun."""
    JOB = "job"
    """The feature names a job that only they hold."""


@dataclass(frozen=True, slots=True)
class Candidate:
    someone: Someone
    leads: frozenset[Lead]
    name: Mention | None = None
    """The words that name them, if any do."""


class Search:
    """The search for one pair's candidates. `pair.mention` is where the encoder pointed."""

    def __init__(self, names: ReviewNames, pair: Pair) -> None:
        self._names, self._pair = names, pair
        self._origin = names.sentences[pair.sentence][0]
        self._feature = names.feature_of(pair)
        self._end = self._origin + (pair.feature or pair.opinion)[1]
        self._words = names.words(self._feature)
        self._last_word = self._words.rpartition(" ")[2]
        possessor = self._feature and _POSSESSOR.search(names.text, self._origin, self._feature[0])
        self._pronoun = pronoun_of_words(f"{possessor[0]} {self._words}" if possessor else self._words)
        self._names_a_job = names_a_job(pair, names.sentence_of(pair))
        self._name = self._name_in_feature()

    def candidates(self) -> list[Candidate]:
        if self._is_a_relation() or (self._is_group() and not self._name):
            return []
        if self._name:
            someone = self._names.meant_by(self._name, self._pair.feature_class)
            return [Candidate(someone, frozenset({Lead.NAMED}), self._name)] if someone else []
        players = self._players()
        found: dict[str, Candidate] = {}
        for lead, someone, name in self._leads(players):
            if self._fits(someone) and (not players or someone.person in players):
                key = someone.person or self._names.words(someone.mention).split()[-1]
                known = found.setdefault(key, Candidate(someone, frozenset(), name))
                found[key] = replace(known, leads=known.leads | {lead})
        return list(found.values())

    def _leads(self, players: list[str]) -> Iterator[tuple[Lead, Someone, Mention | None]]:
        names, job = self._names, self._pair.feature_class
        pointed = names.at(self._pair.mention) if self._pair.mention else []
        for lead, found in ((Lead.TIED, pointed), (Lead.LATEST, self._latest())):
            if found and (someone := names.meant_by(found[0], job)):
                yield lead, someone, found[0]
        if len(players) == 1:
            yield Lead.TIED, Someone(players[0]), None
        if self._names_a_job and len(job_holders := holders(names.film.people, job)) == 1:
            yield Lead.JOB, Someone(job_holders[0]), None

    def _name_in_feature(self) -> Mention | None:
        if not self._feature or is_pronoun(self._words) or self._names_a_job:
            return None
        for name in self._names.at(self._feature):
            # "The girl" is a credit in many films, but not what reviewers call anyone by.
            capitalised = self._names.words(name.span).split()[-1][0].isupper()
            if not name.doubtful or capitalised or (name.people and name.span[1] >= self._end):
                return name
        # "Stone" at the start of a sentence, or "solberg": the film's other reviews may know them.
        unusual = self._words.islower() and not is_ordinary(self._last_word)
        titled = self._words.istitle() and not self._pronoun
        return Mention(self._feature, doubtful=True) if titled or unusual else None

    def _is_group(self) -> bool:
        return bool(_GROUP.fullmatch(self._words)) and not self._pronoun

    def _is_a_relation(self) -> bool:
        """Whether the feature is someone else, as in "his wife" and "Reed's co-star"."""
        before = self._end - len(self._last_word)
        return is_person_noun(self._last_word) and bool(
            _POSSESSOR.search(self._names.text, self._origin, before)
        )

    def _players(self) -> list[str]:
        """Who alone can be meant in "He is magnetic as Crane": those who play the character."""
        after = (name for name in self._names.in_sentence(self._pair.sentence) if name.span[0] >= self._end)
        name = next((name for name in after if not name.doubtful), None)
        if self._pair.feature_class != FeatureClass.ACTING or not name:
            return []
        played = BEFORE_A_CHARACTER.search(self._names.text, self._end, name.span[0])
        return holders(name.players) if played else []

    def _latest(self) -> list[Mention]:
        """The name that fits a pronoun in the nearest sentence that has any, unless it has several."""
        names, last = self._names, self._pair.sentence
        # Where the credits hold nobody in this job, a name that they lack is as likely as one that they have.
        open_job = not holders(names.film.people, self._pair.feature_class)
        for index in range(last, max(-1, last - _PRONOUN_REACH - 1), -1) if self._pronoun else ():
            fitting = {
                someone: name
                for name in names.in_sentence(index)
                if name.span[1] <= self._end and not name.doubtful and (name.people or open_job)
                if (someone := names.meant_by(name, self._pair.feature_class)) and self._fits(someone)
            }
            if fitting:
                return list(fitting.values()) if len(fitting) == 1 else []
        return []

    def _fits(self, someone: Someone) -> bool:
        return agree(self._pronoun, self._names.pronoun_of(someone))
