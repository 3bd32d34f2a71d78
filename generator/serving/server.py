"""Serve a site's folder to this machine, adding to each page a script that reloads it after a build."""

import html
import os
import re
import socket
import threading
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from generator.errors import InputError

HOST = "127.0.0.1"
_VERSION_PATH = "/__sitegen__/version"
_UNCACHED = {"Cache-Control": "no-store"}
_BODY_END = re.compile(rb"</body\s*>|\Z", re.I)
_BLANK_PAGE = (
    b'<!doctype html><html lang="en"><title>sitegen</title><p>This page loads once the site is built.'
)

# Polling, since a browser allows only six open streams to a host, and it outlives a restart of the server.
_SCRIPT = """<script>
setInterval(() => fetch("{path}").then((answer) => answer.ok && answer.text())
  .then((version) => version && version !== "{version}" && location.reload(), () => {{}}), 300);
</script>"""
_BANNER = """<pre role="alert" style="position:fixed;inset:auto 0 0;z-index:9999;max-height:50vh;margin:0;
overflow:auto;padding:1rem;background:#7a1010;color:#fff;font:1rem/1.4 monospace;white-space:pre-wrap"
>{}</pre>"""


class Preview(StaticFiles):
    """The site as last built, under a notice if there is one. Nothing of this is written to disk."""

    def __init__(self, site: Path) -> None:
        super().__init__(directory=site, html=True, check_dir=False)
        self.reload()

    def reload(self, notice: str = "") -> None:
        """Make every open page load again."""
        self._notice = notice
        self._version = uuid.uuid4().hex

    async def version(self, request: Request) -> Response:
        return PlainTextResponse(self._version, headers=_UNCACHED)

    async def check_config(self) -> None:
        """The folder need not exist before the first build."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        # Taken before the file is read: a build that ends in between then causes another reload.
        addition = _SCRIPT.format(path=_VERSION_PATH, version=self._version)
        addition += _BANNER.format(html.escape(self._notice)) if self._notice else ""
        try:
            response = await super().get_response(path, scope)
        except HTTPException as refusal:
            return _page(_BLANK_PAGE, addition, refusal.status_code)
        if isinstance(response, FileResponse) and response.media_type == "text/html":
            return _page(Path(response.path).read_bytes(), addition, response.status_code)
        response.headers.update(_UNCACHED)
        return response


def _page(page: bytes, addition: str, status: int) -> Response:
    added = addition.encode(errors="backslashreplace")
    return HTMLResponse(_BODY_END.sub(lambda end: added + end[0], page, count=1), status, _UNCACHED)


@contextmanager
def serving(preview: Preview, port: int) -> Iterator[str]:
    """Serves from another thread, and gives the address."""
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise InputError(f"cannot listen on port {port}: {reason}. Choose another with --port.") from None
    app = Starlette(
        routes=[Route(_VERSION_PATH, preview.version), Mount("/", preview)],
        # Or a web page could read the preview through a name of its own that points to this machine.
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=[HOST, "localhost"])],
    )
    server = uvicorn.Server(
        uvicorn.Config(app, log_level="error", lifespan="off", timeout_graceful_shutdown=1)
    )
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    address = f"http://{HOST}:{listener.getsockname()[1]}/"
    thread.start()
    try:
        yield address
    finally:
        server.should_exit = True
        thread.join()
