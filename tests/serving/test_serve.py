"""The real command, in a real browser."""

import http.client
import re
import shutil
import socket
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from generator.publishing.folder import SiteFolder
from tests.build.workers.running import wait_until
from tests.helpers import sitegen, snapshot, write_content, write_file, write_movie

PATIENCE = 60_000


@pytest.fixture
def served(tmp_path, serve):
    write_content(tmp_path / "content", {"jaws": ["The music is superb."]})
    with serve(tmp_path) as server:
        yield server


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


def test_a_style_that_changes_before_the_pages_first_look_is_not_missed(served, page):
    def restyle_first(look):
        write_file(served.content / "templates/custom.css", "h1 { color: rgb(1, 2, 3) !important }")
        wait_until(lambda: b"rgb(1, 2, 3)" in (served.site / "assets/site.css").read_bytes())
        look.continue_()

    page.route("**/__sitegen__/call", restyle_first, times=1)
    page.goto(served.url + "movies/jaws/", wait_until="commit")
    expect(page.locator("h1")).to_have_css("color", "rgb(1, 2, 3)", timeout=PATIENCE)
    with page.expect_response("**/__sitegen__/call") as look:
        pass
    assert not look.value.json()["replaced"]  # or it would reload for ever


def test_it_shows_a_first_build_and_then_every_warning(tmp_path, serve, page):
    stray = [{"review": f"gone-{n}", "hide": True} for n in range(40)]
    write_content(tmp_path / "content", {"jaws": {"reviews": ["The music is superb."], "corrections": stray}})
    (tmp_path / "site").mkdir()
    with ExitStack() as other_build:
        other_build.enter_context(SiteFolder(tmp_path / "site").locked(lambda: None))
        with serve(tmp_path, wait=False) as served:
            page.goto(served.url)
            expect(page.get_by_text("Waiting for another build")).to_be_visible(timeout=PATIENCE)
            expect(page.get_by_role("progressbar")).to_be_visible()
            other_build.close()
            shows(page, "Jaws")
            page.get_by_role("button", name="40 warnings").click(timeout=PATIENCE)
            expect(page.get_by_text(re.compile(r"movie\.md:\d+: no review has the id"))).to_have_count(40)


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
