"""The first screen of a report, on reviews whose pairs and reasons are written out."""

import re
from dataclasses import replace

from generator.content.settings import Settings
from generator.diffing.changes import compare_sites
from generator.diffing.fitting import GITHUB_COMMENT
from generator.diffing.report import report
from generator.diffing.sites import Site
from generator.publishing.datafile import data_file
from generator.publishing.shown import what_is_shown
from generator.reasons import shipped_reasons
from generator.summary.counting import count
from generator.summary.movie import summarise
from tests.specimens import crowd, film, review

MOVING = [
    review(f"m{n}", f"OA+ =moving | Viewing {n} was {{deeply moving}} to me.", rating=9) for n in range(6)
]
SLOW = [
    review(f"s{n}", f"ST- =slow | The [story] {{crawls}} for {n} long hours.", rating=2) for n in range(7)
]
SLOW_LABEL = shipped_reasons()["slow"].label


def site(*films, **settings):
    chosen, files = Settings(**settings), {}
    for movie, mined in films:
        counted = count(movie, mined, chosen.reasons)
        shown = what_is_shown(movie, counted, summarise(movie, counted, chosen), chosen)
        files[movie.slug] = data_file(movie, "miner", mined, *shown)
    return Site("site", frozenset(files), lambda slug: files.get(slug, b""))


def diff(old, new, **options):
    return report(compare_sites(old, new), GITHUB_COMMENT, **options)


def screen(text):
    return text.partition("<details>")[0]


def test_verdicts_summaries_reasons_people_and_quotes_come_before_any_fold():
    newcomer = review("z", "PAC+Ann_Lee | [Ann Lee] is {superb}.")
    text = diff(site(film(*MOVING)), site(film(*MOVING, *SLOW, newcomer)))
    assert re.findall("^### (.*)", screen(text), re.M) == [
        "Verdicts that flipped",
        "Summaries that changed",
        "Reasons",
        "People",
        "Front-page quotes that changed",
    ]
    for news in (
        "8 reviews added",
        "The film, loved (6 for, 0 against, 0 mixed) → divided (7 for, 7 against, 0 mixed)",
        "first verdicts: Story panned",
        f"now features {SLOW_LABEL} (0 → 7 reviews)",
        "new: Ann Lee (actor)",
        f"{SLOW_LABEL}, `The story crawls for",
    ):
        assert news in screen(text)
    assert f"- {SLOW_LABEL}: 0 → 7 reviews (content)" in text
    assert f"- Gained, Story CON, “{SLOW_LABEL}”: `The story crawls for 3 long hours.`" in text


def test_what_goes_is_told_too():
    text = screen(
        diff(site(film(*MOVING, *SLOW, review("z", "PAC+Ann_Lee | {Superb}."))), site(film(*MOVING)))
    )
    assert f"no longer features {SLOW_LABEL} (7 → 0 reviews)" in text
    assert "gone: Ann Lee (actor)" in text
    assert "no verdict any more on Story" in text


def test_a_summary_that_differs_in_its_numbers_alone_is_no_news():
    many = list(crowd(60))
    text = diff(site(film(*many)), site(film(*many, review("z", "We took the late ferry.", rating=8))))
    assert "1 review added" in text
    assert "###" not in screen(text)


def test_a_reason_that_the_settings_rename_or_hide():
    specimen, reasons = film(*MOVING, *SLOW), dict(shipped_reasons())
    slow = reasons.pop("slow")
    hidden = diff(site(specimen), site(specimen, reasons=reasons))
    assert f"- {SLOW_LABEL}: 7 → 0 reviews (settings)" in hidden
    renamed = diff(site(specimen), site(specimen, reasons=reasons | {"slow": replace(slow, label="*Calm*")}))
    assert f"renamed: {SLOW_LABEL} → `*Calm*`" in renamed
    assert "Cause: settings." in renamed


def test_ratings_without_text_and_in_other_languages_count_as_on_the_page():
    mute = [review(f"n{n}", rating=1) for n in range(5)]
    foreign = review("f", "Muy aburrida.", english=False, rating=1)
    text = diff(site(film(*MOVING)), site(film(*MOVING, *mute, foreign)))
    assert "6 reviews added" in text
    assert "→ divided (6 for, 6 against, 0 mixed)" in text


def test_however_much_changes_the_opening_fits_a_screen_and_the_rest_is_folded():
    def films(size, liking):
        return [film(*crowd(size, n, liking), slug=f"f{n}", title=f"Film {n}") for n in range(12)]

    old, new = site(*films(2, 0.9)), site(*films(12, 0.2))
    text = diff(old, new)
    assert len(screen(text).splitlines()) <= 50
    assert len(text.encode()) <= GITHUB_COMMENT
    assert "<summary>Reasons, continued</summary>" in text
    assert not re.sub(r"<details>.*?</details>", "", text.removeprefix(screen(text)), flags=re.S).strip()
    on_a_terminal = diff(old, new, folds=False)
    assert on_a_terminal.startswith(screen(text))
    assert on_a_terminal.removeprefix(screen(text)).startswith("`--full` adds")


def test_a_reason_never_brings_out_a_withheld_sentence():
    two = review(
        "t", "OA+ =moving *0.9 | It is {moving} from first to last.", "=slow *0.1 | Such a secret crawl."
    )
    new = site(film(*MOVING, two), excerpts=1)
    assert b"secret" not in new.read("the-lighthouse")
    assert f"“{SLOW_LABEL}”: a sentence that the site withholds" in diff(site(film(*MOVING), excerpts=1), new)
