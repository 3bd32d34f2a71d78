"""Each kind of correction is made and undone in a real browser, against the real command."""

import http.client
import json
import re
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from generator.publishing.folder import SiteFolder
from generator.publishing.urls import review_file
from tests.build.workers.running import wait_until
from tests.helpers import sitegen, snapshot, write_content, write_file

SUPERB, DULL, PLAIN = "The music is superb.", "The story is dull.", "I saw it on a <b&amp;b> Tuesday."
ACTING, WOODEN = "Ann Lee is wonderful.", "Tom Reed is wooden."
REVIEWS = [
    {"id": "Club/007", "text": f"{SUPERB} {DULL} {PLAIN} {ACTING}", "rating": 7},
    {"id": "r2", "text": f"The score is lovely. {WOODEN}", "rating": 8},
    {"id": "r3", "text": "The soundtrack is great. Ann Lee gives a fine performance.", "rating": 9},
]
MOVIE = (
    "---\r\ntitle:   Rock   # as on the poster\r\npeople:\r\n"
    "- {name: Ann Lee, role: actor}\r\n- name: Tom Reed\r\n  role: actor\r\n---\r\nOur *own* words.\r\n"
)
FILM, REVIEW = "movies/the%20rock/", "movies/the%20rock/" + review_file("Club/007")


@pytest.fixture(scope="module")
def served(tmp_path_factory, serve):
    folder = tmp_path_factory.mktemp("editor")
    write_content(folder / "content", {"the rock": REVIEWS})
    movie = write_file(folder / "content/movies/the rock/movie.md", MOVIE)
    with serve(folder) as server:
        server.movie = movie
        yield server


class Maintainer:
    def __init__(self, served, page):
        self.served, self.page, self.panel = served, page, page.get_by_role("complementary", name="Editor")

    def wait(self):
        self.page.wait_for_selector('sitegen-editor[aria-busy="false"]', state="attached")

    def visit(self, path):
        self.page.goto(self.served.url + path)
        self.wait()
        if not self.page.locator("[data-correcting]").count():
            self.page.get_by_role("button", name="Correct", exact=True).click()

    def choose(self, sentence):
        self.page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
        self.page.locator("main [data-sentence], main a", has_text=sentence).first.click()
        expect(self.panel.locator("blockquote")).to_have_text(sentence)

    def click(self, name):
        self.page.locator("sitegen-editor").get_by_role("button", name=name, exact=True).first.click()
        self.wait()

    def select(self, name, label):
        self.panel.get_by_role("combobox", name=name).first.select_option(label=label)
        self.wait()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.wait()

    def shown(self, path):
        return self.page.request.get(self.served.url + path).text()

    @contextmanager
    def after_the_build(self, has_begun_to_show):
        """Once the build that makes this true of the site's folder has ended, and before another starts."""
        wait_until(lambda: has_begun_to_show(self.served.site / "movies/the rock"))
        with SiteFolder(self.served.site).locked(lambda: None):
            yield

    def entries(self):
        """The lines that were added, if all others are as they were."""
        lines = self.served.movie.read_bytes().decode().splitlines(keepends=True)
        added = [line for line in lines if line not in MOVIE.splitlines(keepends=True)]
        assert "".join(line for line in lines if line not in added) == MOVIE
        return [line.removesuffix("\r\n").strip(" -") for line in added[1:]]


@pytest.fixture
def me(served, page):
    yield Maintainer(served, page)
    left = served.movie.read_bytes().decode()
    if left != MOVIE:
        write_file(served.movie, MOVIE)
    assert left == MOVIE


@pytest.fixture
def own(tmp_path, serve, page):
    """With a server that no other test uses, for changes whose builds would reload that test's pages."""
    write_content(tmp_path / "content", {"jaws": [SUPERB, DULL]})
    with serve(tmp_path) as server:
        yield Maintainer(server, page)


def add_reason(me):
    me.panel.get_by_role("combobox", name="Add a reason").fill("too lo")
    me.press("Enter")


def folded(page):
    return re.search(f"<details(?:(?!</details>).)*{SUPERB.split()[-1]}", page, re.S)


