"""Exploring, searching and the address, on sites of 600 films and in every browser."""

from selenium.webdriver import ActionChains, Keys

TITLES = ".films h3"
SEARCH = "Search films, people and reasons"
SLIPS = {
    "godfater": "The Godfather 1972",
    "godfather 2": "The Godfather: Part II 1974",
    "god father part two": "The Godfather: Part II 1974",
    "godfather 1": "The Godfather 1972",
    "godfather 1974": "The Godfather: Part II 1974",
    "mama mia": "Mamma Mia! 2008",
    "pearl harbour": "Pearl Harbor 2001",
    "perlharbor": "Pearl Harbor 2001",
    "teh matirx": "The Matrix 1999",
    "the wachowskis": "Lana Wachowski Director",
    "too lnog": "Too long Reason",
    "funny, and not too long": "Funny, not too long Explore",
}


def test_funny_and_not_too_long_leads_to_the_sentences(reader, crowd_site):
    reader.open(crowd_site + "index.html")
    reader.click(".tools button", "I want")
    reader.click("#pick-want label", "Funny")
    reader.sees(TITLES, ["Slow Wit", "Quick Wit", "Small Wit"])
    reader.click(".tools button", "But not")
    reader.click("#pick-not label", "Too long")
    why = ["Funny 30 of 40", "Too long? only 1 of 40", "Funny 4 of 5", "Too long? none of 5"]
    reader.sees(".matches p", why)

    reader.click(".matches a", "Funny")
    reader.sees(lambda: len(reader.texts(".lists section li")), 30)
    reader.click(".lists section li a")
    reader.sees(":target", ["Note 2 of r0000 on this film is plain: funny."])

    reader.back()
    reader.sees(lambda: len(reader.texts(".lists section li")), 30)
    reader.back()
    reader.sees(".matches p", why)
    reader.click(".wishes button", "Funny")
    reader.sees(lambda: "want=" in reader.address or "Slow Wit" in reader.texts(TITLES), False)

    reader.open(crowd_site + "index.html?want=visuals.pro&sort=visuals.pro")
    reader.sees(".films li:first-child :is(h3, .matches p)", ["Two Camps", "Visuals praised 300 of 300"])


def test_from_a_film_to_its_like_and_side_by_side(reader, crowd_site):
    reader.open(crowd_site + "movies/quick-wit/index.html")
    reader.click("a[href*='like=']")
    why = ["Slow Wit", "Funny 36 of 40", "Good fun 40 of 40", "Moving 20 of 40", "Side by side"]
    reader.sees(lambda: sorted(reader.texts(".films li:first-child :is(h3, .matches p)")), sorted(why))
    reader.click(".matches a", "Side by side")
    reader.type("Add a film", "one laguh")
    reader.click(".results button", "One Laugh")
    reader.reload()
    reader.sees(".compare thead a", ["Quick Wit (1994)", "Slow Wit (1997)", "One Laugh (1991)"])
    assert {"Funny30 of 4036 of 402 of 40", "Too long1 of 4020 of 40none of 40"} < set(reader.texts("tr"))
    reader.control("Remove Slow Wit").click()
    reader.sees(".compare thead a", ["Quick Wit (1994)", "One Laugh (1991)"])


def test_search_forgives_and_hides_no_result(reader, crowd_site):
    reader.open(crowd_site + "reasons/funny.html")
    reader.sees(".earners :is(h2, .job)", [
        *("Slow Wit (1997)", "36 of 40 reviews", "Quick Wit (1994)", "30 of 40 reviews"),
        *("Small Wit (2003)", "4 of 5 reviews"),
    ])  # fmt: skip
    for typed, meant in SLIPS.items():
        reader.type(SEARCH, typed)
        reader.sees(".results a:first-child", [meant])
    reader.type(SEARCH, "godfather 3")
    reader.sees(".results", ["Nothing found"])
    reader.type(SEARCH, "lilly wachovski" + Keys.ENTER)
    reader.sees("main :is(h1, h2)", ["Lilly Wachowski", "The Matrix (1999)"])

    reader.type(SEARCH, "amber")
    reader.click(".results a", "All 50 results")
    reader.sees(lambda: len(reader.texts(".found li")), 50)
    reader.type("Search for", "amber anchor")
    reader.reload()
    reader.sees(lambda: len(reader.texts(".found li")), 5)


