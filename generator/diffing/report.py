"""Tell a comparison in Markdown, starting with what a reviewer must judge."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from generator.diffing.causes import CAUSES, MODEL, Causes
from generator.diffing.changes import FilmChange, SentenceChange, SiteChange, TopicChange
from generator.diffing.fitting import Group, Section, fit, size
from generator.diffing.markdown import code, correction, name
from generator.diffing.snapshot import ShownSentence, ShownTopic
from generator.vocabulary import POLARITIES, Polarity
from generator.wording import counted

_LEAN = {"loved": 3, "liked": 2, "good": 2, "disliked": -2, "poor": -2, "panned": -3}
_SENTENCES_A_FLIP = 2
_MOST_FLIPS_WITH_SENTENCES = 30
"""Past this, as after a model change, the room is better spent on more flips."""
_MODEL_NOTE = " The miner or its models changed, so the same reviews may be read otherwise."
_HOW_TO_CORRECT = (
    "\nTo hide a sentence, paste its block into the front matter of the film's `movie.md`, or its line into "
    "the `corrections:` already there, and rebuild. To reclassify it, put `polarity: CON`, `class: ST` or "
    '`person: "Name"` in place of `hide: true`.\n'
)


def report(change: SiteChange, limit: int | None) -> str:
    """At most `limit` bytes. Whatever is cut is counted."""
    opening = f"## Site changes from {code(change.old)} to {code(change.new)}\n\n{_in_short(change)}\n"
    changed, added = change.changed, change.added
    crowded = (
        limit
        and sum(_flipped(topic) for film in changed for topic in film.topics) > _MOST_FLIPS_WITH_SENTENCES
    )
    flips = partial(_flips, sentences=0 if crowded else _SENTENCES_A_FLIP)
    if any(
        topic.quoted or (_flipped(topic) and _behind(topic))
        for film in changed + added
        for topic in film.topics
    ):
        opening += _HOW_TO_CORRECT
    sections = [
        _listing("Films added", [_film_in_short(film) for film in added], 2),
        _listing("Films removed", [_film_in_short(film) for film in change.removed], 2),
        _listing(
            "Films whose old data cannot be read", [f"- {code(slug)}\n" for slug in change.unreadable], 1
        ),
        Section("\n### Verdicts that flipped\n", _by_film(changed, flips, pasted=True), 6),
        Section("\n### Front-page quotes that changed\n", _by_film(changed, _quotes, pasted=True), 8),
        _folded("Front-page quotes of the new films", _by_film(added, _quotes, pasted=True), 3),
        _listing("Films changed, and why", [_why(film) for film in changed], 2),
        _folded("Counts that moved", _by_film(changed, _counts), 2),
        _folded("Sentences gained, lost or reclassified", _by_film(changed, _sentences), 3),
    ]
    return (opening + fit(sections, limit and limit - size(opening))).replace("\n\n\n", "\n\n")


def _in_short(change: SiteChange) -> str:
    topics = [topic for film in change.changed for topic in film.topics]
    sentences = [_kind(sentence) for film in change.changed for sentence in film.sentences]
    facts = [
        (len(change.added), "film", "added"),
        (len(change.removed), "film", "removed"),
        (len(change.changed), "film", "changed"),
        (len(change.unreadable), "film", "not compared"),
        (sum(map(_flipped, topics)), "verdict", "flipped"),
        (sum(max(len(topic.quoted), len(topic.unquoted)) for topic in topics), "front-page quote", "changed"),
        *((sentences.count(kind), "sentence", kind) for kind in ("gained", "lost", "reclassified")),
    ]
    told = ", ".join(f"{counted(number, noun)} {verb}" for number, noun, verb in facts if number)
    if not told:
        return "No changes to films, verdicts, quotes or counts."
    if change.first:
        return f"{code(change.old)} has no site yet: {told}."
    causes = frozenset().union(*(film.causes for film in change.added + change.removed + change.changed))
    note = _MODEL_NOTE if MODEL in causes else ""
    return f"{told}. Cause: {_causes(causes)}.{note}" if causes else f"{told}."


def _listing(title: str, entries: list[str], share: int) -> Section:
    return Section(f"\n### {title}\n\n", [Group("", entries)], share)


def _folded(title: str, groups: list[Group], share: int) -> Section:
    return Section(f"\n### {title}\n\n<details><summary>Show</summary>\n", groups, share, "\n</details>\n")


def _by_film(
    films: Sequence[FilmChange], entries: Callable[[FilmChange], Iterable[str]], pasted: bool = False
) -> list[Group]:
    def heading(film: FilmChange) -> str:
        where = f" in {code(f'movies/{film.slug}/movie.md')}" if pasted else ""
        return f"\n#### {name(film.title)}{where}\n\n"

    return [Group(heading(film), list(entries(film))) for film in films]


def _film_in_short(film: FilmChange) -> str:
    verdict = f", {film.verdict}" if film.verdict else ""
    return (
        f"- {name(film.title)} in {code(f'movies/{film.slug}')}: {counted(film.reviews, 'review')}{verdict}\n"
    )


def _why(film: FilmChange) -> str:
    facts = [f"{counted(number, 'review')} {kind}" for kind, number in film.review_changes]
    facts += [f"was {name(film.old_title)}"] if film.old_title else []
    return f"- {name(film.title)}: {'; '.join([_causes(film.causes), *facts])}\n"


def _flipped(topic: TopicChange) -> bool:
    return topic.before.verdict != topic.after.verdict


def _flips(film: FilmChange, sentences: int) -> Iterable[str]:
    def weight(topic: TopicChange) -> tuple[bool, bool, int]:
        before, after = topic.before.verdict, topic.after.verdict
        return not (before and after), bool(topic.key), -abs(_LEAN.get(before, 0) - _LEAN.get(after, 0))

    for topic in sorted(filter(_flipped, film.topics), key=weight):
        verdicts = f"{_verdict(topic.before)} → {_verdict(topic.after)}"
        entry = f"**{name(topic.after.label)}**: {verdicts}. Cause: {_causes(topic.causes)}.\n\n"
        for sentence in _behind(topic)[:sentences]:
            entry += _correctable(film, "Now counts as", topic.key, sentence)
        yield entry


def _behind(topic: TopicChange) -> list[ShownSentence]:
    """The sentences that newly count on the side that gained, any of which may have been misread."""
    before, after = topic.before.votes, topic.after.votes
    gains = {
        Polarity.PRO: after.pro - before.pro,
        Polarity.CON: after.con - before.con,
        Polarity.NEU: after.neu - before.neu,
    }
    side = topic.key, max(gains, key=gains.__getitem__)
    pushing = [
        change.sentence for change in topic.sentences if side in change.after and side not in change.before
    ]
    return [sentence for sentence in pushing if sentence.text]


def _verdict(topic: ShownTopic) -> str:
    votes = f" ({topic.votes.pro} for, {topic.votes.con} against, {topic.votes.neu} mixed)"
    return (topic.verdict or "no verdict") + (votes if topic.votes.total else "")


def _quotes(film: FilmChange) -> Iterable[str]:
    for topic in sorted(film.topics, key=lambda topic: (not topic.quoted, -topic.after.votes.total)):
        lines = [_correctable(film, "Now quoted as", topic.key, quote) for quote in topic.quoted]
        lines += [_quote("No longer quoted as", topic.key, quote) for quote in topic.unquoted]
        if lines:
            yield f"**{name(topic.after.label)}**. Cause: {_causes(topic.causes)}.\n\n{''.join(lines)}"


def _quote(lead: str, key: str, sentence: ShownSentence) -> str:
    polarities = " and ".join(polarity for topic, polarity in sentence.judged if topic == key)
    return f"{lead} {polarities}: {code(sentence.text)}\n\n"


def _correctable(film: FilmChange, lead: str, key: str, sentence: ShownSentence) -> str:
    block = correction(sentence.review, sentence.text, heading=not film.has_corrections)
    return f"{_quote(lead, key, sentence)}{block}\n"


def _counts(film: FilmChange) -> Iterable[str]:
    for topic in sorted(film.topics, key=lambda topic: -len(topic.sentences)):
        counts = zip(POLARITIES, topic.before.sentences, topic.after.sentences, strict=True)
        if moves := [f"{polarity} {was:,} → {now:,}" for polarity, was, now in counts if was != now]:
            yield f"- {name(topic.after.label)}: {', '.join(moves)} ({_causes(topic.causes)})\n"


def _sentences(film: FilmChange) -> Iterable[str]:
    def listed(judged: Iterable[tuple[str, str]]) -> str:
        return ", ".join(f"{name(film.labels[key])} {polarity}" for key, polarity in judged)

    for change in sorted(film.sentences, key=lambda change: (not change.before, not change.after)):
        move = " → ".join(listed(side) for side in (change.before, change.after) if side)
        text = code(change.sentence.text) if change.sentence.text else "a sentence that the site withholds"
        place = f"review {code(change.sentence.review)}, {_causes(change.causes)}"
        yield f"- {_kind(change).capitalize()}, {move}: {text} ({place})\n"


def _kind(change: SentenceChange) -> str:
    return "reclassified" if change.before and change.after else "gained" if change.after else "lost"


def _causes(causes: Causes) -> str:
    return " and ".join(cause for cause in CAUSES if cause in causes)
