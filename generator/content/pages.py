"""The publisher's own pages: the Markdown files at the top of the content folder."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from generator.content.frontmatter import read_front_matter
from generator.content.strays import refuse_excerpts
from generator.content.textfile import entries
from generator.errors import InputError
from generator.text.cleaning import clean_line
from generator.text.slugs import slugify

_HEADING = re.compile(r"#[ \t]+(.+)")


@dataclass(frozen=True, slots=True)
class Page:
    name: str
    """Safe in a URL. The page named "index" introduces the front page."""
    title: str
    markdown: str
    """Without the heading that gave the title."""
    file: Path = field(default=Path(), compare=False, repr=False)


def read_pages(content: Path) -> tuple[Page, ...]:
    """In order of name. A README.md is about the folder, and is no page."""
    pages: dict[str, Page] = {}
    for path in entries(content):
        if path.suffix.lower() == ".md" and path.stem.lower() != "readme":
            page = _page(path)
            if pages.setdefault(page.name, page) is not page:
                raise InputError(f'another page also has the address "{page.name}". Rename one.', path)
    return tuple(pages[name] for name in sorted(pages))


def page_name(stem: str) -> str:
    return "index" if stem.lower() == "index" else slugify(stem)


def _page(path: Path) -> Page:
    fields, body = read_front_matter(path)
    refuse_excerpts(fields)
    title, markdown = fields.label("title"), body.lstrip("\n")
    if heading := _HEADING.match(markdown):
        written = clean_line(heading[1].rstrip().removesuffix(" #"))
        if title in ("", written):
            title, markdown = written, markdown[heading.end() :]
    if (name := page_name(path.stem)) != "index":
        title = title or name.replace("-", " ").capitalize()
    return Page(name, title, markdown.strip("\n"), path)
