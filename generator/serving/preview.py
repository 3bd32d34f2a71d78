"""The site's files as a browser gets them: each page with the editor's script. None of that is on disk."""

import html
import itertools
import posixpath
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path, PurePath

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from generator.hashing import digest
from generator.serving.drafts import Drafts

UNCACHED = {"Cache-Control": "no-store"}
_BODY_END = re.compile(rb"</body\s*>|\Z", re.I)
_BLANK_PAGE = (
    b'<!doctype html><html lang="en" data-unbuilt><meta name="viewport" content="width=device-width">'
    b"<title>sitegen</title><p>This page loads once the site is built."
)

_Version = tuple[int, int] | None


class Preview(StaticFiles):
    def __init__(self, site: Path, drafts: Drafts, assets: str, token: str) -> None:
        """`assets` is the address of the editor's files."""
        super().__init__(directory=site, html=True, check_dir=False)
        self._drafts, self._assets, self._token = drafts, assets, token
        self._clock = itertools.count()
        self._sent: dict[str, dict[_Version, int]] = {}
        """When each version of a file was last sent. A page cannot tell which one it got."""

    def page(self, path: str) -> tuple[bytes, int]:
        """What is shown at a path from the site's root, and its status."""
        draft = self._drafts.ahead(path)
        page = draft.page(path) if draft else self._read(path)
        return (self._read("404.html") or _BLANK_PAGE, 404) if page is None else (page, 200)

    def replaced_since(self, moment: int, paths: Iterable[str]) -> bool:
        """Whether a page sent at `moment` may have got one of these files as it no longer is."""
        for path in paths:
            current = self._version(path)
            if any(at > moment and sent != current for sent, at in dict(self._sent.get(path, {})).items()):
                return True
        return False

    async def check_config(self) -> None:
        """The folder need not exist before the first build."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["method"] not in ("GET", "HEAD"):
            raise HTTPException(405)
        file = PurePath(path).as_posix()
        if scope["path"].endswith("/"):
            file = posixpath.normpath(f"{file}/index.html")
        if not file.endswith(".html"):
            self._sent.setdefault(file, {})[self._version(file)] = next(self._clock)
            with suppress(HTTPException):
                if (response := await super().get_response(path, scope)).status_code != 404:
                    response.headers.update(UNCACHED)
                    return response
        page, status = await run_in_threadpool(self.page, file)
        added = (
            f'<link rel="stylesheet" href="{self._assets}/page.css">'
            f'<script type="module" src="{self._assets}/editor.js" data-token="{self._token}" '
            f'data-page="{html.escape(file)}" data-stamp="{digest(page)}" '
            f'data-moment="{next(self._clock)}"></script>'
        ).encode("ascii", "xmlcharrefreplace")
        return HTMLResponse(_BODY_END.sub(lambda end: added + end[0], page, count=1), status, UNCACHED)

    def _version(self, path: str) -> _Version:
        with suppress(OSError, ValueError):
            found = self.lookup_path(path)[1]
            return (found.st_mtime_ns, found.st_size) if found else None
        return None

    def _read(self, path: str) -> bytes | None:
        with suppress(OSError, ValueError):
            file, found = self.lookup_path(path)
            return Path(file).read_bytes() if found else None
        return None
