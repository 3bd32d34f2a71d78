"""Read labelled reviews, for training and evaluation, with their offsets moved to the cleaned text."""

import re
from bisect import bisect_right
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

import msgspec

from generator.records import Film, Pair, Person, Span
from generator.research.rows import read_rows
from generator.text.cleaning import clean_text
from generator.text.sentences import split_sentences
from generator.vocabulary import CLASSES, POLARITIES, FeatureClass, Polarity, Role, SetAside


@dataclass(frozen=True, slots=True)
class SentenceLabel:
    reasons: tuple[str, ...] = ()
    spoiler: int = 0
    """1 if it tells a lesser event, and 2 if it gives a secret away."""
    quote: int = 0
    """1 if it would do as a quote, and 2 if it is a great one."""


@dataclass(frozen=True, slots=True)
class Labelled:
    """A review and its labels. A pair labelled without words has the opinion (0, 0)."""

    id: str
    slug: str
    film: Film
    text: str
    rating: float | None
    sentences: tuple[Span, ...]
    pairs: tuple[Pair, ...]
    """`mention` is where the text names the label's `who`."""
    also_right: tuple[tuple[str, ...], ...] = ()
    """For each pair, the other classes that its labeller would accept."""
    labels: tuple[SentenceLabel, ...] = ()
    """One for each of the labeller's sentences, or none at all."""


def read_labels(path: Path) -> list[Labelled]:
    """The reviews of a JSON Lines file, gzipped or not, in the sentences that their labeller saw."""
    return read_rows(path, _labelled, "labelled review", "docs/training.md")


def resplit(review: Labelled) -> Labelled:
    """The review in the sentences that mining would find. A pair goes where its opinion starts."""
    sentences = split_sentences(review.text)
    starts = [start for start, _ in sentences]
    pairs = []
    for pair in review.pairs:
        origin = review.sentences[pair.sentence][0]
        index = max(0, bisect_right(starts, origin + pair.opinion[0]) - 1)
        feature, opinion, holder = (
            _within(span and (origin + span[0], origin + span[1]), sentences[index])
            for span in (pair.feature, pair.opinion, pair.holder)
        )
        pairs.append(replace(pair, sentence=index, feature=feature, opinion=opinion or (0, 0), holder=holder))
    return replace(review, sentences=sentences, pairs=tuple(pairs))


def _labelled(row: dict[str, Any]) -> Labelled:
    text = clean_text(row["text"])
    if "labels" in row:
        row = {"pairs": []} | row
    spans = [*row["sentences"], *(p[key] for p in row["pairs"] for key in ("feature", "opinion") if p[key])]
    cleaned = _cleaned_spans(row["text"], text, [(start, end) for start, end in spans])
    sentences = tuple(cleaned[start, end] for start, end in row["sentences"])
    people = tuple(
        Person(p["name"], Role(p["role"]), p.get("character") or "", tuple(p.get("aliases", ())))
        for p in row["movie"].get("people") or ()
    )
    return Labelled(
        id=str(row["id"]),
        slug=row["film"],
        film=Film(str(row["movie"]["title"]), people),
        text=text,
        rating=row.get("rating"),
        sentences=sentences,
        pairs=tuple(_pair(label, text, sentences[label["sentence"]], cleaned) for label in row["pairs"]),
        also_right=tuple(tuple(label.get("class_alt", ())) for label in row["pairs"]),
        labels=_sentence_labels(row.get("labels"), len(sentences)),
    )


def _sentence_labels(written: object, sentences: int) -> tuple[SentenceLabel, ...]:
    labels = msgspec.convert(written or (), tuple[SentenceLabel, ...])
    if written and len(labels) != sentences:
        raise ValueError(f"{len(labels)} labels for {sentences} sentences")
    return labels


def _pair(label: dict[str, Any], text: str, sentence: Span, cleaned: dict[Span, Span]) -> Pair:
    if label["class"] not in CLASSES or label["polarity"] not in POLARITIES:
        raise ValueError(f"unknown class or polarity {label['class']} {label['polarity']}")
    feature, opinion = (
        label[key] and cleaned[label[key][0], label[key][1]] for key in ("feature", "opinion")
    )
    holder = label.get("holder")
    holder_at = text.find(holder, *sentence) if isinstance(holder, str) and holder != "-" else -1
    return Pair(
        sentence=label["sentence"],
        feature_class=FeatureClass(label["class"]),
        polarity=Polarity(label["polarity"]),
        feature=_within(feature, sentence),
        opinion=_within(opinion, sentence) or (0, 0),
        person=label.get("person"),
        mention=_nearest_mention(label["who"], text, (feature or sentence)[0]) if label.get("who") else None,
        set_aside=SetAside.OTHER_HOLDER if holder else SetAside.OTHER_WORK if label.get("other") else None,
        holder=_within((holder_at, holder_at + len(holder or "")), sentence) if holder_at >= 0 else None,
    )


def _nearest_mention(name: str, text: str, place: int) -> Span | None:
    """The last word of the name before `place`, or else its first one after."""
    words = "|".join(re.escape(word) for word in name.split() if len(word) > 2)
    found = [match.span() for match in re.finditer(rf"\b(?:{words})\b", text, re.I)] if words else []
    return min(found, key=lambda span: (span[0] > place, abs(span[0] - place)), default=None)


def _within(span: Span | None, sentence: Span) -> Span | None:
    """The part of a span that lies in the sentence, counted from its start."""
    if not span or span[1] <= sentence[0] or span[0] >= sentence[1]:
        return None
    return max(span[0], sentence[0]) - sentence[0], min(span[1], sentence[1]) - sentence[0]


def _cleaned_spans(raw: str, text: str, spans: list[Span]) -> dict[Span, Span]:
    """Cleaning keeps the visible characters in order, so counting them carries an offset across."""
    offsets = sorted({0, *(offset for span in spans for offset in span)})
    counts = (len("".join(clean_text(raw[a:b]).split())) for a, b in pairwise(offsets))
    visible = [index for index, character in enumerate(text) if not character.isspace()] or [0]
    before = {at: min(n, len(visible)) for at, n in zip(offsets, accumulate(counts, initial=0), strict=True)}
    return {
        (start, end): (visible[min(before[start], len(visible) - 1)], visible[max(before[end] - 1, 0)] + 1)
        for start, end in spans
    }
