import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from generator.content.pages import Page
from tests.browser import sites
from tests.browser.engines import DRIVERS, started
from tests.browser.patience import patient_expectations  # noqa: F401
from tests.helpers import write_file
from tests.specimens import crowd, film, render, review

PLOT = (
    "A keeper and his daughter live alone on a rock in the northern sea, and once a month a boat brings post."
)
UNBROKEN = "Loooo" + "o" * 120 + "ng"


class PagesHandler(SimpleHTTPRequestHandler):
    """Answers a missing address with the site's 404 page, as GitHub Pages does."""

    def send_error(self, code, message=None, explain=None):
        self.error_message_format = (
            Path(self.directory, "club/404.html").read_text("utf-8").replace("%", "%%")
        )
        super().send_error(code, message, explain)

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    long = review(
        "long",
        *[PLOT] * 4,
        *[f"\nVP~ | The [view] from window {n} is {{passable}}." for n in range(30)],
        f"\nOA- | {UNBROKEN} is the [film], and {{dull}}.",
        "MS+ | The [foghorn] theme is {a triumph}.",
        headline="OA+ | A {grand} [picture]",
        extract=(35, 36),
        url="https://example.org/long",
    )
    files = render(
        film(*crowd(40), long, year=1999, introduction="A *made-up* film."),
        film(*crowd(30, seed=1, liking=0.5), slug="amelie", title="Amélie at Sea", year=2001),
        film(*crowd(20, seed=2, liking=0.05), slug="flop", title=f"Wreck {UNBROKEN}", year=2004),
        film(long, slug="lone", title="Lone"),
        pages=[Page("about", "About", "## Who\n\nA club.")],
        notice="Sample reviews.",
    )
    folder = tmp_path_factory.mktemp("served") / "club"
    for path, data in files.items():
        write_file(folder / path, data)
    return folder


@pytest.fixture(scope="session")
def large(folder):
    """The folder that holds the two sites of 600 films."""
    sites.write_crowd(folder.parent / "crowd")
    sites.write_diary(folder.parent / "diary")
    return folder.parent


@pytest.fixture(scope="session")
def served(folder):
    """The site's address, under a sub-path."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(PagesHandler, directory=folder.parent)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/club/"
        server.shutdown()


@pytest.fixture(params=["sub-path", "file"])
def root(request, folder, served):
    return served if request.param == "sub-path" else f"{folder.as_uri()}/"


@pytest.fixture(scope="module", params=DRIVERS)
def reader(request):
    with started(request.param) as reader:
        yield reader


@pytest.fixture
def crowd_site(large):
    """From disk, where browsers allow the least."""
    return f"{large.as_uri()}/crowd/"


@pytest.fixture
def diary_site(large, served):
    return served.replace("/club/", "/diary/")