KINDS = {
    "hide": (SUPERB, "Hide sentence", "hide: true", "evidence/music.html", lambda page: "superb" not in page),
    "side": (SUPERB, "Con", "polarity: CON", "evidence/music.html", lambda page: 'id="con"' in page),
    "class": (
        SUPERB,
        ("Class", "Visuals"),
        "class: VP",
        "evidence/visuals.html",
        lambda page: "superb" in page,
    ),
    "person": (
        ACTING,
        ("Person", "Tom Reed"),
        "person: Tom Reed",
        "evidence/acting-tom-reed.html",
        lambda page: "wonderful" in page,
    ),
    "reason": (DULL, add_reason, "long]", "reasons/long.html", lambda page: "dull" in page),
    "spoiler": (SUPERB, "Spoiler", "spoiler: true", "evidence/music.html", folded),
    "missed": (
        PLAIN.replace("&amp;", "&"),
        "Con",
        "class: OA, polarity: CON",
        "evidence/overall.html",
        lambda page: "Tuesday" in page,
    ),
}


@pytest.mark.parametrize("kind", KINDS)
def test_a_sentence_is_corrected_and_that_is_undone(me, kind):
    sentence, how, written, path, has_changed = KINDS[kind]
    assert not has_changed(me.shown(FILM + path))
    me.visit(REVIEW)
    me.choose(sentence)
    how(me) if callable(how) else me.click(how) if isinstance(how, str) else me.select(*how)
    (entry,) = me.entries()
    assert entry.startswith("{review: Club/007, quote: ")
    assert entry.endswith(written + "}")
    assert has_changed(me.shown(FILM + path))
    me.click("Undo")
    assert not has_changed(me.shown(FILM + path))


def test_quotes_and_spoilers_by_keyboard(me):
    def is_quoted():
        return me.page.locator("main a:visible", has_text=SUPERB).count() > 0

    me.page.goto(me.served.url + REVIEW)
    me.wait()
    me.press("e", "j")
    expect(me.panel.locator("blockquote")).to_have_text(SUPERB)
    me.press("s", "a", "p")
    assert [entry.split(", ")[-1] for entry in me.entries()] == ["spoiler: false}", "pin: true}"]
    me.visit(FILM)
    assert is_quoted()
    me.page.locator("main a:visible", has_text=SUPERB).first.press("Enter")
    expect(me.panel.locator("blockquote")).to_have_text(SUPERB)
    me.press("n")
    expect(me.page.locator("sitegen-editor").get_by_role("status")).to_have_text("Never quoted")
    assert me.entries()[-1].endswith("never_quote: true}")
    assert not is_quoted()
    assert "superb" in me.shown(FILM + "evidence/music.html")
    me.press("Control+z")
    assert is_quoted()
    me.press("u", "u", "u", "Escape")
    expect(me.panel).to_be_hidden()


def test_people_are_merged_and_removed_on_a_phone(me):
    def person(name):
        return me.page.locator(f'[data-person="{name}"]')

    me.page.set_viewport_size({"width": 360, "height": 700})
    me.visit(FILM + "evidence/acting-ann-lee.html")
    person("Ann Lee").click()
    me.panel.get_by_role("group", name="Ann Lee").get_by_role("combobox").select_option(label="Tom Reed")
    me.wait()
    assert me.entries() == ["{person: Ann Lee, merge_into: Tom Reed}"]
    assert "wonderful" in me.shown(FILM + "evidence/acting-tom-reed.html")
    me.click("Undo")
    expect(person("Ann Lee")).to_be_visible()
    me.panel.get_by_role("group", name="Ann Lee").get_by_role("button", name="Remove").click()
    me.wait()
    assert me.entries() == ["{person: Ann Lee, remove: true}"]
    assert 'data-person="Ann Lee"' not in me.shown(FILM)
    assert "wonderful" in me.shown(FILM + "evidence/acting.html")
    me.click("Undo")
    assert me.page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_hidden_review_leaves_the_site_on_disk_and_comes_back(me):
    me.visit(FILM + "reviews/r2.html")
    me.choose(WOODEN)
    me.click("Hide whole review")
    expect(me.page).to_have_url(me.served.url + FILM + "index.html")
    assert me.entries() == ["{review: r2, hide: true}"]
    with me.after_the_build(lambda film: not (film / "reviews/r2.html").exists()):
        assert sitegen("build", me.served.content, "--out", me.served.site, "--check").code == 0
        assert not any(
            b"sitegen__" in data or b"sitegen-editor" in data for data in snapshot(me.served.site).values()
        )
    me.wait()
    me.click("Remove: Review hidden")
    assert "wooden" in me.shown(FILM + "reviews/r2.html")


