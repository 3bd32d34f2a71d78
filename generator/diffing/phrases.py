"""The wording that the first screen and the folds share."""

from generator.diffing.changes import TopicChange
from generator.diffing.markdown import name
from generator.diffing.snapshot import Kind, SentenceState, TopicState
from generator.wording import counted

_LEAN = {"loved": 3, "liked": 2, "good": 2, "disliked": -2, "poor": -2, "panned": -3}
_LONGEST_SUMMARY = 600


def flip(topic: TopicChange) -> str:
    return f"{_verdict(topic.before)} → {_verdict(topic.after)}"


def flip_weight(topic: TopicChange) -> tuple[bool, bool, int, int]:
    """Sorts a changed verdict before a first one, a film's before a topic's, and a wide swing first."""
    before, after = topic.before.verdict, topic.after.verdict
    swing = abs(_LEAN.get(before, 0) - _LEAN.get(after, 0))
    return not (before and after), topic.kind is not Kind.FILM, -swing, -topic.after.votes.total


def review_counts(reason: TopicChange) -> str:
    before, after = reason.before.votes.total, counted(reason.after.votes.total, "review")
    return after if before == reason.after.votes.total else f"{before:,} → {after}"


def topic_on_its_side(topic: TopicChange, sentence: SentenceState) -> str:
    """Such as "Music CON". A reason has only one side."""
    sides = [side for key, side in sentence.judged if key == topic.key and topic.kind is not Kind.REASON]
    return f"{name(topic.after.label)} {' and '.join(sides)}".rstrip()


def summary(text: str) -> str:
    return text and name(text, _LONGEST_SUMMARY)


def _verdict(topic: TopicState) -> str:
    votes = f" ({topic.votes.pro} for, {topic.votes.con} against, {topic.votes.neu} mixed)"
    return (topic.verdict or "no verdict") + (votes if topic.votes.total else "")
