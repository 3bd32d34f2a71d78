"""The pages and files that films share."""

import json
import re

import pytest

from generator.content.settings import read_settings
from generator.publishing import site_pages
from generator.publishing.posters import artwork
from generator.records import Person
from tests.links import Page, site_problems
from tests.made_up import by_chance, diary_film, made, saying, titles, written
from tests.specimens import render

BASE = "https://example.org/club/"


def text_of(files, path):
    return " ".join(Page(files[path].decode()).text.split())


def addresses(sitemap):
    return re.findall("<loc>(.*?)</loc>", sitemap.decode())


def test_a_diarys_links_all_lead_somewhere():
    files = render(*(diary_film(title, n) for n, title in enumerate(titles(12))))
    assert {"diary/index.html", "diary/taste.html", "tags/cinema.html", "tags/film-club.html"} < set(files)
    assert site_problems(files) == []


def test_namesakes_and_the_unjudged_have_pages_that_links_land_on():
    def credited(title, name, wikidata):
        people = [Person(name, "actor", wikidata=wikidata), Person("Bit Player", "actor", "A Waiter")]
        return made(title, (written(f"r{n}", ["convincing"], name) for n in range(5)), people)

    files = render(
        credited("A", "Sam Hill", "Q1"), credited("B", "Sam Hill", "Q2"), credited("C", "Jo Dale", "Q3")
    )
    assert site_problems(files) == []
    assert text_of(files, "people/sam-hill/index.html").count("5 of 5 reviews in favour") == 2
    assert "Actor, as A Waiter" in text_of(files, "people/bit-player/index.html")


def test_a_films_pages_do_not_change_when_the_site_stops_being_a_diary():
    entries = [diary_film(title, n) for n, title in enumerate(titles(6))]
    diary, club = render(*entries), render(*entries, *(by_chance(f"Crowd {n}", 3) for n in range(4)))
    assert "diary/index.html" in diary
    assert "diary/index.html" not in club
    assert all(club[path] == diary[path] for path in diary if path.startswith("movies/"))


def test_a_renamed_reason_is_renamed_everywhere_and_a_hidden_one_is_nowhere(tmp_path):
    (tmp_path / "site.toml").write_text(
        '[reasons]\nslow = "Takes its time"\nlong = false\n', encoding="utf-8"
    )
    files = render(saying("A", 5, {"slow": 4, "long": 4}), reasons=read_settings(tmp_path).reasons)
    for path in (
        "index.html",
        "reasons/index.html",
        "reasons/slow.html",
        "assets/films.js",
        "assets/search.js",
    ):
        assert b"Takes its time" in files[path]
        assert b"Too long" not in files[path]
    assert "reasons/long.html" not in files


def test_names_and_tags_stay_text():
    title, tag = "</script><b>'x\"", "<i>'y\""
    entry = written("a", ["funny"], rating=8, tags=(tag,))
    files = render(made(title, [entry], [Person(title, "actor")]), diary=True)
    assert site_problems(files) == []
    assert not [path for path, data in files.items() if b"</script><b>" in data or b"<i>'y" in data]


def test_canonical_links_need_a_base_url_and_pages_hosts_get_nojekyll():
    with_base, without = render(saying("A", 2, {}), base_url=BASE), render(saying("A", 2, {}))
    assert f'<link rel="canonical" href="{BASE}movies/a/">'.encode() in with_base["movies/a/index.html"]
    assert b"canonical" not in without["movies/a/index.html"]
    assert without[".nojekyll"] == b""
    assert "sitemap.xml" not in without


def test_a_full_sitemap_goes_on_in_others(monkeypatch):
    films = [by_chance(title, 2) for title in titles(3)]
    whole = addresses(render(*films, base_url=BASE)["sitemap.xml"])
    assert {BASE, f"{BASE}movies/amber-anchor/", f"{BASE}reasons/"} < set(whole)

    monkeypatch.setattr(site_pages, "_MOST_SITEMAP_URLS", 10)
    files = render(*films, base_url=BASE)
    parts = [addresses(files[each.removeprefix(BASE)]) for each in addresses(files["sitemap.xml"])]
    assert b"<sitemapindex" in files["sitemap.xml"]
    assert max(map(len, parts)) == 10
    assert [address for part in parts for address in part] == whole


_LEVELS = {"evidence": {"precision": 0.88, "recall": 0.81}, "person": {"precision": 0.93}}
_NEWER_SCORES = {
    "reason_precision": (0.79, "21 in 100 were wrong"),
    "reason_recall": (0.64, "missed 36 in 100 of the reasons"),
    "person_precision": (0.9, "a person, 10 in 100 were wrong."),
    "spoilers_leaked": (0.06, "left 6 in 100"),
    "spoilers_needless": (0.11, "folded 11 in 100"),
    "quotes_unfit": (0.13, "13 in 100 were judged unfit"),
}


@pytest.fixture
def method_page(tmp_path, monkeypatch):
    def with_scores(scores, **settings):
        path = tmp_path / "scores.json"
        path.write_text(json.dumps({"dev": _LEVELS, "test-human": _LEVELS} | scores), encoding="utf-8")
        monkeypatch.setattr(site_pages, "_SCORES", path)
        return text_of(render(**settings), "method.html")

    return with_scores


@pytest.mark.parametrize("key", _NEWER_SCORES)
def test_the_method_page_gives_each_error_rate_that_is_known(method_page, key):
    page = method_page({key: _NEWER_SCORES[key][0]})
    assert [each for each, (_, claim) in _NEWER_SCORES.items() if claim in page] == [key]


def test_error_rates_are_given_only_for_the_shipped_model(method_page, tmp_path):
    assert "12 in 100 of the sentences" in method_page({})
    assert "of the sentences that it listed" not in method_page({}, method="paper")
    assert "of the sentences that it listed" not in method_page({}, model=tmp_path)


def test_two_posters_on_a_screen_hardly_ever_share_design_and_colours():
    looks = [[each for each in artwork(title).split() if each[0] in "cdvga"] for title in sorted(titles(600))]
    screens = [looks[start : start + 12] for start in range(0, 600, 12)]
    assert sum(len(set(map(tuple, screen))) < 12 for screen in screens) <= 2
