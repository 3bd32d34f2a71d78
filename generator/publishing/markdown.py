"""Turn a publisher's Markdown into HTML, and find the files that it needs."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from html import escape
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from markupsafe import Markup

from generator.content.fields import is_web_link, quoted
from generator.content.textfile import reading
from generator.errors import InputError
from generator.hashing import digest, digest_file
from generator.publishing.links import destination, is_allowed
from generator.text.slugs import slugify

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_TARGET = {"image": "src", "link_open": "href"}


@dataclass(frozen=True, slots=True)
class Linked:
    """What the links of some Markdown need, and which of them lead nowhere."""

    files: dict[str, Path] = field(default_factory=dict)
    """By their path on the site."""
    warnings: list[InputError] = field(default_factory=list)

    def contents(self) -> Iterator[tuple[str, bytes]]:
        for path, file in sorted(self.files.items()):
            with reading(file):
                yield path, file.read_bytes()

    def fingerprint(self) -> str:
        files = (path + digest_file(file) for path, file in sorted(self.files.items()))
        return digest(*files, *(warning.problem for warning in self.warnings))


def to_html(source: str, content: Path, page: str, anchors: bool = False) -> Markup:
    """For the page at this path of the site, below its own heading. HTML in it stays text."""
    parser = _parser()
    tokens = parser.parse(source)
    for token, following in pairwise([*tokens, *tokens[-1:]]):
        if token.tag == "h1":
            token.tag = "h2"
        if token.type == "heading_open" and anchors:
            token.attrSet("id", slugify(following.content))
    for token, target in _links(tokens):
        if token.type == "image" and is_web_link(target):
            # A page asks nothing of another site.
            token.type = "html_inline"
            token.content = f'<a href="{escape(target)}">{escape(token.content or target)}</a>'
        else:
            token.attrSet(_TARGET[token.type], destination(target, content, page).href)
    return Markup(parser.renderer.render(tokens, parser.options, {}).strip())


def find_linked(sources: Iterable[tuple[str, Path]], content: Path, page: str) -> Linked:
    """`sources` are Markdown texts with their files, and `page` is a path beside their pages."""
    linked = Linked()
    for source, file in sources:
        # Parsing is slow to start, and most texts have no link.
        for _, target in _links(_parser().parse(source) if "](" in source or "]:" in source else ()):
            found = destination(target, content, page)
            if found.file:
                linked.files[found.path] = found.file
            if found.problem:
                linked.warnings.append(InputError(f"the link to {quoted(target)} {found.problem}", file))
    return linked


def _links(tokens: Iterable["Token"]) -> Iterator[tuple["Token", str]]:
    for token in tokens:
        for child in token.children or ():
            if child.type in _TARGET:
                yield child, str(child.attrs[_TARGET[child.type]])


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # Slow to import, and many sites have no Markdown.

    parser = MarkdownIt("js-default")
    parser.validateLink = is_allowed  # type: ignore[method-assign]
    return parser
