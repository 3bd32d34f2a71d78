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
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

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
                        page.get_by_text(f"Timed edit {edit}.").wait_for(timeout=600_000)
                        runs.append(Measured(time.perf_counter() - start))
                    page.get_by_text(f"Timed edit {edit}.").wait_for(state="detached", timeout=600_000)
        finally:
            server.terminate()
    return median(runs)


def search_time(site: Path) -> Measured:
    """The slowest answer to a search, from the key to the next frame."""
    with _page() as page:
        page.goto((site / "rankings.html").resolve().as_uri())
        loading = page.evaluate(_TIME, ["[role=search] input", "focus", "a"])
        runs = [_timed(page, "[role=search] input", "input", query) for query in _QUERIES]
    return _slowest(runs, f"the first use loads the index in {loading / 1000:.2f} s")


def explore_time(site: Path) -> Measured:
    """The slowest answer of the front page to a wish, a sort or a filter, up to the next frame."""
    address = (site / "index.html").resolve().as_uri()
    with _page() as page:
        start = time.perf_counter()
        page.goto(address)
        page.locator(".wishes").wait_for(state="attached")
        opening = time.perf_counter() - start
        runs = [_timed(page, *step) for step in _EXPLORING]
        # The first card is then that of the most reviewed film.
        page.goto(f"{address}?sort=reviews")
        folder = page.locator(".films a").first.get_attribute("href") or ""
        page.goto(f"{address}?like={folder.split('/')[1]}")
        runs.append(_timed(page, "[aria-label='Sort by']", "change", ""))
    return _slowest(runs, f"the page opens in {opening:.2f} s")


def _timed(page: Page, selector: str, event: str, value: str | None = None) -> Measured:
    return Measured(page.evaluate(_TIME, [selector, event, value]) / 1000)


def _slowest(runs: list[Measured], note: str) -> Measured:
    slowest = max(run.seconds for run in runs)
    return Measured(slowest, note=f"the median is {median(runs).seconds:.3f} s; {note}")


_QUERIES = ("a", "the", "godfater", "night of the livng dead", "funny, and not too long")
_EXPLORING = (
    ("[aria-label='Sort by']", "change", "liked"),
    ("[aria-label='Sort by']", "change", "acting.pro"),
    ("[aria-label='Sort by']", "change", ""),
    ("[aria-label='Filter by title']", "input", "the"),
    ("[aria-label='Filter by title']", "input", "nigth"),
    ("[aria-label='Filter by title']", "input", ""),
    ("[name=not][value=long]", "click", None),
    ("[name=want][value=funny]", "click", None),
    ("[aria-label=Decade]", "change", ""),
)
_TIME = """async ([selector, event, value]) => {
  const control = document.querySelector(selector), start = performance.now();
  if (value !== null) control.value = value;
  event === "click" ? control.click() : control.dispatchEvent(new Event(event));
  do await new Promise(requestAnimationFrame);
  while (event === "focus" && !control.form.querySelector("a"));
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}"""


@contextmanager
def _page() -> Iterator[Page]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()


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
