"""What a film's reviews are as a body: their sources, their mean rating, and the classes that stand out."""

from collections import Counter
from collections.abc import Sequence

from generator.summary.charts import year_span
from generator.summary.review_page import ReviewPage
from generator.summary.tally import Tally, lower_bound
from generator.summary.topics import Topic
from generator.vocabulary import FeatureClass, Polarity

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
    when = f"{written} {year_span(min(years), max(years))}" if years else ""
    return ", ".join(filter(None, [f"from {_listed(sources)}" if sources else "", when]))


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


def _listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)
