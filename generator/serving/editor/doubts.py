"""The queue: what a film's page shows although the miner is unsure of it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from html.parser import HTMLParser
from urllib.parse import unquote

from rapidfuzz import fuzz, process

from generator.errors import InputError
from generator.serving.drafts import Draft
from generator.serving.editor.requests import OnSentence
from generator.serving.editor.sentences import Target
from generator.serving.editor.views import as_shown, reviews_by_person
from generator.serving.editor.wording import SIDES
from generator.summary.spoilers import FOLDED
from generator.summary.topics import class_label
from generator.text.words import fold

_SENTENCE_LINK = re.compile(r"(reviews/[^/]+\.html)#s(\d+)$")
_LEAST_RISK = 0.25
_PLACE_THAT_HALF_SEE = 12
_SAME_NAME = 88
_RISK_OF_A_TWIN, _RISK_OF_A_STRANGER = 0.8, 0.6

Risk = tuple[float, str]
"""How much doubt there is, from 0 to 1, and of what."""


@dataclass(frozen=True, slots=True)
class Doubt:
    text: str
    """A sentence or a name."""
    why: tuple[str, ...]
    weight: float
    review: str = ""
    """Empty for a person."""
    index: int = 0


def doubts(draft: Draft, page: str) -> list[Doubt]:
    """Of the film whose page this is. The greater the doubt and the nearer the top, the sooner it comes."""
    shown = _Shown()
    shown.feed(page)
    people = reviews_by_person(draft)
    found = []
    for place, each in enumerate(dict.fromkeys([*shown.things, *people])):
        with suppress(InputError):  # The page may be older than the content.
            if isinstance(each, str):
                text, where, risks = (
                    each,
                    ("", 0),
                    list(_of_person(draft, each, people, each in shown.things)),
                )
            else:
                target = Target.of(draft, each)
                text, where, risks = target.text, (each.review, each.index), list(_of_sentence(draft, target))
            if risks := sorted((risk for risk in risks if risk[0] >= _LEAST_RISK), reverse=True):
                weight = risks[0][0] / (1 + place / _PLACE_THAT_HALF_SEE)
                found.append(Doubt(text, tuple(dict.fromkeys(why for _, why in risks)), weight, *where))
    return sorted(found, key=lambda doubt: -doubt.weight)


def _of_sentence(draft: Draft, target: Target) -> Iterator[Risk]:
    """What a correction has settled is in no doubt."""
    counted, index = target.counted, target.index
    mined = counted.mined
    if index not in dict(counted.spoiler_rulings) and not (shown := as_shown(draft, target)).spoiler:
        # At the very edge of being folded, it is a toss-up.
        yield min(1, shown.spoiling / FOLDED / 2), "May give the plot away"
    if index in counted.pinned:
        return
    if mined.quotability:
        yield 1 - 2 * mined.quotability[index], "May be unfit to quote"
    for pair in target.pairs:
        subject = pair.person or class_label(pair.feature_class)
        yield 1 - pair.probability, f"Unsure of {subject}: {SIDES[pair.polarity]}"
    for given in mined.reasons:
        if given.sentence == index:
            yield 1 - given.probability, f"Unsure of “{draft.reasons[given.reason].label}”"


def _of_person(draft: Draft, name: str, people: dict[str, int], is_shown: bool) -> Iterator[Risk]:
    """A second spelling takes sentences from the first, and so matters even if it is itself out of sight."""
    credited = [person.name for person in draft.movie.film.people]
    if name in credited or name not in people:
        return
    others = [*credited, *(other for other in people if people[other] >= people[name] and other != name)]
    if twin := process.extractOne(
        name, others, scorer=fuzz.token_set_ratio, processor=_words, score_cutoff=_SAME_NAME
    ):
        yield _RISK_OF_A_TWIN, f"May be {twin[0]}"
    if is_shown:
        yield _RISK_OF_A_STRANGER / (1 if credited else people[name]), "Not in the credits"


def _words(name: str) -> str:
    return " ".join(map(fold, name.split()))


class _Shown(HTMLParser):
    """The sentences and the people that a page shows outside its folds, in order."""

    def __init__(self) -> None:
        super().__init__()
        self.things: list[OnSentence | str] = []
        self._folds = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._folds += tag == "details"
        attributes = {} if self._folds else dict(attrs)
        if name := attributes.get("data-person"):
            self.things.append(name)
        if link := _SENTENCE_LINK.search(unquote(attributes.get("href") or "")):
            self.things.append(OnSentence(link[1], int(link[2])))

    def handle_endtag(self, tag: str) -> None:
        self._folds -= tag == "details"
