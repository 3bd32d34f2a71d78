"""A film's page, its lists and its reviews' pages."""

import datetime
import re

import pytest

from tests.links import Page, site_problems
from tests.specimens import crowd, film, render, review

FOLDER = "movies/the-lighthouse/"
PLOT = (
    "A keeper and his daughter live alone on a rock in the northern sea, and a boat brings them their post."
)


def html(files, path="index.html"):
    return files[FOLDER + path].decode()


def text(files, path="index.html"):
    return " ".join(Page(html(files, path)).text.split())


@pytest.fixture(scope="module")
def site():
    return render(film(*crowd(40)))


def test_the_page_leads_with_its_summary_and_reasons(site):
    page = html(site)
    assert re.search(r'name="description" content="[\w ]+hese 40 reviews', page)
    assert re.search(r'class="lede">.*<a class="pro" href="reasons/beautiful.html">the visuals', page)
    assert page.index('data-reason="beautiful"') < page.index("Part by part")
    assert not re.search(r"\b(MS|PAC|OA|PRO|CON|Producers)\b", text(site))


def test_a_reason_counts_reviews_and_lists_all_their_sentences():
    twice = review("a", "ST- =slow | It {drags}.", "ST- =slow | It {plods}.")
    files = render(film(twice, review("b", "=slow | I kept checking my watch.")))
    assert "Slow 2 reviews" in text(files)
    listed = html(files, "reasons/slow.html")
    assert (listed.count("<li "), len(re.findall(r"reviews/\w\.html#s\d", listed))) == (2, 3)
    assert site_problems(files) == []


def test_a_person_has_one_card_with_their_own_reasons():
    sentences = "PAC-Tom_Reed =wooden | [Reed] is {stiff}.", "PDR+Tom_Reed | [Reed] {directs well}."
    others = review("z", "PAC- =wooden | The [cast] is {stiff}.")
    files = render(film(*(review(f"r{n}", f"Take {n}.", *sentences) for n in range(3)), others))
    assert html(files).count('data-person="Tom Reed"') == 1
    assert re.search(
        r"Wooden acting, 4 reviews.*Tom Reed.*Wooden acting, 3 reviews.*Director ?3 Pro", text(files)
    )
    assert site_problems(files) == []


def test_a_long_list_is_grouped_by_reason_with_each_sentence_once():
    tags = ["=slow"] * 4 + ["=slow@0.6 =predictable"] * 3 + ["=thin", ""]
    files = render(
        film(*(review(f"r{n}", f"ST- {tag} | [Act] {n} {{fails}}.") for n, tag in enumerate(tags)))
    )
    groups = re.findall(r"<h3>(?:<a[^>]*>)?([\w ]+)(.*?)</ul>", html(files, "evidence/story.html"), re.S)
    assert {name: items.count("<li") for name, items in groups} == {
        "Slow": 4,
        "Predictable": 3,
        "Other remarks": 2,
    }


def test_a_heading_says_how_many_judged_a_thing_well():
    listed = [review(f"r{n}", f"SE{sign} | The [shark] is {{so}} {n}.") for n, sign in enumerate("++++++--~")]
    files = render(film(*listed))
    said = "Of the 9 reviews with an opinion, 6 are in favour, 1 mixed and 2 against."
    assert said in text(files, "evidence/about-the-shark.html")
    assert "67% of 9, 11% mixed" in text(files)


def test_a_thing_is_featured_only_if_no_reason_speaks_of_it():
    written = "SE+ | The [shark] is {{fine}} {}.", "ST+ =good-ending | The [ending] is {{fine}} {}."
    files = render(film(*(review(f"r{n}", *(each.format(n) for each in written)) for n in range(5))))
    assert re.search("What keeps coming up ?the shark good ?Part by part", text(files))
    assert site_problems(files) == []


def test_spoilers_are_folded_in_lists_and_reviews_and_absent_from_the_films_page(site):
    lines = [line for line in html(site, "evidence/story.html").split("\n") if "is dead" in line]
    assert lines
    assert all(re.match("<li[^>]*><details>", line) for line in lines)
    assert Page(html(site, "reviews/r0003.html")).folded == {"s4"}
    assert "is dead" not in html(site) + html(site, "reviews.html")


