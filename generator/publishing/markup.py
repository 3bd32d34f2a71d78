"""Turn text into HTML. A review's text is only ever escaped and marked; a publisher's is Markdown."""

import datetime
from collections.abc import Iterable, Sequence
from functools import lru_cache
from html import escape
from itertools import groupby, pairwise

from markupsafe import Markup

from generator.records import Pair, Review
from generator.summary.charts import MONTHS
from generator.summary.evidence import Sentence


def marked(text: str, pairs: Sequence[Pair]) -> Markup:
    """A sentence with its features in <b> and its opinions in <mark>, which win an overlap."""
    return Markup(_marked(text, tuple(pairs)) if pairs else escape(text, quote=False))


@lru_cache(maxsize=1 << 12)  # a sentence stands in several lists
def _marked(text: str, pairs: tuple[Pair, ...]) -> str:
    spans = [(pair.opinion, f'mark class="{pair.polarity.lower()}"') for pair in pairs]
    spans += [(pair.feature, "b") for pair in pairs if pair.feature]
    cuts = sorted({0, len(text), *(edge for span, _ in spans for edge in span)})
    pieces = [
        (next((tag for (first, last), tag in spans if first <= start < last), ""), text[start:end])
        for start, end in pairwise(cuts)
    ]
    parts = []
    for tag, run in groupby(pieces, key=lambda piece: piece[0]):
        words = escape("".join(piece for _, piece in run), quote=False)
        parts.append(f"<{tag}>{words}</{tag.partition(' ')[0]}>" if tag else words)
    return "".join(parts)


def prose(paragraph: Iterable[tuple[str, Sentence]], anchors: bool = True) -> Markup:
    """A run of a review's sentences, each with its anchor, or only its number where reviews share a page."""
    parts = []
    for gap, sentence in paragraph:
        words = marked(sentence.text, sentence.pairs)
        parts.append(" <br>" if "\n" in gap else escape(gap))
        name = f'id="s{sentence.index}"' if anchors else f'data-s="{sentence.index}"'
        parts.append(f"<span {name}>{words}</span>")
    return Markup("".join(parts))


def byline(review: Review) -> str:
    """Who, where and when, as far as is known: "8/10 · IMDb · 2003"."""
    rating = "" if review.rating is None else f"{out_of_ten(review.rating)}/10"
    year = str(review.date.year) if review.date else ""
    return " · ".join(filter(None, (rating, review.author, "critic" * review.critic, review.source, year)))


def long_date(date: datetime.date) -> str:
    """In English whatever the locale: "23 August 2003"."""
    return f"{date.day} {MONTHS[date.month - 1]} {date.year}"


def out_of_ten(rating: float) -> str:
    """A rating without needless decimals."""
    return f"{round(rating, 1):g}"
