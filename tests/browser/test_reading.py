import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.helpers import write_file
from tests.specimens import crowd, film, render

FILM = "movies/the-lighthouse/"
PAGES = [
    *("index.html", "rankings.html", "method.html", "about.html", "404.html"),
    *("index.html?want=music.pro&not=long", "reasons/index.html", "search/index.html?q=a"),
    "compare/index.html?film=the-lighthouse&film=amelie&film=flop",
    *("../diary/diary/taste.html", "../diary/tags/sofa.html", "../crowd/reasons/long.html"),
    *("people/index.html", "people/tom-reed/index.html", "movies/lone/index.html", "movies/flop/index.html"),
    *(
        FILM + path
        for path in ("index.html", "reviews.html", "evidence/overall.html#con", "reviews/long.html#s36")
    ),
]


def test_from_the_index_to_a_highlighted_sentence_without_scripts(browser, root):
    with browser.new_context(java_script_enabled=False, viewport={"width": 360, "height": 640}) as context:
        page, requests = context.new_page(), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(root + "index.html")
        page.locator(".films").get_by_role("link", name="The Lighthouse").click()
        expect(page.locator(".lede", has_text="41 reviews")).to_be_in_viewport()
        expect(page.get_by_text("41 reviews from Filmclub")).to_be_in_viewport()

        count = page.locator("#music .count.pro").first
        number = int(count.locator("b").inner_text())
        count.click()
        expect(page.locator(".lists li:visible")).to_have_count(number)

        page.get_by_role("link", name="foghorn").click()
        target = page.locator(":target")
        expect(target).to_have_text("The foghorn theme is a triumph.")
        expect(target).to_be_in_viewport()
        expect(target).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
        expect(page.get_by_text("A keeper and his daughter").first).to_be_hidden()
        assert all(url.startswith(root) for url in requests)


def test_search_ignores_accents_and_works_from_any_depth(page, root):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(root + FILM + "evidence/music.html")
    search = page.get_by_label("Search films, people and reasons")
    search.fill("qqq")
    expect(page.locator(".results")).to_have_text("Nothing found")
    search.fill("AMELIE")
    page.locator(".results").get_by_role("link", name="Amélie at Sea").click()
    expect(page).to_have_url(root + "movies/amelie/index.html")

    search.fill("brandao zo")
    expect(page.locator(".results a")).to_have_count(1)
    search.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Zoë Brandão")
    assert all(url.startswith(root) for url in requests)


def test_the_index_sorts_and_filters(page, served):
    page.goto(served)
    titles = page.locator(".films h3")
    expect(titles).to_contain_text(["Amélie", "The Lighthouse", "Lone", "Wreck"])
    page.get_by_label("Sort by").select_option("liked")
    expect(titles.first).to_have_text("The Lighthouse")
    page.get_by_label("Decade").select_option("2000")
    expect(titles).to_have_text([re.compile("Amélie"), re.compile("Wreck")])
    page.get_by_label("Verdict").select_option("disliked")
    expect(titles).to_have_text([re.compile("Wreck")])
    page.get_by_label("Verdict").select_option("")
    page.get_by_label("Filter by title").fill("amel")
    expect(titles).to_have_text(["Amélie at Sea"])


def test_the_404_page_finds_its_way_home_from_any_depth(page, served):
    assert page.goto(served + "movies/gone/reviews/x.html").status == 404
    expect(page.get_by_role("link")).to_have_attribute("href", served + "index.html")


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1280)])
def test_axe_finds_no_violation_and_nothing_scrolls_sideways(page, served, large, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    axe = Axe()
    for path in PAGES:
        page.goto(served + path)
        page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        page.evaluate("document.querySelector('[aria-controls=pick-want]')?.click()")
        assert page.evaluate("document.documentElement.scrollWidth") <= width, path
        results = axe.run(page)
        assert results.violations_count == 0, f"{path}\n{results.generate_report()}"


def test_a_film_with_2000_reviews_has_a_small_page_and_a_whole_list(page, tmp_path):
    files = render(film(*crowd(2000)))
    assert len(files[FILM + "index.html"]) < 150_000
    for path in filter(lambda path: "/reviews/" not in path, files):
        write_file(tmp_path / path, files[path])
    page.goto((tmp_path / FILM / "index.html").as_uri())
    count = page.locator("#acting .count.pro").first
    number = int(count.locator("b").inner_text().replace(",", ""))
    count.click()
    assert number > 1000
    items = page.locator(":target li")
    expect(items).to_have_count(number)
    items.last.scroll_into_view_if_needed()
    expect(items.last).to_be_visible()
    matching = sum("haunting" in text for text in items.all_text_contents())
    page.locator(".tools input").fill("haunting")
    expect(page.locator(".tools output")).to_have_text(f"{matching} of {number:,}")