def test_the_front_page_survives_back_reload_and_sharing(reader, crowd_site):
    reader.open(crowd_site + "index.html")
    reader.choose("Sort by", "Highest rated")
    reader.sees(".films li:first-child h3", ["The Godfather"])
    reader.choose("Decade", "1990s")
    reader.type("Filter by title", "wit")
    reader.click(TITLES, "Quick Wit")
    reader.sees("h1", ["Quick Wit"])
    reader.back()
    reader.sees(TITLES, ["Quick Wit", "Slow Wit"])
    shown = [reader.chosen(label) for label in ("Sort by", "Decade", "Filter by title")]
    assert shown == ["Highest rated", "1990s", "wit"]

    reader.click(".wishes button", "Clear all")
    reader.click(".more")
    reader.sees(lambda: len(reader.texts(TITLES)), 240)
    listed = reader.texts(TITLES)
    reader.scroll_to(reader.find(".films li:nth-child(200)"), past=190)
    shared = reader.address

    def leave_and_come_back():
        reader.browser.get(crowd_site + "method.html")
        reader.back()

    for come_again in (reader.reload, leave_and_come_back, lambda: reader.open(shared)):
        come_again()
        reader.sees(TITLES, listed)
        reader.sees(lambda: reader.is_in_window(".films li:nth-child(200)", listed[199]), True)


def test_a_films_long_list_keeps_its_filters_and_its_place(reader, crowd_site):
    reader.open(crowd_site + "movies/two-camps/evidence/visuals.html#pro")
    reader.choose("Critics or viewers", "Critics")
    reader.sees(".tools output", ["60 of 300"])
    reader.choose("Critics or viewers", "Viewers")
    reader.choose("Source", "Forum")
    reader.sees(".tools output", ["120 of 300"])
    reader.scroll_to(reader.find(".lists li", "r0251"), past=150)
    shared = reader.address

    def read_and_come_back():
        reader.click(".lists li a", "r0253")
        reader.sees(":target", ["Note 1 of r0253 on this film is plain: beautiful to look at."])
        reader.back()

    for come_again in (read_and_come_back, reader.reload, lambda: reader.open(shared)):
        come_again()
        reader.sees(lambda: reader.is_in_window(".lists li", "r0253"), True)
        assert len(reader.texts(".lists section li")) == 120
        assert [reader.chosen(label) for label in ("Critics or viewers", "Source")] == ["Viewers", "Forum"]

    reader.open(crowd_site + "movies/two-camps/reviews.html#critics")
    reader.sees(".tools output", ["60 of 300"])
    reader.choose("Critics or viewers", "Everyone")
    reader.sees(lambda: len(reader.texts(".lists section li")), 300)


def test_spoilers_open_when_asked_for_but_not_for_whoever_gets_the_link(reader, served):
    spoiler = "The twist, that the keeper is dead, is cheap."
    reader.open(served + "movies/the-lighthouse/evidence/story.html#con")
    reader.type("Filter this list", "TWIST")
    reader.sees(lambda: (len(reader.texts(".lists section li")), reader.texts("details a")), (6, []))
    reader.click(".tools button", "Show spoilers")
    reader.reload()
    reader.sees("details a", [spoiler] * 6)
    shared = reader.address
    reader.click("details a")
    reader.sees(":target", [spoiler])
    reader.open(shared)
    reader.sees(lambda: (len(reader.texts(".lists section li")), reader.texts("details a")), (6, []))


def test_numbers_show_their_base_and_rankings_can_be_jumped_to(reader, crowd_site):
    reader.open(crowd_site + "index.html?q=unrated")
    reader.sees(".films li > p:not(.key) > *", ["", "Loved", "100% of 6", "", "Predicted"])
    reader.open(crowd_site + "rankings.html")
    ActionChains(reader.browser).send_keys(Keys.TAB).perform()
    reader.sees(lambda: reader.is_in_window(".skip:focus", "Skip"), True)
    reader.click(".skip")
    assert reader.run("return document.activeElement.tagName") == "MAIN"
    reader.click(".jumps a", "Highest rated")
    reader.sees(":target li:first-child", ["The Godfather (1972)9.5/1060 ratings"])
    assert "Perfect Once" not in reader.texts(":target")[0]


def test_a_diary_has_a_timeline_tags_a_taste_and_rankings(reader, diary_site):
    reader.open(diary_site)
    reader.click(".tabs a", "Diary")
    reader.sees(".timeline section:first-of-type :is(h2, h3, time, div > p:first-child)", [
        "2024 1 entry", "June", "9", "Old Friend ★★★★★ Rewatch",
    ])  # fmt: skip
    assert len(reader.texts(".entries li")) == 605
    reader.choose("Tag", "cinema")
    reader.click(".jumps a", "2019")
    reader.sees(".tools output", ["31 of 122"])
    reader.click("#y2019 li:not([hidden]) .tagged a", "cinema")
    reader.sees(lambda: (reader.texts("h1"), len(reader.texts(".entries li"))), (["cinema"], 135))

    reader.open(diary_site + "diary/taste.html")
    reader.sees(".habits .pro li:first-child a", ["Convincing acting", "Vera Quill"])
    reader.click(".spread li:first-child a")
    reader.sees(".entries li .title", ["Old Friend"])

    reader.open(diary_site + "rankings.html")
    assert len(reader.texts("#top li")) == 10
    assert reader.texts("#top li a")[0] == "Old Friend"
