"""The real command, in a real browser."""

import http.client
import re
import shutil
import socket
import subprocess
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.helpers import COMMAND, sitegen, snapshot, write_content, write_file, write_movie

PATIENCE = 60_000


@pytest.fixture
def served(tmp_path):
    content = write_content(tmp_path / "content", {"jaws": ["The music is superb."]})
    command = [*COMMAND, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline().decode())
            assert process.stdout.readline().startswith(b"Built")
            yield SimpleNamespace(
                content=content, site=tmp_path / "site", url=address[0], port=int(address[1])
            )
        finally:
            process.terminate()


def get(served, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", served.port)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        status = response.status
    connection.close()
    return status


def shows(page, text):
    expect(page.locator("body")).to_contain_text(text, timeout=PATIENCE)


def test_it_reloads_on_every_kind_of_change_and_leaves_a_plain_build(served, page):
    page.goto(served.url + "movies/jaws")
    write_movie(served.content / "movies/jaws", ["The music is superb.", "The story is dull."], title="Jaws")
    shows(page, "2 reviews")
    write_file(served.content / "templates/custom.css", "h1 { color: rgb(1, 2, 3) !important }")
    expect(page.locator("h1")).to_have_css("color", "rgb(1, 2, 3)", timeout=PATIENCE)
    for version in "first", "second":
        write_file(served.content / "templates/movie.html", f"{{{{ generator_tag }}}}<p>My {version} theme")
        shows(page, f"My {version} theme")
    assert sitegen("build", served.content, "--out", served.site, "--check").code == 0
    assert not any(b"__sitegen__" in data for data in snapshot(served.site).values())


def test_it_shows_an_error_as_text_and_goes_on(served, page):
    page.goto(served.url)
    before = snapshot(served.site)
    write_movie(served.content / "movies/jaws", title="Jaws", people=[{"name": "A", "role": "<grip>"}])
    expect(page.get_by_role("alert")).to_contain_text(
        re.compile(r"movie\.md:\d+: .*<grip>"), timeout=PATIENCE
    )
    assert snapshot(served.site) == before

    shutil.rmtree(served.content)
    write_content(served.content, {"alien": ["The music is superb."]})
    shows(page, "Alien")
    write_file(served.content / "site.toml", 'title = "Still watching"')
    shows(page, "Still watching")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_it_serves_the_404_page_and_only_the_site(served, page):
    assert page.goto(served.url + "movies/no/such/page.html").status == 404
    expect(page.locator("#home")).to_have_attribute("href", served.url + "index.html")
    assert get(served, "/../content/movies/jaws/movie.md") == 404
    assert get(served, "/", Host=f"localhost:{served.port}") == 200
    assert get(served, "/", Host="example.org") == 400


def test_a_busy_port_and_missing_content_are_bad_input(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = sitegen("serve", tmp_path, "--port", taken.getsockname()[1])
    missing = sitegen("serve", tmp_path / "content")
    assert (busy.code, missing.code) == (2, 2)
    assert "--port" in busy.stderr
    assert "sitegen init" in missing.stderr
