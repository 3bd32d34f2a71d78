"""Compose a film's summary from its counts. It quotes nobody, so it spoils nothing."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.summary.overview import stand_out
from generator.summary.reason_topics import ReasonTopic
from generator.summary.reason_wording import wording_of
from generator.summary.tally import Tally
from generator.summary.topics import NAMES, Topic
from generator.summary.why import EVEN_SHARE, Points
from generator.vocabulary import Polarity

_SOME, _FEW = "some", "a few"
_SHARES = (
    (0.9, "nearly all"),
    (0.5, "most"),
    (0.44, "nearly half"),
    (0.25, "many"),
    (0.1, _SOME),
    (0, _FEW),
)
"""Each word takes more than its share."""
_NUMBERS = (
    *("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
"""With so few reviews, a summary gives numbers in place of shares."""
_MOST_SENTENCES = _MOST_IN_A_SENTENCE = 3
_VERBS = ("find", "say", "praise", "fault", "single out", "cite")
_SYNONYMS = {"find": ("call", "consider"), "praise": ("admire",), "fault": ("criticise",), "say": ("feel",)}
"""For a verb that the summary has used. One calls a film a word, and considers it a phrase."""
_FOUND = re.compile(r"(\{\w+\}|the \w+) (.+)")


class Phrase(NamedTuple):
    """A stretch of the summary, and the reason whose list it opens."""

    text: str
    reason: ReasonTopic | None = None


Text = list[Phrase]


class _Said(NamedTuple):
    """A reason in words. What reviews "find" has a `subject`, which two reasons may share."""

    verb: str
    subject: str
    words: str
    topic: ReasonTopic

    @property
    def is_of_the_film(self) -> bool:
        return "{it}" in self.subject + self.words


def compose(points: Points, verdicts: Tally, written: int, classes: Sequence[Topic]) -> tuple[Phrase, ...]:
    """Up to three sentences. `written` counts the reviews that were read for reasons."""
    if not verdicts.total:
        return (Phrase("No reviews have been counted yet."),)
    writer = _Writer(verdicts, written)
    if not points.all:
        sentences = [_stances(verdicts, "review" if written else "rating"), *_by_class(classes, verdicts)]
    elif verdicts.total == 1:
        sentences = writer.lone(points)
    elif written < len(_NUMBERS):
        sentences = writer.few(points)
    else:
        sentences = writer.many(points)
    phrases = [phrase for text in sentences for phrase in (*_capitalised(text), Phrase(". "))]
    return (*phrases[:-1], Phrase("."))


class _Writer:
    """Writes in reading order, since "it" is the film only where nothing else has come between."""

    def __init__(self, verdicts: Tally, written: int) -> None:
        self._verdicts = verdicts
        self._written = written
        self._exact = written < len(_NUMBERS)
        self._film_is_it = False
        self._used: Counter[str] = Counter()

    def lone(self, points: Points) -> list[Text]:
        sides = [self._predicate(self._fitting(each), True) for each in (points.main, points.counter) if each]
        if not points.main:
            return [_stances(self._verdicts), [Phrase("even so, it "), *sides[0]]]
        but = [Phrase(", but "), *sides[1]] if points.counter else []
        return [_stances(self._verdicts), [Phrase("it "), *sides[0], *but]]

    def few(self, points: Points) -> list[Text]:
        """The verdicts take a sentence, which leaves two."""
        main, counter, dispute = points
        if main and counter and dispute:
            stronger = max(topic.reviews for topic in counter) > dispute[0].reviews
            counter, dispute = (counter, ()) if stronger else ((), dispute)
        analysed = (
            f"the {_NUMBERS[self._written]} analysed" if 1 < self._written < self._verdicts.total else ""
        )
        sentences = [_stances(self._verdicts)]
        if _leads(dispute, main):
            sentences.append(self._dispute(analysed or "they", dispute))
            dispute, analysed = (), ""
        if main:
            sentences.append(self._clauses(main, analysed))
        if counter:
            sentences.append(self._countered(counter, "" if main else analysed))
        if dispute:
            sentences.append(self._dispute("the reviews", dispute))
        return sentences

    def many(self, points: Points) -> list[Text]:
        main, counter, dispute = points
        these = "these {:,} reviews" if self._written >= self._verdicts.total else "the {:,} reviews analysed"
        these = these.format(self._written)
        divided = self._verdicts.verdict == "divided"
        sentences = []
        if _leads(dispute, main):
            sentences.append(self._dispute(these, dispute))
            dispute, these = (), ""
        elif not main:
            sentences.append(_stances(self._verdicts))
        if main:
            opening = [Phrase(f"{these} are divided: ")] if these and divided else []
            sentences.append([*opening, *self._clauses(main, "" if divided else these)])
        rest = [
            each for each in main if each not in self._fitting(main) and self._amount(each.reviews) != _FEW
        ]
        room = _MOST_SENTENCES - bool(counter) - bool(dispute)
        if not all(topic.person for topic in rest) and len(sentences) < room:
            sentences.append(self._clauses(rest, also=True))
            rest = [topic for topic in rest if topic.person and topic not in self._fitting(rest)]
        if rest and len(sentences) < room:
            sentences.append([Phrase("among the cast, "), *self._clauses(rest)])
        if counter:
            sentences.append(self._countered(counter))
        if dispute:
            sentences.append(self._dispute("the reviews", dispute))
        return sentences if len(sentences) > 1 else [*sentences, _stances(self._verdicts)]

    def _countered(self, counter: Sequence[ReasonTopic], of: str = "") -> Text:
        """The other side, with a turn that suits how strong it is."""
        amount = self._amount(max(topic.reviews for topic in counter))
        if self._verdicts.vote == Polarity.NEU or self._verdicts.is_contested(EVEN_SHARE):
            turn = "on the other side, "
        elif counter[0].side == Polarity.PRO:
            turn = "in its favour, "
        elif amount == _FEW:
            return [Phrase(f"{_FEW}, though, "), *self._predicate(counter, False)]
        else:
            turn = "even so, " if self._exact or amount == _SOME else "yet "
        return [Phrase(turn), *self._clauses(counter, of)]

    def _subject(self, topic: ReasonTopic) -> tuple[str, tuple[str, ...]]:
        # "Two find it funny and moving" says that they are the same two.
        return self._amount(topic.reviews), tuple(sorted(topic.review_ids)) if self._exact else ()

    def _ranked(self, topics: Sequence[ReasonTopic]) -> list[ReasonTopic]:
        """By the word for their number, and under one word as they came."""
        subjects = [self._subject(each) for each in sorted(topics, key=lambda topic: -topic.reviews)]
        return sorted(topics, key=lambda topic: subjects.index(self._subject(topic)))

    def _fitting(self, topics: Sequence[ReasonTopic]) -> list[ReasonTopic]:
        """The first few, as many as make a sentence with two verbs. More would be a chain of "and"."""
        ranked = self._ranked(topics)[:_MOST_IN_A_SENTENCE]
        verbs = {(self._subject(each), _said(each).verb) for each in ranked}
        one_each = len({subject for subject, *_ in verbs}) == len(ranked)
        return ranked if len(verbs) <= 2 or one_each else ranked[:2]

    def _clauses(self, topics: Sequence[ReasonTopic], of: str = "", also: bool = False) -> Text:
        """Such as "most of these reviews find the film funny, and many praise the music"."""
        clauses: list[Text] = []
        previous, verbs_before = "", set[str]()
        groups = [(key[0], list(group)) for key, group in groupby(self._fitting(topics), self._subject)]
        for amount, group in groups:
            subject = "another" if amount == previous == "one" else amount
            tail = "" if clauses else f" of {of}" if of else " also" * also
            verbs = {_said(topic).verb for topic in group}
            # "Most praise the action, and many the music". A third clause would lose the thread.
            understood = (
                verbs == verbs_before and len(groups) == 2 and len(verbs) == 1 and "find" not in verbs
            )
            predicate = self._predicate(group, amount == "one", understood)
            clauses.append([Phrase(f"{subject}{tail} "), *predicate])
            previous, verbs_before = subject, verbs
        return _listed(clauses, comma=True)

    def _amount(self, reviews: int) -> str:
        if reviews == self._written > 1:
            return "both" if reviews == 2 else "all"
        if self._exact:
            return _NUMBERS[reviews]
        if 2 * reviews == self._written:
            return "half"
        return next(word for share, word in _SHARES if reviews > share * self._written)

    def _predicate(self, topics: Sequence[ReasonTopic], singular: bool, understood: bool = False) -> Text:
        """Such as "find the film funny, and praise the music". An `understood` verb is left out."""
        said = sorted(map(_said, topics), key=_order)
        # A verb that speaks only of the film goes first, while "it" is clear.
        straying = {each.verb for each in said if not each.is_of_the_film}
        said.sort(key=lambda each: each.verb in straying)
        # "Find it funny and the cast convincing" reads well, but not with a second word for either.
        subjects = [each.subject for each in said if each.verb == "find"]
        apart = len(set(subjects)) < len(subjects)
        parts = []
        for (verb, _), run in groupby(said, lambda each: (each.verb, each.subject if apart else "")):
            group = list(run)
            objects = [
                self._object(each, bool(place and apart and each.subject)) for place, each in enumerate(group)
            ]
            words = "" if understood else self._fresh(verb, group, singular)
            parts.append([Phrase(words), *_listed(objects)])
        return _listed(parts, comma=len(said) > len(parts) or said[0].verb == "say")

    def _fresh(self, verb: str, said: Sequence[_Said], singular: bool) -> str:
        """The verb, or a word for it that the summary has used less."""
        phrase = any(" " in each.words for each in said)
        choices = [each for each in (verb, *_SYNONYMS.get(verb, ())) if not (phrase and each == "call")]
        chosen = min(choices, key=self._used.__getitem__)
        self._used[chosen] += 1
        first, *rest = chosen.partition(" ")
        return f"{first}{'s' * singular}{''.join(rest)} "

    def _object(self, said: _Said, same_subject: bool) -> Text:
        if same_subject:
            return [Phrase(said.words, said.topic)]
        before, film, linked = f"{said.subject} {said.words}".lstrip().rpartition("{it} ")
        if film:
            before += "it " if self._film_is_it else "the film "
        elif linked.startswith("that "):
            before, linked = "that ", linked.removeprefix("that ")
        self._film_is_it = bool(film)
        return [Phrase(before), Phrase(linked, said.topic)]

    def _dispute(self, subject: str, two: Sequence[ReasonTopic]) -> Text:
        matter = next(filter(None, (wording_of(topic.reason).dispute for topic in two)))
        question = matter.startswith("whether")
        if question and not self._film_is_it:
            matter = matter.replace("whether it ", "whether the film ")
        self._film_is_it = False
        verbs = ("say yes", "say no") if question else ("praise", "fault")
        sides = []
        for topic in two:
            number = _NUMBERS[topic.reviews] if self._exact or two[0].reviews < 10 else f"{topic.reviews:,}"
            sides.append([Phrase(f"{number} {verbs[topic.side == Polarity.CON]}", topic)])
        return [Phrase(f"{subject} disagree on {matter}{': ' if question else ', which '}"), *_listed(sides)]


def _leads(dispute: Sequence[ReasonTopic], main: Sequence[ReasonTopic]) -> bool:
    return bool(dispute) and all(dispute[0].reviews > topic.reviews for topic in main)


def _said(topic: ReasonTopic) -> _Said:
    wording = wording_of(topic.reason)
    verb, words = (
        (wording.person_verb, wording.person_words) if topic.person else (wording.verb, wording.words)
    )
    found = _FOUND.match(words) if verb == "find" else None
    subject, rest = found.groups() if found else ("", words)
    return _Said(verb, subject.replace("{name}", topic.person), rest.replace("{name}", topic.person), topic)


def _order(said: _Said) -> tuple[int, bool, str, int]:
    """What is said of the film itself comes first, while "it" is clear, and a short phrase before a long."""
    return (
        _VERBS.index(said.verb),
        not said.is_of_the_film,
        said.subject,
        said.words.count(" "),
    )


def _stances(verdicts: Tally, noun: str = "review") -> Text:
    """Every verdict by its number: "of these five reviews, three are favourable and two are not"."""
    against = "not" if verdicts.pro and not verdicts.neu else "unfavourable"
    counts = ((verdicts.pro, "favourable"), (verdicts.neu, "lukewarm"), (verdicts.con, against))
    said = [(number, f"{'is' if number == 1 else 'are'} {word}") for number, word in counts if number]
    total = _number(verdicts.total, verdicts.total)
    if len(said) == 1:
        everyone = {1: f"the one {noun}", 2: f"both {noun}s"}.get(verdicts.total, f"all {total} {noun}s")
        return [Phrase(f"{everyone} {said[0][1]}")]
    each = ([Phrase(f"{_number(number, verdicts.total)} {words}")] for number, words in said)
    return [Phrase(f"of these {total} {noun}s, "), *_listed(each)]


def _by_class(classes: Sequence[Topic], verdicts: Tally) -> list[Text]:
    """Without reasons, as with the paper's methods, a summary names the classes that stand out."""
    lone = verdicts.total == 1
    remarks = []
    for side, verb in ((Polarity.PRO, "praise"), (Polarity.CON, "fault")):
        topics = stand_out(classes, side, verdicts)[:2]
        if names := [NAMES[topic.feature_class].phrase for topic in topics if topic.feature_class]:
            remarks.append(f"{verb}{'s' * lone} {' and '.join(names)}")
    return [[Phrase(f"{'it' if lone else 'on balance they'} {', and '.join(remarks)}")]] if remarks else []


def _number(number: int, among: int) -> str:
    return _NUMBERS[number] if among < len(_NUMBERS) else f"{number:,}"


def _listed(items: Iterable[Text], comma: bool = False) -> Text:
    """Such as "a, b and c", or with `comma` "a, b, and c"."""
    *before, last = [*items] or [[]]
    text = [phrase for item in before for phrase in (*item, Phrase(", "))]
    return [*text[:-1], Phrase(", and " if comma else " and "), *last] if before else last


def _capitalised(text: Text) -> Text:
    first, *rest = (phrase for phrase in text if phrase.text)
    return [first._replace(text=first.text[0].upper() + first.text[1:]), *rest]
