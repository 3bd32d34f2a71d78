"""What a reader of the site would notice, a line for each thing and the weightiest first."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from generator.diffing.changes import FilmChange, SiteChange, TopicChange
from generator.diffing.markdown import code, name
from generator.diffing.phrases import flip, flip_weight, review_counts, summary, topic_on_its_side
from generator.diffing.snapshot import Kind
from generator.wording import counted

_MOST_NAMED = 10
_LONGEST_QUOTE = 140
_MOVED_REVIEWS, _MOVED_SHARE = 3, 0.25
"""A featured reason's count is worth telling once it moves by both of these."""


class Highlight(NamedTuple):
    title: str
    lines: Sequence[str]
    detailed: bool = False
    """Whether a fold tells all of it again, at length."""


def highlights(change: SiteChange) -> list[Highlight]:
    films = change.changed
    unreadable = [
        f"- {code(f'movies/{slug}')}: its old data file cannot be read\n" for slug in change.unreadable
    ]
    summaries = [_line(film, summary(film.summary)) for film in films if film.old_summary is not None]
    return [
        Highlight("Films added", [_film(film, summary(film.summary)) for film in change.added]),
        Highlight("Films removed", [_film(film) for film in change.removed]),
        Highlight("Films not compared", unreadable),
        Highlight("Verdicts that flipped", _verdicts(films), detailed=True),
        Highlight("Summaries that changed", summaries, detailed=True),
        Highlight("Reasons", [line for film in films if (line := _reasons(film))]),
        Highlight("People", [line for film in films if (line := _people(film))]),
        Highlight("Front-page quotes that changed", _in_turns(map(_quotes, films)), detailed=True),
    ]


def _line(film: FilmChange, news: str) -> str:
    return f"- **{name(film.title)}**: {news}\n" if news else ""


def _film(film: FilmChange, more: str = "") -> str:
    facts = ", ".join(filter(None, (counted(film.reviews, "review"), film.verdict)))
    return f"- **{name(film.title)}** in {code(f'movies/{film.slug}')}: {facts}. {more}".rstrip() + "\n"


def _verdicts(films: Sequence[FilmChange]) -> list[str]:
    """A topic that reaches or loses enough votes for a verdict is small news, and shares its line."""
    turned, appeared = [], []
    for film in films:
        flipped = sorted((topic for topic in film.topics if topic.flipped), key=flip_weight)
        first, lost = [], []
        for topic in flipped:
            if topic.kind is Kind.FILM or (topic.before.verdict and topic.after.verdict):
                turned.append((flip_weight(topic), _line(film, f"{name(topic.after.label)}, {flip(topic)}")))
            elif topic.after.verdict:
                first.append(f"{name(topic.after.label)} {topic.after.verdict}")
            else:
                lost.append(name(topic.after.label))
        appeared.append(_line(film, _lists({"first verdicts:": first, "no verdict any more on": lost})))
    return [line for _, line in sorted(turned)] + list(filter(None, appeared))


def _reasons(film: FilmChange) -> str:
    def has_moved(topic: TopicChange) -> bool:
        before, after = topic.before.votes.total, topic.after.votes.total
        return abs(after - before) >= max(_MOVED_REVIEWS, _MOVED_SHARE * before)

    def told(topics: Iterable[TopicChange]) -> list[str]:
        return [f"{name(topic.after.label)} ({review_counts(topic)})" for topic in topics]

    reasons = _of_kind(film, Kind.REASON)
    kept = [each for each in reasons if each.before.featured and each.after.featured]
    renamed = [each for each in reasons if each.before.label != each.after.label]
    news = {
        "now features": told(each for each in reasons if each.after.featured > each.before.featured),
        "no longer features": told(each for each in reasons if each.before.featured > each.after.featured),
        "moved:": told(filter(has_moved, kept)),
        "renamed:": [f"{name(each.before.label)} → {name(each.after.label)}" for each in renamed],
    }
    return _line(film, _lists(news))


def _people(film: FilmChange) -> str:
    people = _of_kind(film, Kind.PERSON)
    new = [name(each.after.label) for each in people if not each.before.votes.total]
    gone = [name(each.before.label) for each in people if not each.after.votes.total]
    return _line(film, _lists({"new:": new, "gone:": gone}))


def _quotes(film: FilmChange) -> Iterator[str]:
    """Reasons lead the page, so their quotes come first."""
    for topic in sorted(
        film.topics, key=lambda each: (each.kind is not Kind.REASON, -each.after.votes.total)
    ):
        for quote in topic.quoted:
            yield _line(film, f"{topic_on_its_side(topic, quote)}, {code(quote.text, _LONGEST_QUOTE)}")
    if lost := [name(topic.after.label) for topic in film.topics if topic.unquoted and not topic.quoted]:
        yield _line(film, _lists({"fewer quotes for": lost}))


def _of_kind(film: FilmChange, kind: Kind) -> list[TopicChange]:
    topics = (topic for topic in film.topics if topic.kind is kind)
    return sorted(topics, key=lambda topic: -max(topic.before.votes.total, topic.after.votes.total))


def _lists(items_by_lead: dict[str, list[str]]) -> str:
    def listed(items: list[str]) -> str:
        more = f" and {len(items) - _MOST_NAMED:,} more" if len(items) > _MOST_NAMED else ""
        return ", ".join(items[:_MOST_NAMED]) + more

    return "; ".join(f"{lead} {listed(items)}" for lead, items in items_by_lead.items() if items)


def _in_turns(by_film: Iterable[Iterable[str]]) -> list[str]:
    return list(filter(None, chain.from_iterable(zip_longest(*by_film))))
