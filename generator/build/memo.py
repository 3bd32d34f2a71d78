"""What the last build made of each film, so that an unchanged one is neither parsed nor rendered.

It lives in the user's cache folder, since it depends on things that must not change the site, such as
the order of rows. It is only ever a short cut: an entry is trusted if both the film's sources and its
files on the site hash as they did, and losing it costs a rendering but no mining.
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
from generator.errors import InputError
from generator.hashing import digest
from generator.publishing.folder import SiteFolder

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


def load_memo(content: Path, project_key: str) -> Memo:
    with suppress(OSError, ValueError):
        check, _, raw = _path(content).read_bytes().partition(b"\n")
        if check.decode() == digest(project_key, raw):
            data = orjson.loads(raw)
            movies = {
                slug: Published(**movie | {"notes": MovieNotes(**movie["notes"])})
                for slug, movie in data["movies"].items()
            }
            return Memo(movies, Shared(**data["shared"]))
    return Memo()


def save_memo(content: Path, project_key: str, memo: Memo) -> None:
    """A cache folder that cannot be written only makes the next build slower."""
    path = _path(content)
    with suppress(OSError, InputError, orjson.JSONEncodeError):
        raw = orjson.dumps(memo, default=list)
        SiteFolder(path.parent).write(path.name, digest(project_key, raw).encode() + b"\n" + raw)
        for other in path.parent.glob("*.memo"):
            if time.time() - other.stat().st_mtime > _SECONDS_KEPT:
                other.unlink()


def _path(content: Path) -> Path:
    folder = os.environ.get("SITEGEN_CACHE") or platformdirs.user_cache_dir("sitegen", appauthor=False)
    return Path(folder, f"{digest(str(content.resolve()))}.memo")
