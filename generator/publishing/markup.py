"""Turn text into HTML. A review's text is only ever escaped and marked; a publisher's is Markdown."""

import datetime
import re
from collections.abc import Iterable, Sequence
from functools import cache
from html import escape
from itertools import groupby, pairwise
from typing import TYPE_CHECKING

from markupsafe import Markup

from generator.content.fields import is_web_link
from generator.records import Pair, Review
from generator.summary.charts import MONTHS
from generator.summary.evidence import Sentence
from generator.text.slugs import slugify

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.I)
_MARKDOWN_FILE = re.compile(r"(.*/)?([^/#]+)\.md(#.*)?", re.I)


def marked(text: str, pairs: Sequence[Pair]) -> Markup:
    """A sentence with its features in <b> and its opinions in <mark>, which win an overlap."""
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
    return Markup("".join(parts))


def prose(paragraph: Iterable[tuple[str, Sentence]], anchors: bool = True) -> Markup:
    """A run of a review's sentences, each with its anchor."""
    parts = []
    for gap, sentence in paragraph:
        words = marked(sentence.text, sentence.pairs)
        parts.append(" <br>" if "\n" in gap else escape(gap))
        parts.append(f'<span id="s{sentence.index}">{words}</span>' if anchors else words)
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


def markdown(source: str, anchors: bool = False) -> Markup:
    """A publisher's Markdown, below the page's own heading. HTML in it stays text."""
    parser = _parser()
    tokens = parser.parse(source)
    for token, following in pairwise(tokens):
        if token.tag == "h1":
            token.tag = "h2"
        if token.type == "heading_open" and anchors:
            token.attrSet("id", slugify(following.content))
        for child in following.children or ():
            _keep_on_site(child)
    if tokens and tokens[-1].tag == "h1":
        tokens[-1].tag = "h2"
    return Markup(parser.renderer.render(tokens, parser.options, {}).strip())


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # Slow to import, and many sites have no Markdown.

    parser = MarkdownIt("js-default")
    parser.validateLink = lambda url: is_web_link(url) or not _SCHEME.match(url)  # type: ignore[method-assign]
    return parser


def _keep_on_site(token: "Token") -> None:
    """Point links to Markdown files at their pages, and turn pictures from other sites into links."""
    target = str(token.attrs.get("src", token.attrs.get("href", "")))
    if token.type == "image" and is_web_link(target):
        token.type = "html_inline"
        token.content = f'<a href="{escape(target)}">{escape(token.content or target)}</a>'
    elif token.type == "link_open" and not is_web_link(target) and (file := _MARKDOWN_FILE.fullmatch(target)):
        page = "index" if file[2].lower() in ("index", "movie") else slugify(file[2])
        token.attrSet("href", f"{file[1] or ''}{page}.html{file[3] or ''}")
