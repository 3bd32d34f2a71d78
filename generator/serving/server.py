"""Serve the preview and the editor to this machine, and to no page but their own."""

import os
import secrets
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route

from generator.errors import InputError
from generator.serving.drafts import Drafts
from generator.serving.editor.calls import Editor
from generator.serving.editor.requests import Call
from generator.serving.preview import UNCACHED, Preview
from generator.serving.progress import Progress

HOST = "127.0.0.1"
_PREFIX = "/__sitegen__"
_ASSETS = Path(__file__).with_name("assets")
# Not guessed: Windows may call a script plain text, and a browser then refuses it.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css"}


def application(site: Path, drafts: Drafts, progress: Progress) -> Starlette:
    token = secrets.token_urlsafe()
    # A new address with every run lets a browser keep the files through the many reloads of one.
    assets_path = f"{_PREFIX}/{secrets.token_hex(4)}"
    assets = {path.name: path for path in _ASSETS.iterdir() if path.suffix in _MEDIA_TYPES}
    preview = Preview(site, drafts, assets_path, token)
    editor = Editor(drafts, preview, progress)

    async def asset(request: Request) -> Response:
        if not (path := assets.get(request.path_params["name"])):
            raise HTTPException(404)
        return Response(path.read_bytes(), 200, {"Cache-Control": "max-age=86400"}, _MEDIA_TYPES[path.suffix])

    async def call(request: Request) -> Response:
        if not _is_from_own_page(request, token):
            return _json({"problem": "Only this server's own pages may ask that."}, 403)
        try:
            asked = msgspec.json.decode(await request.body(), type=Call)
            return _json(await run_in_threadpool(editor.answer, asked))
        except (msgspec.DecodeError, UnicodeError, ClientDisconnect) as error:
            return _json({"problem": f"That request is not understood: {error}"}, 400)
        except (InputError, OSError) as error:
            return _json({"problem": str(error)}, 409)

    return Starlette(
        routes=[
            Route(f"{_PREFIX}/call", call, methods=["POST"]),
            Route(assets_path + "/{name}", asset),
            Mount("/", preview),
        ],
        # Or a web page could read the preview, and its token, through a name of its own for this machine.
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=[HOST, "localhost"])],
    )


def _is_from_own_page(request: Request, token: str) -> bool:
    headers = request.headers
    has_token = secrets.compare_digest(headers.get("x-sitegen-token", "").encode(), token.encode())
    return has_token and headers.get("origin") == f"http://{headers['host']}"


def _json(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, UNCACHED, "application/json")


@contextmanager
def serving(app: Starlette, port: int) -> Iterator[str]:
    """Serves from another thread, and gives the address."""
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise InputError(f"cannot listen on port {port}: {reason}. Choose another with --port.") from None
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
