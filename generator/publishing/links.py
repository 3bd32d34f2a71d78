"""Where a link in a publisher's Markdown leads on the site. It is written for the content folder."""

import posixpath
import re
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from generator.content.fields import is_web_link
from generator.content.limits import MOST_POSTER_BYTES
from generator.content.movies import MOVIE_FILE, slug_of
from generator.content.pages import page_name
from generator.content.strays import PICTURE_SUFFIXES
from generator.content.textfile import find_file, folded
from generator.hashing import digest
from generator.publishing import urls
from generator.text.slugs import slugify

_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.I)
_FILE = re.compile(r"([^?#]*)(.*)", re.S)
# Nothing that could hold reviews or settings.
_COPIED = (*PICTURE_SUFFIXES, ".svg", ".pdf")


@dataclass(frozen=True, slots=True)
class Destination:
    href: str
    """From the page that holds the link."""
    file: Path | None = None
    path: str = ""
    """`file` has to be published there."""
    problem: str = ""


def is_allowed(url: str) -> bool:
    return is_web_link(url) or url.lower().startswith(("mailto:", "tel:")) or not _SCHEME.match(url)


def destination(target: str, content: Path, page: str) -> Destination:
    """A target is sought beside its Markdown file, and then at the top of the content."""
    written, rest = _FILE.findall(target)[0]
    name = PurePosixPath(unquote(written).replace("\\", "/"))
    suffix = name.suffix.lower()
    if _SCHEME.match(target) or suffix not in (".md", *_COPIED):
        return Destination(target)
    home = posixpath.dirname(page) if page.startswith("movies/") else ""
    places = (posixpath.normpath(posixpath.join(folder, name)).lstrip("/") for folder in (home, ""))
    file = next(filter(None, (find_file(content, place) for place in places)), None)
    root = urls.root_of(page)
    if suffix == ".md":
        if path := file and _page_of(file.relative_to(content)):
            return Destination(root + urls.link(path) + rest)
        return Destination(
            f"{root}{page_name(name.stem)}.html{rest}", problem="leads to no page. Correct it."
        )
    if not file:
        is_asset = "assets" in name.parts and find_file(content, f"templates/{name.name}")
        problem = "leads to no file of the content folder. Copy the file there, or correct the link."
        return Destination(target, problem="" if is_asset else problem)
    if file.stat().st_size > MOST_POSTER_BYTES:
        return Destination(
            target, problem=f"leads to a file over {MOST_POSTER_BYTES:,} bytes. Scale it down."
        )
    unique = digest(folded(file.relative_to(content).as_posix()))[:6]
    path = f"{home or 'assets'}/files/{slugify(file.stem)}-{unique}{suffix}"
    return Destination(root + urls.link(path) + rest, file, path)


def _page_of(file: Path) -> str | None:
    if len(file.parts) == 1 and file.stem.lower() != "readme":
        return f"{page_name(file.stem)}.html"
    if file.parent.parent == Path("movies") and file.name.lower() == MOVIE_FILE:
        return urls.movie_path(slug_of(file.parent))
    return None
