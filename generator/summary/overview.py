"""What a film's reviews are as a body: their sources, their ratings, their years, and one sentence on all."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from generator.summary.review_page import ReviewPage
from generator.summary.tally import LEAST_VOTES, Tally, lower_bound, tally
from generator.summary.topics import NAMES, Topic
from generator.vocabulary import FeatureClass, Polarity

_MOST_PERIODS = 8
_MOST_SOURCES = 3
_MAIN_PARTS = (
    FeatureClass.STORY,
    FeatureClass.CHARACTERS,
    FeatureClass.VISUALS,
    FeatureClass.MUSIC,
    FeatureClass.EFFECTS,
    FeatureClass.ACTING,
    FeatureClass.DIRECTION,
)
_WORTH_SAYING = 0.35
"""The least confidence bound for a part to be named: 4 of 5 is enough, and 6 of 10 is not."""


class Column(NamedTuple):
    """A column of a chart. `height` is a percentage of the tallest."""

    label: str
    votes: Tally
    height: int


def rating_spread(readings: Sequence[ReviewPage]) -> tuple[Column, ...]:
    """The reviews by their rating from 1 to 10, or nothing if few have one."""
    verdicts: dict[int, list[str]] = defaultdict(list)
    for reading in readings:
        if reading.review.rating is not None:
            verdicts[max(1, int(reading.review.rating + 0.5))].append(reading.verdict)
    return _columns({str(rating): verdicts[rating] for rating in range(1, 11)})


def over_the_years(readings: Sequence[ReviewPage]) -> tuple[Column, ...]:
    """The reviews' verdicts by year, or by spans of years; nothing if they share one or few have a date."""
    dated = [(reading.review.date.year, reading.verdict) for reading in readings if reading.review.date]
    years = {year for year, _ in dated}
    if len(years) < 2:
        return ()
    first, last = min(years), max(years)
    step = next(
        step for step in (1, 2, 3, 5, 10, 20, 100, 2000) if last // step - first // step < _MOST_PERIODS
    )
    starts = range(first - first % step, last + 1, step)
    labels = {start // step: _years(max(start, first), min(start + step - 1, last)) for start in starts}
    periods: dict[str, list[str]] = {label: [] for label in labels.values()}
    for year, verdict in dated:
        periods[labels[year // step]].append(verdict)
    return _columns(periods)


def mean_rating(readings: Sequence[ReviewPage]) -> float | None:
    """Out of 10, to one decimal."""
    ratings = [reading.review.rating for reading in readings if reading.review.rating is not None]
    return round(sum(ratings) / len(ratings), 1) if ratings else None


def provenance(readings: Sequence[ReviewPage]) -> str:
    """Where and when, as far as is known: "from IMDb and Letterboxd, 1999–2019"."""
    counts = Counter(reading.review.source for reading in readings)
    ranked = sorted(filter(None, counts), key=lambda source: (-counts[source], source))
    sources = sorted(ranked[:_MOST_SOURCES])
    if sources and len(counts) > len(sources):
        sources.append("elsewhere")
    years = [reading.review.date.year for reading in readings if reading.review.date]
    written = "written in" if len(set(years)) == 1 else "written"
    when = f"{written} {_years(min(years), max(years))}" if years else ""
    return ", ".join(filter(None, [f"from {_listed(sources)}" if sources else "", when]))


def describe(verdicts: Tally, classes: Sequence[Topic]) -> str:
    """One sentence on the film that says what it rests on. It quotes nobody, so it spoils nothing."""
    if not verdicts.total:
        return "No reviews have been counted yet."
    praised, faulted = (
        _phrases(stand_out(classes, side, verdicts)[:2]) for side in (Polarity.PRO, Polarity.CON)
    )
    if verdicts.total == 1:
        stance = {
            Polarity.PRO: "likes the film",
            Polarity.CON: "dislikes the film",
            Polarity.NEU: "is lukewarm",
        }[verdicts.vote]
        return f"This one review {stance}{_remarks('it', {'praises': praised, 'faults': faulted})}."
    sides = {"praise": praised, "fault": faulted}
    if not (praised and faulted):
        divided = [
            each for each in classes if each.feature_class in _MAIN_PARTS and each.votes.verdict == "divided"
        ]
        sides["disagree on"] = _phrases(sorted(divided, key=lambda topic: -topic.votes.total)[:1])
    return f"Of these {verdicts.total:,} reviews, {_stances(verdicts)}{_remarks('they', sides)}."


def stand_out(classes: Sequence[Topic], polarity: Polarity, verdicts: Tally) -> list[Topic]:
    """The parts of a film that are praised, or faulted, the surest first. A lone review speaks for itself."""
    wanted = ("loved", "liked") if polarity == Polarity.PRO else ("panned", "disliked")

    def bound(topic: Topic) -> float:
        return lower_bound(
            topic.votes.pro if polarity == Polarity.PRO else topic.votes.con, topic.votes.total
        )

    def leans(topic: Topic) -> bool:
        if verdicts.total == 1:
            return topic.votes.vote == polarity
        return topic.votes.verdict in wanted and bound(topic) >= _WORTH_SAYING

    parts = (topic for topic in classes if topic.feature_class in _MAIN_PARTS and leans(topic))
    return sorted(parts, key=lambda topic: (-bound(topic), -topic.sentences.total))


def _stances(verdicts: Tally) -> str:
    against = ("does not", "do not") if verdicts.pro else ("dislikes the film", "dislike the film")
    wordings = (("likes the film", "like the film"), against, ("is lukewarm", "are lukewarm"))
    everyone = "both" if verdicts.total == 2 else "all"
    return _listed(
        [
            f"{everyone if number == verdicts.total else format(number, ',')} {one if number == 1 else many}"
            for number, (one, many) in zip(verdicts, wordings, strict=True)
            if number
        ]
    )


def _phrases(topics: Sequence[Topic]) -> list[str]:
    return [NAMES[topic.feature_class].phrase for topic in topics if topic.feature_class]


def _remarks(subject: str, sides: dict[str, list[str]]) -> str:
    remarks = [f"{verb} {_listed(phrases)}" for verb, phrases in sides.items() if phrases]
    return f"; {subject} {', and '.join(remarks)}" if remarks else ""


def _columns(verdicts: dict[str, list[str]]) -> tuple[Column, ...]:
    sizes = [len(group) for group in verdicts.values()]
    if sum(sizes) < LEAST_VOTES:
        return ()
    return tuple(
        Column(label, tally(group), round(100 * len(group) / max(sizes))) for label, group in verdicts.items()
    )


def _years(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"


def _listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)