@pytest.mark.parametrize("path", ["index.html", "reviews/a.html"])
def test_a_spoiler_inside_a_paragraph_is_folded_alone(path):
    sentences = "OA+ | {Fine}.", "Or nearly.", "ST- !0.9 | The [keeper] dies, {alas}.", "MS+ | {Catchy}."
    page = Page(html(render(film(review("a", *sentences))), path))
    assert (page.folded, page.problems) == ({"s2"}, [])


def test_a_lone_review_is_shown_whole_with_its_rating_and_what_it_liked():
    sentences = PLOT, PLOT, "MS+ =memorable-music | {Fine} [songs].", "PAC-Ann_Lee | [Lee] is {stiff}."
    files = render(film(review("a", *sentences, rating=7, extract=(2, 3))))
    assert re.search(
        r"7/10.*Fine songs\. Lee is stiff\..*Liked ?Memorable music.*Disliked.*Ann Lee", text(files)
    )
    assert "<details" not in html(files)


def test_the_plot_is_folded_but_never_the_evidence_in_it():
    sentences = PLOT, PLOT, "=beautiful | The rock looks splendid.", PLOT, "OA+ | {See it}."
    files = render(film(review("a", *sentences, extract=(4,)), review("b", "Seen.")))
    assert Page(html(files, "reviews/a.html")).folded == {"s0", "s1"}
    assert site_problems(files) == []


def test_a_quotation_is_set_off():
    files = render(
        film(review("a", "Posters lie.", "\nOA+ | A {triumph}.", "\nHardly.", quotations=((14, 24),)))
    )
    assert re.findall("<blockquote> ?(.*?)</blockquote>", html(files, "reviews/a.html")) == [
        '<p><span id="s1">A triumph.</span></p>'
    ]


def test_a_predicted_verdict_is_marked():
    files = render(film(review("a", "One.", rating=9), review("b", "Two.")))
    assert ["predicted" in text(files, f"reviews/{key}.html") for key in "ab"] == [False, True]


def test_critics_have_their_own_score_and_are_not_the_audience():
    critics = [
        review(f"c{n}", f"Take {n}.", critic=True, liked=True, rating=6, source="Daily") for n in range(5)
    ]
    alone, both = render(film(*critics)), render(film(*critics, *crowd(8)))
    assert "The audience" not in text(alone) + text(both)
    assert re.search(r"100% ?Critics 5 of 5 liked it.*Viewers \d of 8", text(both))
    assert html(both, "reviews.html").count('data-critic="true" data-source="Daily"') == 5
    assert site_problems(both) == []


def test_a_diary_shows_every_viewing_whole_and_the_newest_first():
    first = review(
        "a", PLOT, PLOT, "OA+ | {Fine}.", extract=(2,), rating=7, watched=datetime.date(2019, 3, 2)
    )
    again = review(
        "b", "OA+ | {Better} now.", rating=9, watched=datetime.date(2024, 1, 5), tags=("with Mum",)
    )
    rated = review("c", rating=8, watched=datetime.date(2021, 6, 1))
    files = render(film(first, again, rated))
    order = (
        "★★★★½.*Watched 5 January 2024.*Better now.*with Mum.*1 June 2021 ★★★★.*2 March 2019 ★★★½.*A keeper"
    )
    assert re.search(order, text(files))
    assert "<details" not in html(files)
    assert "verdict" not in text(files)
    assert site_problems(files) == []


@pytest.mark.parametrize("rating", [9, None])
@pytest.mark.parametrize("others", [0, 6])
def test_a_review_in_another_language_is_shown(rating, others):
    files = render(film(review("a", "Çok güzel bir film.", english=False, rating=rating), *crowd(others)))
    assert "Çok güzel bir film." in text(files, "reviews/a.html")
    assert "Çok güzel bir film." in text(files, "reviews.html" if others else "index.html")
    assert ("No reviews have been counted" in text(files)) == (not rating and not others)
    assert site_problems(files) == []


def test_a_film_with_nothing_judged_has_no_empty_sections():
    files = render(film(review("a", "Nothing judged."), review("b", "Nor here.")))
    assert not re.search("At a glance|What they|Part by part|Ratings|Cast", text(files))
