"""Compose a film's summary from its counts. It quotes nobody, so it spoils nothing."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.summary.overview import stand_out
from generator.summary.reason_topics import ReasonTopic
from generator.summary.reason_wording import wording_of
from generator.summary.tally import Tally
from generator.summary.topics import NAMES, Topic
from generator.summary.why import Points
from generator.vocabulary import Polarity

_SHARES = ((0.9, "nearly all"), (0.5, "most"), (0.25, "many"), (0.1, "some"), (0, "a few"))
"""Each word takes more than its share."""
_NUMBERS = (
    *("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
"""With so few reviews, a summary gives numbers in place of shares."""
_VERBS = ("find", "say", "praise", "fault", "single out", "cite")


class Phrase(NamedTuple):
    """A stretch of the summary, and the reason whose list it opens."""

    text: str
    reason: ReasonTopic | None = None


Text = list[Phrase]


def compose(points: Points, verdicts: Tally, written: int, classes: Sequence[Topic]) -> tuple[Phrase, ...]:
    """Up to three sentences. `written` counts the reviews that were read for reasons."""
    if not verdicts.total:
        return (Phrase("No reviews have been counted yet."),)
    writer = _Writer(written)
    if verdicts.total == 1:
        sentences = [writer.lone(points, verdicts, classes)]
    elif not points.all:
        sentences = [writer.stances(verdicts), *_by_class(classes, verdicts)]
    elif written < len(_NUMBERS):
        sentences = writer.few(points, verdicts)
    else:
        sentences = writer.many(points, verdicts)
    phrases = [phrase for text in sentences for phrase in (*_capitalised(text), Phrase(". "))]
    return (*phrases[:-1], Phrase("."))


class _Writer:
    """Writes in reading order, since "it" is the film only where nothing else has come between."""

    def __init__(self, written: int) -> None:
        self._written = written
        self._film_is_it = False

    def lone(self, points: Points, verdicts: Tally, classes: Sequence[Topic]) -> Text:
        stance = {Polarity.PRO: "likes", Polarity.CON: "dislikes", Polarity.NEU: "is lukewarm about"}
        self._film_is_it = True
        text = [Phrase(f"The one review {stance[verdicts.vote]} the film")]
        if not points.all:
            return text + [Phrase(f"; it {each}") for each in _class_remarks(classes, verdicts)]
        main, counter = (self._predicate(topics, singular=True) for topics in (points.main, points.counter))
        if not main:
            return [*text, Phrase(", though it "), *counter]
        return [*text, Phrase(". It "), *main, *([Phrase(", but "), *counter] if counter else [])]

    def stances(self, verdicts: Tally) -> Text:
        """Every verdict, by its number: "Of these five reviews, three like the film and two do not"."""
        self._film_is_it = True
        against = ("does not", "do not") if verdicts.pro else ("dislikes the film", "dislike the film")
        about = " about the film" if verdicts.neu == verdicts.total else ""
        wordings = (
            ("likes the film", "like the film"),
            against,
            (f"is lukewarm{about}", f"are lukewarm{about}"),
        )
        said = [(n, one if n == 1 else many) for n, (one, many) in zip(verdicts, wordings, strict=True) if n]
        total = _number(verdicts.total, verdicts.total)
        if len(said) == 1:
            return [Phrase(f"{'both' if verdicts.total == 2 else f'all {total}'} reviews {said[0][1]}")]
        each = ([Phrase(f"{_number(n, verdicts.total)} {words}")] for n, words in said)
        return [Phrase(f"of these {total} reviews, "), *_listed(each)]

    def few(self, points: Points, verdicts: Tally) -> list[Text]:
        sentences = [self.stances(verdicts)]
        unread = (
            f"of the {_NUMBERS[self._written]} with text in English, "
            if self._written < verdicts.total
            else ""
        )
        # The verdicts take a sentence, which leaves two.
        main, counter = points.main[:3], points.counter[:2]
        if main and counter and points.dispute:
            sentences.append([*self._clauses(main[:2]), Phrase(", but "), *self._clauses(counter[:1])])
        elif main:
            sentences.append(self._clauses(main))
        if counter and not (main and points.dispute):
            sentences.append([Phrase(_turn(verdicts)), *self._clauses(counter)])
        if points.dispute:
            sentences.append(self._dispute("they", points.dispute))
        if unread:
            sentences[1].insert(0, Phrase(unread))
        return sentences

    def many(self, points: Points, verdicts: Tally) -> list[Text]:
        these = f"these {self._written:,} {'written ' if self._written < verdicts.total else ''}reviews"
        main, counter, dispute = points
        sentences = []
        if dispute and (not main or dispute[0].reviews > max(topic.reviews for topic in main)):
            sentences.append(self._dispute(these, dispute))
            dispute, these = (), ""
        elif not main or verdicts.verdict == "divided":
            opening = {"divided": "are divided", "middling": "are lukewarm"}.get(verdicts.verdict)
            sentences.append([Phrase(f"{these} {opening}")] if opening else self.stances(verdicts))
            these = ""
        if main and not (counter or dispute or sentences) and len(main) > 2:
            ranked = sorted(main, key=lambda topic: -topic.reviews)
            return [self._clauses(ranked[:2], these), self._clauses(ranked[2:])]
        if main:
            sentences.append(self._clauses(main, these))
        if counter:
            sentences.append([Phrase(_turn(verdicts)), *self._clauses(counter)])
        if dispute:
            sentences.append(self._dispute("they", dispute))
        if len(sentences) > 3:
            sentences[:2] = [[*sentences[0], Phrase(": "), *sentences[1]]]
        if len(sentences) == 1:
            sentences.append(self.stances(verdicts))
        return sentences

    def _clauses(self, topics: Sequence[ReasonTopic], of: str = "") -> Text:
        """ "Most of these reviews find the film funny, and many praise the music"."""
        exact = self._written < len(_NUMBERS)

        def subject(topic: ReasonTopic) -> tuple[str, frozenset[str]]:
            # "Two find it funny and moving" says that they are the same two.
            return self._amount(topic.reviews), topic.review_ids if exact else frozenset()

        clauses: list[Text] = []
        ranked = sorted(topics, key=lambda topic: (-topic.reviews, sorted(subject(topic)[1])))
        for (amount, _), group in groupby(ranked, subject):
            whose = f" of {of}" if of and not clauses else ""
            predicate = self._predicate(list(group), singular=amount == "one")
            clauses.append([Phrase(f"{amount}{whose} "), *predicate])
        return _listed(clauses, comma=True)

    def _amount(self, reviews: int) -> str:
        if reviews == self._written > 1:
            return "both" if reviews == 2 else "all"
        if self._written < len(_NUMBERS):
            return _NUMBERS[reviews]
        return next(word for share, word in _SHARES if reviews > share * self._written)

    def _predicate(self, topics: Sequence[ReasonTopic], singular: bool) -> Text:
        """ "find the film funny and moving, and praise the music"."""
        said = sorted(((*_words(topic), topic) for topic in topics), key=_order)
        parts = []
        for (verb, _), group in groupby(said, lambda each: (each[0], each[1].startswith("{it} "))):
            objects: list[Text] = []
            for _, words, topic in group:
                shared = bool(objects) and words.startswith("{it} ")
                objects.append(self._object(words.removeprefix("{it} ") if shared else words, topic, shared))
            first, *rest = verb.partition(" ")
            parts.append([Phrase(f"{first}{'s' * singular}{''.join(rest)} "), *_listed(objects)])
        return _listed(parts, comma=len(said) > len(parts))

    def _object(self, words: str, topic: ReasonTopic, shared: bool) -> Text:
        before, film, after = words.rpartition("{it} ")
        if film:
            before += "it " if self._film_is_it else "the film "
        elif after.startswith("that "):
            before, after = "that ", after.removeprefix("that ")
        self._film_is_it = bool(film) or shared
        return [Phrase(before), Phrase(after, topic)]

    def _dispute(self, subject: str, two: Sequence[ReasonTopic]) -> Text:
        matter = next(filter(None, (wording_of(topic.reason).dispute for topic in two)))
        question = matter.startswith("whether")
        if question and not self._film_is_it:
            matter = matter.replace("whether it ", "whether the film ")
        self._film_is_it = False
        verbs = ("say{} yes", "say{} no") if question else ("praise{} it", "fault{} it")
        sides = []
        for topic in two:
            verb = verbs[topic.side == Polarity.CON].format("s" * (topic.reviews == 1))
            verb = verb if question else verb.removesuffix(" it")
            sides.append([Phrase(f"{_number(topic.reviews, self._written)} {verb}", topic)])
        return [Phrase(f"{subject} disagree on {matter}{': ' if question else ', which '}"), *_listed(sides)]


def _words(topic: ReasonTopic) -> tuple[str, str]:
    wording = wording_of(topic.reason)
    if topic.person:
        return wording.person_verb, wording.person_words.replace("{name}", topic.person)
    return wording.verb, wording.words


def _order(said: tuple[str, str, ReasonTopic]) -> tuple[bool, int, bool]:
    """What is said of the film itself comes first, while "it" is clear."""
    verb, words, _ = said
    return "{it}" not in words, _VERBS.index(verb), not words.startswith("{it}")


def _turn(verdicts: Tally) -> str:
    return (
        "on the other side, " if verdicts.is_contested(0.35) or verdicts.vote == Polarity.NEU else "even so, "
    )


def _by_class(classes: Sequence[Topic], verdicts: Tally) -> Iterator[Text]:
    """Without reasons, as with the paper's methods, a summary names the classes that stand out."""
    for remark in _class_remarks(classes, verdicts):
        yield [Phrase(f"those that take a side mostly {remark}")]


def _class_remarks(classes: Sequence[Topic], verdicts: Tally) -> list[str]:
    remarks = []
    for side, verb in ((Polarity.PRO, "praise"), (Polarity.CON, "fault")):
        topics = stand_out(classes, side, verdicts)[:2]
        if names := [NAMES[topic.feature_class].phrase for topic in topics if topic.feature_class]:
            remarks.append(f"{verb}{'s' * (verdicts.total == 1)} {' and '.join(names)}")
    return [", and ".join(remarks)] if remarks else []


def _number(number: int, among: int) -> str:
    return _NUMBERS[number] if among < len(_NUMBERS) else f"{number:,}"


def _listed(items: Iterable[Text], comma: bool = False) -> Text:
    """ "a, b and c", or with `comma` "a, b, and c"."""
    *before, last = [*items] or [[]]
    text = [phrase for item in before for phrase in (*item, Phrase(", "))]
    return [*text[:-1], Phrase(", and " if comma else " and "), *last] if before else last


def _capitalised(text: Text) -> Text:
    first, *rest = (phrase for phrase in text if phrase.text)
    return [first._replace(text=first.text[0].upper() + first.text[1:]), *rest]
