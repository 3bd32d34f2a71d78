"""The rows of the table: what each one runs, and its target."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from benchmarks import browser
from benchmarks.inputs import CSV_ROWS, Inputs, appended, words
from benchmarks.measure import Measured, median, sitegen
from generator.content.movies import movie_folders
from generator.content.reviews import LINES_FILE
from generator.publishing.rendering import THEME_FOLDER

_REPEATS = 3
_NEW_REVIEW = (
    "The director's pacing is superb, and he gets fine work from the cast. The music is dull, though."
)


@dataclass
class Bench:
    inputs: Inputs
    baseline_script: Path | None
    speeds: dict[str, float] = field(default_factory=dict)
    """Of the first builds so far, in words a second."""

    @cached_property
    def baseline(self) -> float | None:
        if not self.baseline_script:
            return None
        command = [sys.executable, str(self.baseline_script), str(self.inputs.content("benchmark"))]
        return float(subprocess.run(command, check=True, capture_output=True).stdout.split()[-1])

    def build(self, name: str, *options: str, code: int = 0) -> Measured:
        return sitegen(
            "build", self.inputs.content(name), "--out", self.inputs.site(name), *options, code=code
        )

    def built(self, name: str) -> Path:
        self.build(name)
        return self.inputs.site(name)

    def first_build(self, name: str) -> Measured:
        shutil.rmtree(self.inputs.site(name), ignore_errors=True)
        run = self._with_speed(name, self.build(name))
        self.speeds[name] = words(self.inputs.content(name)) / run.seconds
        if name != "benchmark" and "benchmark" in self.speeds:
            ratio = self.speeds["benchmark"] / self.speeds[name]
            return replace(run, note=f"{run.note}; {ratio:.2f}× the benchmark's time a word")
        return run

    def unchanged(self, name: str, *options: str) -> Measured:
        self.built(name)
        return median([self.build(name, *options) for _ in range(_REPEATS)])

    def fresh_clone(self, name: str) -> Measured:
        self.built(name)
        shutil.rmtree(os.environ["SITEGEN_CACHE"])
        return self.build(name)

    def template_changed(self, name: str) -> Measured:
        """Of the base template, so that every page is written again."""
        base = (THEME_FOLDER / "base.html").read_text(encoding="utf-8")
        return self._edited(
            name, self.inputs.content(name) / "templates" / "base.html", f"{base}<!-- new -->"
        )

    def new_review(self, name: str) -> Measured:
        return self._edited(name, self._reviews(name), json.dumps({"text": _NEW_REVIEW}) + "\n")

    def content_error(self, name: str) -> Measured:
        """In the last line of the last film, with nothing remembered from an earlier build."""
        content, nowhere = self.inputs.content(name), self.inputs.emptied("no-site")
        shutil.rmtree(os.environ["SITEGEN_CACHE"], ignore_errors=True)
        with appended(self._reviews(name), "{"):
            return median([sitegen("build", content, "--out", nowhere, code=2) for _ in range(_REPEATS)])

    def mine(self, name: str) -> Measured:
        return self._with_speed(name, sitegen("mine", self.inputs.content(name), "--fresh"))

    def export(self, name: str) -> Measured:
        out = self.inputs.emptied("tables")
        return sitegen("export", self.inputs.content(name), "--site", self.built(name), "--out", out)

    def import_(self, export: Path) -> Measured:
        return sitegen("import", export, "--content", self.inputs.emptied("imported"))

    def diff(self, name: str) -> Measured:
        """After a week of fifty reviews, spread over up to ten films."""
        content, old = self.inputs.content(name), self.built(name)
        shutil.copytree(content, later := self.inputs.emptied("later"))
        shutil.copytree(old, new := self.inputs.emptied("later-site"))
        films = movie_folders(later)[:10]
        for number in range(50):
            with (films[number % len(films)] / LINES_FILE).open("a", encoding="utf-8") as file:
                file.write(json.dumps({"text": f"Viewing {number}. {_NEW_REVIEW}"}) + "\n")
        sitegen("build", later, "--out", new)
        return median([sitegen("diff", old, new) for _ in range(_REPEATS)])

    def reload(self, name: str) -> Measured:
        return browser.reload_time(self.inputs.content(name), self.built(name))

    def _edited(self, name: str, path: Path, addition: str) -> Measured:
        runs = []
        for _ in range(_REPEATS):
            self.built(name)
            with appended(path, addition):
                runs.append(self.build(name))
        return median(runs)

    def _reviews(self, name: str) -> Path:
        return movie_folders(self.inputs.content(name))[-1] / LINES_FILE

    def _with_speed(self, name: str, run: Measured) -> Measured:
        speed = words(self.inputs.content(name)) / run.seconds
        ratio = f", {speed / self.baseline:.1f}× the baseline" if self.baseline else ""
        return replace(run, note=f"{speed:,.0f} words a second{ratio}")


class Row(NamedTuple):
    job: str
    run: Callable[[Bench], Measured]
    target: str = ""


ROWS = {
    "help": Row("`--help`", lambda b: median([sitegen("--help") for _ in range(5)]), "under 0.3 s"),
    "sample": Row("sample: first build", lambda b: b.first_build("sample")),
    "sample-unchanged": Row("sample: nothing changed", lambda b: b.unchanged("sample")),
    "sample-mine": Row("sample: `mine`", lambda b: b.mine("sample")),
    "sample-diff": Row("sample: `diff` of 50 new reviews", lambda b: b.diff("sample")),
    "sample-reload": Row("sample: `serve`, edit to reload", lambda b: b.reload("sample")),
    "sample-search": Row("sample: slowest search", lambda b: browser.search_time(b.built("sample"))),
    "first": Row("benchmark: first build", lambda b: b.first_build("benchmark"), "6×, or 11× with VNNI"),
    "unchanged": Row("benchmark: nothing changed", lambda b: b.unchanged("benchmark"), "under 1 s"),
    "check": Row("benchmark: `--check`", lambda b: b.unchanged("benchmark", "--check")),
    "clone": Row("benchmark: fresh clone", lambda b: b.fresh_clone("benchmark")),
    "template": Row("benchmark: template changed", lambda b: b.template_changed("benchmark"), "under 4 s"),
    "new-review": Row("benchmark: one new review", lambda b: b.new_review("benchmark"), "under 6 s"),
    "diff": Row("benchmark: `diff` of 50 new reviews", lambda b: b.diff("benchmark")),
    "reload": Row("benchmark: `serve`, edit to reload", lambda b: b.reload("benchmark")),
    "error": Row("benchmark: an error in the content", lambda b: b.content_error("benchmark"), "under 1 s"),
    "mine": Row("benchmark: `mine`", lambda b: b.mine("benchmark")),
    "export": Row("benchmark: `export`", lambda b: b.export("benchmark")),
    "import": Row(
        "`import` of a Letterboxd export",
        lambda b: b.import_(b.inputs.data / "formats" / "letterboxd_export_reviews.csv"),
    ),
    "import-large": Row(
        f"`import` of {CSV_ROWS:,} rows", lambda b: b.import_(b.inputs.large_csv()), "under 120 s and 1 GB"
    ),
    "one-film": Row("one large film: first build", lambda b: b.first_build("one-film")),
    "films": Row("films: first build", lambda b: b.first_build("films"), "1.1× a word, 1 GB a worker"),
    "films-unchanged": Row("films: nothing changed", lambda b: b.unchanged("films")),
    "aclimdb": Row("aclimdb: first build", lambda b: b.first_build("aclimdb")),
    "aclimdb-unchanged": Row("aclimdb: nothing changed", lambda b: b.unchanged("aclimdb"), "under 15 s"),
    "aclimdb-clone": Row("aclimdb: fresh clone", lambda b: b.fresh_clone("aclimdb")),
    "aclimdb-diff": Row("aclimdb: `diff` of 50 new reviews", lambda b: b.diff("aclimdb")),
    "aclimdb-search": Row("aclimdb: slowest search", lambda b: browser.search_time(b.built("aclimdb"))),
    "aclimdb-explore": Row(
        "aclimdb: exploring", lambda b: browser.explore_time(b.built("aclimdb")), "under 100 ms"
    ),
}
