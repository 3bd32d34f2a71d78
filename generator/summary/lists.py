"""Group a topic's sentences by the reasons that they give."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from generator.reasons import Reason
from generator.summary.evidence import Evidence
from generator.summary.topics import Topic
from generator.vocabulary import POLARITIES, Polarity

_LONG_LIST = 8
_LEAST_GROUP = 3


class Group(NamedTuple):
    """Sentences by review id, the folded last. Without a `reason`, they are all that no other group holds."""

    reason: Reason | None
    evidence: tuple[Evidence, ...]

    @property
    def rank(self) -> int:
        """Lower for a larger group, by powers of two, so that it seldom changes."""
        return -len(self.evidence).bit_length() if self.reason else 0


class SideList(NamedTuple):
    """The Pro, Con or neutral sentences of a topic, each in one group."""

    polarity: Polarity
    groups: tuple[Group, ...]
    """In a fixed order, since a group that moved would change many lines. The style sheet sorts them."""
    withheld: int
    """How many more the site may not show."""


def side_lists(topic: Topic, reasons: Mapping[str, Reason]) -> list[SideList]:
    """Empty sides are left out."""
    lists = []
    for polarity in POLARITIES:
        own = [entry for entry in topic.evidence if entry.polarity == polarity]
        own.sort(key=lambda entry: entry.sentence.spoiler)
        shown = [(_reason_given(entry, topic, reasons), entry) for entry in own if entry.sentence.text]
        by_reason: dict[str, list[Evidence]] = defaultdict(list)
        for key, entry in shown if len(shown) >= _LONG_LIST else ():
            by_reason[key].append(entry)
        large = [key for key in sorted(by_reason) if key and len(by_reason[key]) >= _LEAST_GROUP]
        groups = [Group(reasons[key], tuple(by_reason[key])) for key in large]
        if rest := tuple(entry for key, entry in shown if key not in large):
            groups.append(Group(None, rest))
        if own:
            lists.append(SideList(polarity, tuple(groups), len(own) - len(shown)))
    return lists


def _reason_given(entry: Evidence, topic: Topic, reasons: Mapping[str, Reason]) -> str:
    """The id of the surest reason that is about this topic, and not about another part of the sentence."""
    classes = {pair.feature_class for pair in entry.pairs}
    alone = len(entry.pairs) == len(entry.sentence.pairs)
    fitting = []
    for given in entry.sentence.reasons:
        reason = reasons.get(given.reason)
        if reason and reason.side == entry.polarity:
            same = topic.person in given.people if topic.person else reason.feature_class in classes
            if same or alone or any(pair.opinion[0] <= given.focus < pair.opinion[1] for pair in entry.pairs):
                fitting.append((same, given.probability, reason.id))
    return max(fitting)[2] if fitting else ""
