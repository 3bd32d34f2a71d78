"""Compare two sites film by film."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from generator.diffing.causes import Cause, Causes, film_causes, review_causes, was_corrected
from generator.diffing.sites import Site
from generator.diffing.snapshot import (
    Kind,
    ReviewState,
    SentenceState,
    Snapshot,
    TopicState,
    kind_of,
    read_snapshot,
)
from generator.errors import InputError
from generator.publishing.datafile import DATA_FILE
from generator.summary.tally import Tally

_WHOLE_FILM = "The film"
_NUMBER = re.compile(r"\d[\d,]*")


@dataclass(frozen=True, slots=True)
class SentenceChange:
    """A sentence that was gained, lost or reclassified."""

    sentence: SentenceState
    before: tuple[tuple[str, str], ...]
    after: tuple[tuple[str, str], ...]
    causes: Causes

    @property
    def kind(self) -> str:
        return "reclassified" if self.before and self.after else "gained" if self.after else "lost"


@dataclass(frozen=True, slots=True)
class TopicChange:
    """A topic whose verdict, counts or quotes differ."""

    key: str
    before: TopicState
    after: TopicState
    causes: Causes
    sentences: tuple[SentenceChange, ...] = ()
    quoted: tuple[SentenceState, ...] = ()
    unquoted: tuple[SentenceState, ...] = ()

    @property
    def kind(self) -> Kind:
        return kind_of(self.key)

    @property
    def flipped(self) -> bool:
        return self.before.verdict != self.after.verdict


@dataclass(frozen=True, slots=True)
class FilmChange:
    """What differs in one film. It keeps little else, as thousands may have changed."""

    slug: str
    title: str
    has_corrections: bool
    labels: Mapping[str, str]
    """Of the topics on either side, by key."""
    verdict: str
    reviews: int
    summary: str
    causes: Causes
    old_title: str = ""
    old_summary: str | None = None
    """None if it says the same, but for its numbers."""
    review_changes: tuple[tuple[str, int], ...] = ()
    """How many reviews were added, edited, hidden and so on."""
    topics: tuple[TopicChange, ...] = ()
    sentences: tuple[SentenceChange, ...] = ()


@dataclass(frozen=True, slots=True)
class SiteChange:
    old: str
    new: str
    first: bool
    """Whether the old side has no site at all."""
    added: tuple[FilmChange, ...]
    removed: tuple[FilmChange, ...]
    changed: tuple[FilmChange, ...]
    unreadable: tuple[str, ...]
    """The films whose old data file is damaged or in another format."""


def compare_sites(old: Site, new: Site) -> SiteChange:
    if not new.slugs:
        raise InputError("holds no site. Run `sitegen build`, or name its folder with --site.", new.name)
    added, removed, changed, unreadable = [], [], [], []
    for slug in sorted(old.slugs | new.slugs):
        old_bytes, new_bytes = old.read(slug), new.read(slug)
        if old_bytes and old_bytes == new_bytes:
            continue
        before, after = read_snapshot(slug, old_bytes), read_snapshot(slug, new_bytes)
        if slug in new.slugs and not after:
            raise InputError(
                f"movies/{slug}/{DATA_FILE} is missing or damaged. Run `sitegen build`.", new.name
            )
        if slug in old.slugs and not before:
            unreadable.append(slug)
        elif before and after:
            changed += [_compare_films(before, after)] if before != after else []
        elif after:
            added.append(_added(after))
        elif before:
            removed.append(_outline(before))
    return SiteChange(
        old.name, new.name, not old.slugs, tuple(added), tuple(removed), tuple(changed), tuple(unreadable)
    )


def _outline(film: Snapshot) -> FilmChange:
    labels = {key: topic.label for key, topic in film.topics.items()}
    return FilmChange(
        film.slug,
        film.title,
        bool(film.corrections),
        labels,
        film.verdict,
        film.votes.total,
        film.summary,
        frozenset({Cause.CONTENT}),
    )


def _added(film: Snapshot) -> FilmChange:
    """Everything in a new film is new, so only its front page is worth listing."""
    outline = _outline(film)
    topics = [
        TopicChange(key, TopicState(topic.label), topic, outline.causes, quoted=topic.quotes)
        for key, topic in film.topics.items()
        if topic.quotes
    ]
    return replace(outline, topics=tuple(topics))


def _compare_films(old: Snapshot, new: Snapshot) -> FilmChange:
    causes = film_causes(old, new)
    ids = sorted(old.reviews.keys() | new.reviews.keys())
    differing = [key for key in ids if old.reviews.get(key) != new.reviews.get(key)]
    sentences = [change for key in differing for change in _compare_reviews(old, new, key, causes)]
    kinds = Counter(_what_befell(old.reviews.get(key), new.reviews.get(key)) for key in differing)
    outline = _outline(new)
    return replace(
        outline,
        labels={**_outline(old).labels, **outline.labels},
        causes=causes,
        old_title=old.title if old.title != new.title else "",
        old_summary=old.summary if _NUMBER.split(old.summary) != _NUMBER.split(new.summary) else None,
        review_changes=tuple(sorted((kind, number) for kind, number in kinds.items() if kind)),
        topics=(
            *_compare_verdicts(old, new, differing, causes),
            *_compare_topics(old, new, sentences, causes),
        ),
        sentences=tuple(sentences),
    )


def _what_befell(before: ReviewState | None, after: ReviewState | None) -> str:
    if not after:
        return "removed"
    if not before:
        return "added" if after.verdict else f"added but not counted ({after.left_out})"
    if before.left_out != after.left_out:
        return f"no longer counted ({after.left_out})" if after.left_out else "counted again"
    rerated = before.details != after.details and before.details and after.details
    return "edited" if before.text_hash != after.text_hash or rerated else ""


def _compare_reviews(old: Snapshot, new: Snapshot, review: str, of_film: Causes) -> Iterator[SentenceChange]:
    versions = old.reviews.get(review), new.reviews.get(review)
    edited = len({version and version.text_hash for version in versions}) > 1
    before, after = (_by_identity(version.sentences if version else (), edited) for version in versions)
    causes = review_causes(old, new, review, of_film)
    for identity, sentence in sorted((before | after).items(), key=lambda item: item[1].start):
        was, now = (side[identity].judged if identity in side else () for side in (before, after))
        if was != now:
            corrected = was_corrected(old, new, review, sentence.start)
            yield SentenceChange(sentence, was, now, frozenset({Cause.CORRECTIONS}) if corrected else causes)


def _by_identity(sentences: Sequence[SentenceState], edited: bool) -> dict[tuple[str, int], SentenceState]:
    """A sentence is known by its place, or by its words where an edit may have moved it."""
    seen: Counter[str] = Counter()
    identified = {}
    for sentence in sentences:
        seen[sentence.text] += 1
        identified[(sentence.text, seen[sentence.text]) if edited else ("", sentence.start)] = sentence
    return identified


def _compare_verdicts(
    old: Snapshot, new: Snapshot, reviews: list[str], of_film: Causes
) -> Iterator[TopicChange]:
    """The film's own verdict, which rests on its reviews' ratings and not on sentences."""
    if old.verdict == new.verdict:
        return
    causes: set[Cause] = set()
    for key in reviews:
        before, after = old.reviews.get(key), new.reviews.get(key)
        if (before and before.verdict) != (after and after.verdict):
            rerated = (
                before and after and before.verdict and after.verdict and before.details != after.details
            )
            causes |= {Cause.CONTENT} if rerated else review_causes(old, new, key, of_film)
    was, now = (TopicState(_WHOLE_FILM, film.verdict, Tally(), film.votes) for film in (old, new))
    yield TopicChange("", was, now, frozenset(causes) or of_film)


def _compare_topics(
    old: Snapshot, new: Snapshot, sentences: list[SentenceChange], of_film: Causes
) -> Iterator[TopicChange]:
    moved: dict[str, list[SentenceChange]] = defaultdict(list)
    for change in sentences:
        for key in {key for key, _ in set(change.before) ^ set(change.after)}:
            moved[key].append(change)
    for key, topic in sorted({**old.topics, **new.topics}.items()):
        before, after = (film.topics.get(key, TopicState(topic.label)) for film in (old, new))
        if before != after:
            causes = frozenset().union(*(change.causes for change in moved[key])) or of_film
            quoted, unquoted = _only_in(after, before), _only_in(before, after)
            yield TopicChange(key, before, after, causes, tuple(moved[key]), quoted, unquoted)


def _only_in(topic: TopicState, other: TopicState) -> tuple[SentenceState, ...]:
    known = {(quote.review, quote.text) for quote in other.quotes}
    return tuple(quote for quote in topic.quotes if (quote.review, quote.text) not in known)