def test_the_queue_leads_to_a_doubt_and_forgets_what_looks_right(me):
    me.visit(REVIEW)
    me.choose(ACTING)
    me.select("Person", "Someone else…")
    me.panel.get_by_role("textbox", name="Name").fill("Reed")
    me.press("Enter")
    # The front page changes with the build, and a key that is pressed during its reload is lost.
    with me.after_the_build(lambda film: (film / "evidence/acting-reed.html").exists()):
        me.visit("")
    me.press("q")
    expect(me.panel).to_contain_text("May be Tom Reed")
    me.click("Reed")
    expect(me.panel.get_by_role("group", name="Reed", exact=True)).to_contain_text("May be Tom Reed")
    me.wait()
    me.click("Looks right")
    me.visit(FILM)
    me.press("q")
    expect(me.panel).to_contain_text("this film’s page")
    expect(me.panel).not_to_contain_text("May be Tom Reed")
    me.click("Undo")


def test_the_panel_follows_the_settings(own):
    own.visit("movies/jaws/reviews/r2.html")
    own.choose(DULL)
    add_reason(own)
    write_file(own.served.content / "site.toml", '[reasons]\nlong = "Takes its time"')
    expect(own.panel.get_by_role("button", name="Remove Takes its time")).to_be_visible()


def test_a_build_that_ends_while_the_next_sentence_loads_leaves_its_controls_working(me):
    held = []

    def hold_the_first_answer(call):
        if call.request.post_data_json["type"] == "Sentence" and not held:
            held.append(call)
        else:
            call.continue_()

    me.visit(REVIEW)
    me.choose(SUPERB)
    me.page.route("**/__sitegen__/call", hold_the_first_answer)
    me.press("j")
    me.served.movie.touch()
    expect(me.panel.locator("blockquote")).to_have_text(DULL)
    held[0].continue_()
    me.click("Hide sentence")
    assert "dull" in me.entries()[0]
    me.click("Undo")


def test_only_the_servers_own_pages_can_write(me):
    token = re.search('data-token="(.+?)"', me.shown(FILM))[1]
    own = {"Origin": me.served.url.rstrip("/"), "X-Sitegen-Token": token}

    def post(body, headers):
        connection = http.client.HTTPConnection("127.0.0.1", me.served.port)
        connection.request(
            "POST", "/__sitegen__/call", json.dumps(body), {k: v for k, v in headers.items() if v}
        )
        with connection.getresponse() as response:
            answer = response.status, response.read()
        connection.close()
        return answer

    version = json.loads(post({"type": "Film", "film": "the rock"}, own)[1])["version"]
    hide = {
        "type": "Correct",
        "film": "the rock",
        "version": version,
        "change": {"type": "HideReview", "review": "reviews/r2.html"},
    }
    for headers, status in [
        ({"X-Sitegen-Token": ""}, 403),
        ({"X-Sitegen-Token": "stale"}, 403),
        ({"Origin": ""}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "http://example.org", "Host": "example.org"}, 400),
    ]:
        assert post(hide, own | headers)[0] == status
    for wrong, status in [
        ({"version": "older"}, 409),
        ({"film": "../movies/the rock"}, 409),
        ({"change": {}}, 400),
    ]:
        assert post(hide | wrong, own)[0] == status
    assert me.entries() == []
    assert post(hide, own)[0] == post({"type": "Undo"}, own)[0] == 200


def test_a_review_that_a_films_page_shows_whole_is_corrected_there(tmp_path, serve, page):
    viewings = [{"text": text, "watched": f"202{n}-01-01"} for n, text in enumerate((SUPERB, DULL))]
    write_content(tmp_path / "content", {"once": viewings[:1], "twice": viewings})
    with serve(tmp_path) as server:
        diarist = Maintainer(server, page)
        for film in ("once", "twice"):
            diarist.visit(f"movies/{film}/")
            diarist.choose(SUPERB)
            diarist.click("Con")
            assert "polarity: CON" in (server.content / "movies" / film / "movie.md").read_text("utf-8")


def test_a_reload_does_not_cancel_the_way_to_another_page(own, page):
    def outdate_the_page_that_is_left(route):
        with (own.served.site / "movies/jaws/index.html").open("ab") as file:
            file.write(b"<!-- newer -->")
        time.sleep(1)  # several of the page's looks at the server
        route.continue_()

    own.visit("movies/jaws/")
    page.route("**/method.html", outdate_the_page_that_is_left)
    page.goto(own.served.url + "method.html")
    assert page.url.endswith("/method.html")
