"""What the last build made of each film, so that an unchanged one is neither parsed nor rendered.

It is only ever a short cut: an entry is trusted if both the film's sources and its files on the site hash as
they did, and losing it costs a rendering but no mining. It lives in the user's cache folder. A large site
also carries a copy, a line a film, so that a fresh clone need not render every page to compare it.
"""

import os
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import orjson
import platformdirs

from generator.build.report import MovieNotes
from generator.files import write_whole
from generator.hashing import digest
from generator.publishing.folder import SiteFolder

SITE_MEMO = ".sitegen-memo"

_PAGES_WORTH_A_COPY = 5_000
"""Fewer render in seconds."""
_PAGES_A_FILM = 20
_SECONDS_KEPT = 30 * 24 * 3600


@dataclass(frozen=True, slots=True)
class Published:
    """A film that is on the site."""

    source_key: str
    site_digest: str
    card: dict[str, Any]
    unmarked: tuple[str, ...]
    notes: MovieNotes


@dataclass(frozen=True, slots=True)
class Shared:
    """The pages that films share."""

    key: str = ""
    site_digest: str = ""
    size: int = 0


@dataclass(frozen=True, slots=True)
class Memo:
    movies: dict[str, Published] = field(default_factory=dict)
    shared: Shared = field(default_factory=Shared)


def load_memo(content: Path, site: SiteFolder, project_key: str) -> Memo:
    own = _read(_path(content), project_key)
    return own if own.movies else _read(site.root / SITE_MEMO, project_key)


def save_memo(content: Path, site: SiteFolder, project_key: str, memo: Memo) -> None:
    """A folder that cannot be written only makes the next build slower."""
    path = _path(content)
    with suppress(OSError, orjson.JSONEncodeError):
        path.parent.mkdir(parents=True, exist_ok=True)
        if _write(path, project_key, memo):
            for other in path.parent.glob("*.memo"):
                if time.time() - other.stat().st_mtime > _SECONDS_KEPT:
                    other.unlink()
    with suppress(OSError, orjson.JSONEncodeError):
        pages = sum(movie.notes.reviews + _PAGES_A_FILM for movie in memo.movies.values())
        if pages < _PAGES_WORTH_A_COPY or (site.root / SITE_MEMO).is_symlink():
            site.remove([SITE_MEMO])
        else:
            # Warnings name paths of this machine, and may quote what is private.
            public = {slug: movie for slug, movie in memo.movies.items() if not movie.notes.warnings}
            _write(site.root / SITE_MEMO, project_key, Memo(public, memo.shared))


def _read(path: Path, project_key: str) -> Memo:
    with suppress(OSError, ValueError):
        head, _, lines = path.read_bytes().partition(b"\n")
        check, _, shared = head.partition(b" ")
        if check.decode() == digest(project_key, shared, lines):
            movies = {
                slug: Published(**movie | {"notes": MovieNotes(**movie["notes"])})
                for slug, movie in map(orjson.loads, lines.splitlines())
            }
            return Memo(movies, Shared(**orjson.loads(shared)))
    return Memo()


def _write(path: Path, project_key: str, memo: Memo) -> bool:
    """Whether the file had to change."""
    shared = orjson.dumps(memo.shared)
    lines = b"".join(orjson.dumps(film, default=list) + b"\n" for film in memo.movies.items())
    data = b"%s %s\n%s" % (digest(project_key, shared, lines).encode(), shared, lines)
    if changed := not path.exists() or path.read_bytes() != data:
        write_whole(path, data)
    return changed


def _path(content: Path) -> Path:
    folder = os.environ.get("SITEGEN_CACHE") or platformdirs.user_cache_dir("sitegen", appauthor=False)
    return Path(folder, f"{digest(str(content.resolve()))}.memo")
