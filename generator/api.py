"""What `import sitegen` offers. Nothing here prints, and bad input raises `InputError`."""

import warnings
from collections.abc import Collection
from contextlib import closing
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from generator.build.workers.batches import Progress
from generator.content.fields import quoted, suggestion
from generator.errors import InputError
from generator.exporting.analysis import analyse_film
from generator.exporting.csv_files import as_lines, write_tables
from generator.exporting.given import People, Texts, given_people, given_reviews, given_title
from generator.exporting.loading import tables_by_film
from generator.exporting.tables import Analysis, Tables, joined
from generator.mining.miner import Miner
from generator.records import Film
from generator.vocabulary import Method

Folder = str | PathLike[str]


@dataclass(frozen=True, repr=False)
class Built:
    """What a build did, or with `check` what it would do. It prints as the command's own lines."""

    mined: int
    """How many reviews."""
    written: list[str]
    removed: list[str]
    """Both as paths within the site."""
    messages: list[str]

    @property
    def changed(self) -> bool:
        return bool(self.written or self.removed)

    def __repr__(self) -> str:
        return "\n".join(self.messages)


def _silent(done: int, total: int) -> None:
    pass


def analyse(
    texts: Texts,
    title: str = "",
    people: People | None = None,
    *,
    method: str = Method.DEFAULT,
    jobs: int | None = None,
    progress: Progress = _silent,
) -> Analysis:
    """Mine the reviews of one film, and add them up as its page would. No file is written.

    `texts` holds strings, or mappings with a review's fields (`text`, `rating`, `date`, `id` and so on). A
    data frame with such columns will do, and so will a mapping from id to text.
    `people` holds names, or tuples of a name, a role and maybe a character. A bare name is an actor's.
    `progress` is told how many reviews are mined, and of how many.
    """
    film = Film(given_title(title), given_people(() if people is None else people))
    return analyse_film(film, given_reviews(texts), Miner(_method(method) or Method.DEFAULT), jobs, progress)


def load(
    content: Folder = "content",
    site: Folder = "site",
    *,
    movies: str | Collection[str] | None = None,
    method: str | None = None,
    jobs: int | None = None,
    progress: Progress = _silent,
) -> Tables:
    """The tables of a built site, without loading a model. `movies` picks films by their folder's name."""
    content, site = _path(content), _path(site)
    return joined(tables_by_film(vars, content, site, _slugs(movies), _method(method), jobs, progress))


def export(
    content: Folder = "content",
    site: Folder = "site",
    *,
    out: Folder,
    movies: str | Collection[str] | None = None,
    method: str | None = None,
    jobs: int | None = None,
    progress: Progress = _silent,
) -> dict[str, int]:
    """Write the tables of `load` as CSV files, one film at a time. Gives their row counts."""
    content, out = _path(content), _path(out)
    if out.resolve().is_relative_to(content.resolve()):
        raise InputError("is in the content folder, where a build refuses tables. Give --out another.", out)
    with closing(
        tables_by_film(as_lines, content, _path(site), _slugs(movies), _method(method), jobs, progress)
    ) as films:
        return write_tables(films, out)


def build(
    content: Folder = "content",
    out: Folder = "site",
    *,
    fresh: bool = False,
    check: bool = False,
    jobs: int | None = None,
    method: str | None = None,
    scheduler: str | None = None,
    progress: Progress = _silent,
) -> Built:
    """Mine the reviews that are new, and bring the site up to date. The options are `sitegen build`'s."""
    from generator.build import messages, run

    content, out = _path(content), _path(out)
    if check and fresh:
        raise InputError("check never mines, and fresh mines everything. Give one of them.")
    options = run.Options(fresh, check, jobs, _method(method), scheduler)
    report = run.build(content, out, options, run.Watcher(mining=progress))
    if not check:
        lines = list(messages.summary(report, content, out))
    elif report.written or report.removed:
        lines = list(messages.out_of_date(report, out))
    else:
        lines = [*messages.remarks(report, content), f"{out} is up to date."]
    for line in lines:
        if line.startswith("warning: "):
            warnings.warn(line.removeprefix("warning: "), stacklevel=2)
    return Built(report.mined, list(report.written), list(report.removed), lines)


def _slugs(movies: str | Collection[str] | None) -> Collection[str] | None:
    return [movies] if isinstance(movies, str) else movies


def _path(folder: Folder) -> Path:
    """No shell has expanded a "~"."""
    return Path(folder).expanduser()


def _method(name: str | None) -> Method | None:
    if name is not None and name not in tuple(Method):
        raise InputError(f"there is no method {quoted(name)}. {suggestion(name, tuple(Method))}")
    return None if name is None else Method(name)
