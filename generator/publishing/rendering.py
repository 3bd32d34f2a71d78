"""Fill one template."""

import re
import traceback
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import jinja2
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup

from generator.content.pages import Page
from generator.content.settings import Settings
from generator.errors import InputError
from generator.hashing import digest
from generator.publishing import markup, posters, urls
from generator.publishing.markdown import to_html
from generator.summary.card import EARNING_SHARE, TOLERATED_SHARE
from generator.summary.diary import half_stars
from generator.summary.rankings import discord, standing, trusted_rating
from generator.summary.ratings import stars
from generator.summary.tally import LEAST_VOTES
from generator.summary.topics import NAMES
from generator.wording import counted

_PACKAGE = Path(__file__).parent.parent
# Inside the package in a wheel, and beside it in a checkout.
THEME_FOLDER = _PACKAGE / "templates" if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent / "templates"
BUILT_IN_PAGES = ("index", "rankings", "method", "404")
"""A Markdown page with one of these names introduces the theme's own."""

File = tuple[str, str | bytes]
"""A path from the site's root, and the content."""

_LAST_BREAK = re.compile(r"\s*\n[ \t]*\Z")
_INDENT = re.compile(r"\s*\n[ \t]+")


@dataclass(frozen=True, slots=True)
class Theme:
    """The templates, settings and Markdown pages that a site is rendered with."""

    settings: Settings
    pages: tuple[Page, ...] = ()
    folder: Path = Path()
    """Where the publisher's overrides are."""
    overrides: tuple[tuple[str, str], ...] = ()
    """The names and sources of the publisher's templates."""
    assets: tuple[Path, ...] = ()
    """The publisher's other files."""

    @property
    def menu(self) -> list[tuple[str, str]]:
        """The names and titles of the publisher's own pages."""
        return [(page.name, page.title) for page in self.pages if page.name not in BUILT_IN_PAGES]

    def fingerprint(self) -> str:
        """Changes with the publisher's templates and the menu, which are on every page."""
        return digest(repr(self.menu), repr(self.overrides))

    def render(self, template: str, path: str, **context: object) -> tuple[str, str]:
        """The page at `path`. A fault in one of the publisher's templates is bad input."""
        context |= {"site": self.settings, "menu": self.menu, "path": path, "root": urls.root_of(path)}
        try:
            page = _environment(self.folder, self.overrides).get_template(template).render(context)
        except Exception as error:
            self._blame_override(error)
            raise
        return path, page.strip() + "\n"

    def _blame_override(self, error: Exception) -> None:
        own = {str(self.folder / name) for name, _ in self.overrides}
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in own]
        if own:
            problem = f"the template fails ({type(error).__name__}: {error}). Mend it, or remove it."
            place = (frames[-1].filename, frames[-1].lineno) if frames else (self.folder, None)
            raise InputError(problem, *place) from error


class _FewLines(Extension):
    """In the theme's templates, only a line that starts at the margin starts a line of the page.

    So the templates can be laid out for reading while a page keeps one fact a line, and diffs stay small.
    """

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        joining = Path(stream.filename or "").parent == THEME_FOLDER
        for token in stream:
            if joining and token.type == "data":
                before_tag = stream.current.type in ("block_begin", "eof")
                text = _LAST_BREAK.sub("", token.value) if before_tag else token.value
                yield Token(token.lineno, "data", _INDENT.sub(" ", text))
            else:
                yield token


@lru_cache(maxsize=2)
def _environment(folder: Path, overrides: tuple[tuple[str, str], ...]) -> jinja2.Environment:
    sources = dict(overrides)
    own = jinja2.FunctionLoader(
        lambda name: (sources[name], str(folder / name), None) if name in sources else None
    )
    theme = jinja2.FileSystemLoader(THEME_FOLDER)
    environment = jinja2.Environment(
        loader=jinja2.ChoiceLoader([own, theme, jinja2.PrefixLoader({"theme": theme})]),
        autoescape=True,
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        extensions=[_FewLines],
    )
    environment.globals |= {
        "urls": urls,
        "generator_tag": Markup(urls.GENERATOR_TAG),
        "least_votes": LEAST_VOTES,
        "earning_share": EARNING_SHARE,
        "tolerated_share": TOLERATED_SHARE,
        "class_names": NAMES,
    }
    filters = (
        *(posters.artwork, counted, markup.marked, markup.out_of_ten),
        *(markup.long_date, markup.prose, urls.link, discord, standing, stars),
        *(posters.tint, half_stars, trusted_rating),
    )
    environment.filters |= {function.__name__: function for function in filters}

    @jinja2.pass_context
    def markdown(context: jinja2.runtime.Context, source: str, anchors: bool = False) -> Markup:
        return to_html(source, folder.parent, context.get("path", ""), anchors)

    environment.filters["markdown"] = markdown
    return environment
