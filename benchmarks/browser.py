"""What is timed in Chromium: the reload of `serve`, and the site's search."""

import re
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.inputs import appended
from benchmarks.measure import SITEGEN, Measured, median
from generator.content.movies import MOVIE_FILE, movie_folders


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
    """From the first key to the first result, which includes loading the index."""
    runs, openings = [], []
    with _page() as page:
        for _ in range(3):
            start = time.perf_counter()
            page.goto((site / "index.html").resolve().as_uri())
            openings.append(Measured(time.perf_counter() - start))
            runs.append(Measured(page.evaluate(_TYPE_AND_WAIT) / 1000))
    return Measured(median(runs).seconds, note=f"the index opens in {median(openings).seconds:.2f} s")


_TYPE_AND_WAIT = """async () => {
  const form = document.querySelector("[role=search]"), input = form.querySelector("input");
  const start = performance.now();
  input.value = "a";
  input.dispatchEvent(new Event("input"));
  do await new Promise(requestAnimationFrame);
  while (!form.querySelector("a") && performance.now() - start < 6e4);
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
