"""The benchmark's inputs, made on first use in a work folder that later runs can reuse."""

import csv
import json
import shutil
import tarfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from generator.content.movies import movie_folders, read_movie

SAMPLE = Path(__file__).parent.parent / "content"
CSV_ROWS = 1_000_000


@dataclass(frozen=True)
class Inputs:
    data: Path
    work: Path
    most_films: int | None = None

    def content(self, name: str) -> Path:
        """A content folder that may be edited: sample, benchmark, one-film, films or aclimdb."""
        makers: dict[str, Callable[[Path], None]] = {
            "sample": lambda folder: _copy(SAMPLE, folder),
            "benchmark": lambda folder: _copy(self.data / "benchmark", folder),
            "one-film": lambda folder: self._films(folder, 1),
            "films": lambda folder: self._films(folder, self.most_films),
            "aclimdb": self._aclimdb,
        }
        size = f"-{self.most_films}" if self.most_films and name == "films" else ""
        return self._once(f"{name}{size}", makers[name])

    def site(self, name: str) -> Path:
        return self.work / f"{self.content(name).name}-site"

    def large_csv(self) -> Path:
        """Reviews of 300 characters, of 5,000 films."""

        def write(path: Path) -> None:
            reviews = islice(cycle(self._aclimdb_rows("train")), CSV_ROWS)
            with path.open("w", encoding="utf-8", newline="") as file:
                table = csv.writer(file)
                table.writerow(["review_id", "movie", "rating", "review"])
                for n, row in enumerate(reviews):
                    table.writerow(
                        [f"rw{n * 7}", f"Film {n % 5000}", f"{row['rating']}/10", f"{row['text'][:300]} {n}"]
                    )

        return self._once("large.csv", write)

    def emptied(self, name: str) -> Path:
        shutil.rmtree(self.work / name, ignore_errors=True)
        return self.work / name

    def _once(self, name: str, make: Callable[[Path], None]) -> Path:
        if not (path := self.work / name).exists():
            make(unfinished := self.emptied(f"{name}.unfinished"))
            unfinished.rename(path)
        return path

    def _unpacked(self, name: str) -> Path:
        def unpack(folder: Path) -> None:
            with tarfile.open(self.data / f"{name}.tar.xz") as archive:
                archive.extractall(folder, filter="data")

        return self._once(f"{name}-unpacked", unpack) / name

    def _films(self, folder: Path, most: int | None) -> None:
        for film in movie_folders(self._unpacked("films"))[:most]:
            _copy(film, folder / "movies" / film.name)

    def _aclimdb_rows(self, name: str) -> list[dict[str, Any]]:
        return list(map(json.loads, (self._unpacked("aclimdb") / f"{name}.jsonl").read_bytes().splitlines()))

    def _aclimdb(self, folder: Path) -> None:
        titles = {row["imdb_id"]: row for row in self._aclimdb_rows("titles")}
        reviews = defaultdict(list)
        for row in self._aclimdb_rows("train") + self._aclimdb_rows("test"):
            reviews[row["imdb_id"]].append(json.dumps(row) + "\n")
        for imdb_id, lines in reviews.items():
            (film := folder / "movies" / imdb_id).mkdir(parents=True)
            # JSON is YAML.
            described = json.dumps(titles.get(imdb_id, {"title": imdb_id}), ensure_ascii=False)
            (film / "movie.md").write_text(f"---\n{described}\n---\n", encoding="utf-8")
            (film / "reviews.jsonl").write_text("".join(lines), encoding="utf-8")


@contextmanager
def appended(path: Path, text: str) -> Iterator[None]:
    """The file, which need not exist, has the text at its end for a while."""
    before = path.read_bytes() if path.exists() else None
    path.parent.mkdir(exist_ok=True)
    path.write_bytes((before or b"") + text.encode())
    try:
        yield
    finally:
        if before is None:
            path.unlink()
        else:
            path.write_bytes(before)


@cache
def words(content: Path) -> int:
    movies = map(read_movie, movie_folders(content))
    return sum(len(review.full_text.split()) for movie in movies for review in movie.reviews)


def _copy(source: Path, target: Path) -> None:
    """Without permissions, since the data may be read-only."""
    for path in filter(Path.is_file, source.rglob("*")):
        copy = target / path.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
