"""The folds of a report: every change film by film, with corrections to paste."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from generator.diffing.causes import in_words
from generator.diffing.changes import FilmChange, SiteChange, TopicChange
from generator.diffing.fitting import Group, Section
from generator.diffing.markdown import code, correction, name
from generator.diffing.phrases import flip, flip_weight, review_counts, summary, topic_on_its_side
from generator.diffing.snapshot import Kind, SentenceState, kind_of
from generator.vocabulary import POLARITIES, Polarity
from generator.wording import counted

_SENTENCES_A_FLIP = 2
_MOST_FLIPS_WITH_SENTENCES = 30
"""Past this, as after a model change, the room is better spent on more flips."""
_HOW_TO_CORRECT = (
    "\nTo hide a sentence, paste its block into the front matter of the film's `movie.md`, or its line into "
    "the `corrections:` already there, and rebuild. To reclassify it, put `polarity: CON`, `class: ST`, "
    '`reasons: [slow]` or `person: "Name"` in place of `hide: true`.\n'
)


def details(change: SiteChange, roomy: bool) -> list[Section]:
    changed = change.changed
    flips = sum(topic.flipped for film in changed for topic in film.topics)
    behind = _SENTENCES_A_FLIP if roomy or flips <= _MOST_FLIPS_WITH_SENTENCES else 0
    return [
        folded("Films changed, and why", [Group("\n", [_why(film) for film in changed])], 2),
        _correcting("Verdicts, and the sentences behind them", changed, partial(_flips, sentences=behind), 6),
        folded("Summaries, before and after", _by_film(changed, _summaries), 2),
        _correcting("Front-page quotes, before and after", changed, _quotes, 8),
        _correcting("Front-page quotes of the new films", change.added, _quotes, 3),
        folded("Counts that moved", _by_film(changed, _counts), 2),
        folded("Sentences gained, lost or reclassified", _by_film(changed, _sentences), 3),
    ]


def folded(title: str, groups: list[Group], share: int, preface: str = "") -> Section:
    return Section(f"\n<details><summary>{title}</summary>\n{preface}", groups, share, "\n</details>\n")


def _correcting(
    title: str, films: Sequence[FilmChange], entries: Callable[[FilmChange], Iterable[str]], share: int
) -> Section:
    groups = _by_film(films, entries, pasted=True)
    has_blocks = any("\n```yaml\n" in entry for group in groups for entry in group.entries)
    return folded(title, groups, share, _HOW_TO_CORRECT if has_blocks else "")


def _by_film(
    films: Sequence[FilmChange], entries: Callable[[FilmChange], Iterable[str]], pasted: bool = False
) -> list[Group]:
    def heading(film: FilmChange) -> str:
        where = f" in {code(f'movies/{film.slug}/movie.md')}" if pasted else ""
        return f"\n#### {name(film.title)}{where}\n\n"

    return [Group(heading(film), list(entries(film))) for film in films]


def _why(film: FilmChange) -> str:
    facts = [f"{counted(number, 'review')} {kind}" for kind, number in film.review_changes]
    facts += [f"was {name(film.old_title)}"] if film.old_title else []
    return f"- {name(film.title)}: {'; '.join([in_words(film.causes), *facts])}\n"


def _flips(film: FilmChange, sentences: int) -> Iterator[str]:
    for topic in sorted((topic for topic in film.topics if topic.flipped), key=flip_weight):
        entry = f"**{name(topic.after.label)}**: {flip(topic)}. Cause: {in_words(topic.causes)}.\n\n"
        for sentence in _behind(topic)[:sentences]:
            entry += f"Now counts as {topic_on_its_side(topic, sentence)}:\n{_hiding(film, sentence)}"
        yield entry


def _behind(topic: TopicChange) -> list[SentenceState]:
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


def _summaries(film: FilmChange) -> Iterator[str]:
    if film.old_summary is not None:
        yield f"- Before: {summary(film.old_summary) or 'none'}\n- After: {summary(film.summary) or 'none'}\n"


def _quotes(film: FilmChange) -> Iterator[str]:
    for topic in sorted(film.topics, key=lambda topic: (not topic.quoted, -topic.after.votes.total)):
        cause = f"({in_words(topic.causes)})"
        lines = [
            f"No longer quoted for {topic_on_its_side(topic, quote)} {cause}: {code(quote.text)}\n\n"
            for quote in topic.unquoted
        ]
        lines += [
            f"Now quoted for **{topic_on_its_side(topic, quote)}** {cause}:\n{_hiding(film, quote)}"
            for quote in topic.quoted
        ]
        if lines:
            yield "".join(lines)


def _hiding(film: FilmChange, sentence: SentenceState) -> str:
    block = correction(sentence.review, sentence.text, heading=not film.has_corrections)
    return f"{code(sentence.text)}\n{block}\n"


def _counts(film: FilmChange) -> Iterator[str]:
    for topic in sorted(film.topics, key=lambda topic: -len(topic.sentences)):
        counts = zip(POLARITIES, topic.before.sentences, topic.after.sentences, strict=True)
        moves = [f"{polarity} {was:,} → {now:,}" for polarity, was, now in counts if was != now]
        if topic.kind is Kind.REASON:
            moves = [review_counts(topic)] if topic.before.votes != topic.after.votes else []
        if moves:
            yield f"- {name(topic.after.label)}: {', '.join(moves)} ({in_words(topic.causes)})\n"


def _sentences(film: FilmChange) -> Iterator[str]:
    def listed(judged: Iterable[tuple[str, str]]) -> str:
        return ", ".join(
            f"“{name(film.labels[key])}”"
            if kind_of(key) is Kind.REASON
            else f"{name(film.labels[key])} {side}"
            for key, side in judged
        )

    for change in sorted(film.sentences, key=lambda change: (not change.before, not change.after)):
        move = " → ".join(listed(side) for side in (change.before, change.after) if side)
        text = code(change.sentence.text) if change.sentence.text else "a sentence that the site withholds"
        place = f"review {code(change.sentence.review)}, {in_words(change.causes)}"
        yield f"- {change.kind.capitalize()}, {move}: {text} ({place})\n"
