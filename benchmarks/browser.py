"""What is timed in Chromium: the reload of `serve`, and searching and exploring a site.

`python -m benchmarks.browser CONTENT` times the last two without mining: the films keep their titles, years
and numbers of reviews, and their reasons, ratings and people are made up.
"""

import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from benchmarks.inputs import appended
from benchmarks.measure import SITEGEN, Measured, median
from generator.content.movies import MOVIE_FILE, movie_folders, read_movie
from tests.made_up import Made, by_chance, write_site


def reload_time(content: Path, site: Path) -> Measured:
    """From saving a film's introduction until the open page shows it."""
    film = movie_folders(content)[0]
    command = [*SITEGEN, "serve", str(content), "--out", str(site), "--port", "0"]
    runs = []
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            address = _wait_for(server, r"http://\S+")
            _wait_for(server, "^Built ")
            with _page() as page:
                page.goto(f"{address}movies/{film.name}/")
                for edit in range(3):
                    start = time.perf_counter()
                    with appended(film / MOVIE_FILE, f"\nTimed edit {edit}.\n"):
                        page.get_by_text(f"Timed edit {edit}.").wait_for()
                        runs.append(Measured(time.perf_counter() - start))
                    page.get_by_text(f"Timed edit {edit}.").wait_for(state="detached")
        finally:
            server.terminate()
    return median(runs)


class _Answer(NamedTuple):
    """Seconds from an event to the next frame, and how many of them the page's own thread worked."""

    waited: float
    worked: float


def search_time(site: Path) -> Measured:
    """The slowest answer to a search."""
    with _page() as page:
        page.goto((site / "rankings.html").resolve().as_uri())
        loading, *answers = _answers(page, _SEARCHING)
    return _slowest(answers, f"the index loads in {loading.waited:.2f} s ({loading.worked:.2f} s of work)")


def explore_time(site: Path) -> Measured:
    """The slowest answer of the front page to a wish, a sort or a filter."""
    address = (site / "index.html").resolve().as_uri()
    with _page() as page:
        start = time.perf_counter()
        page.goto(f"{address}?sort=reviews")
        page.locator(".wishes").wait_for(state="attached")
        opening = time.perf_counter() - start
        most_reviewed = (page.locator(".films a").first.get_attribute("href") or "").split("/")[1]
        answers = _answers(page, _EXPLORING)
        page.goto(f"{address}?like={most_reviewed}&sort=year")
        answers += _answers(page, [(_SORT, "change", "")])
    return _slowest(answers, f"the page opens in {opening:.2f} s")


def _answers(page: Page, steps: Sequence[tuple[str, str, str | None]]) -> list[_Answer]:
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def worked() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))

    answers = []
    for step in steps:
        page.evaluate("new Promise(requestIdleCallback)")
        before = worked()
        waited = page.evaluate(_TIME, list(step)) / 1000
        answers.append(_Answer(waited, worked() - before))
    return answers


def _slowest(answers: Sequence[_Answer], note: str) -> Measured:
    waited, worked = map(max, zip(*answers, strict=True))
    return Measured(waited, note=f"at most {worked:.3f} s of work; {note}")


_SEARCH, _SORT, _FILTER = "[role=search] input", "[aria-label='Sort by']", "[aria-label='Filter by title']"
_QUERIES = ("a", "the", "godfater", "night of the livng dead", "funny, and not too long")
_SEARCHING = [(_SEARCH, "focus", "z"), *((_SEARCH, "input", query) for query in _QUERIES)]
_EXPLORING = [
    *((_SORT, "change", order) for order in ("liked", "acting.pro", "")),
    *((_FILTER, "input", query) for query in ("the", "nigth", "")),
    ("[name=not][value=long]", "click", None),
    ("[name=want][value=funny]", "click", None),
]
_TIME = """async ([selector, event, value]) => {
  const control = document.querySelector(selector), start = performance.now();
  if (value !== null) control.value = value;
  event === "click" ? control.click() : control.dispatchEvent(new Event(event));
  do await new Promise(requestAnimationFrame);
  while (event === "focus" && !control.form.querySelector("a, p"));
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}"""


@contextmanager
def _page() -> Iterator[Page]:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_default_timeout(600_000)
        yield page


def _wait_for(server: "subprocess.Popen[str]", pattern: str) -> str:
    for line in server.stdout or ():
        if found := re.search(pattern, line):
            return found[0]
    raise SystemExit("sitegen serve ended early.")


def _made_up_site(content: Path, folder: Path) -> Path:
    def films() -> Iterator[Made]:
        for real in map(read_movie, movie_folders(content)):
            movie, mined = by_chance(real.film.title, len(real.reviews))
            yield replace(movie, slug=real.slug, year=real.year or movie.year), mined

    return write_site(folder, films())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        built = _made_up_site(Path(sys.argv[1]), Path(scratch))
        for name, timed in (("searching", search_time), ("exploring", explore_time)):
            measured = median([timed(built) for _ in range(3)])
            print(f"{name}, on made-up results: at most {measured.seconds:.3f} s ({measured.note})")
