"""The tables of a built site, from its content and the results that it holds."""

from collections.abc import Callable, Collection, Generator
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from generator.build.project import miner_of
from generator.build.reading import chosen_folders
from generator.build.stored import Store
from generator.build.workers.batches import Progress, by_id, unmined
from generator.build.workers.choosing import local_pool
from generator.build.workers.pool import in_order
from generator.content.movies import movie_folders, read_movie, slug_of
from generator.content.reviews import review_files
from generator.content.settings import Settings, read_settings
from generator.errors import InputError
from generator.exporting.tables import Tables
from generator.exporting.tabulate import tabulate
from generator.publishing.folder import SiteFolder
from generator.vocabulary import Method

T = TypeVar("T")

# Starting a worker takes about as long as tabulating this much of the content.
_BYTES_WORTH_A_WORKER = 700_000


def tables_by_film(
    shape: Callable[[Tables], T],
    content: Path,
    site: Path,
    slugs: Collection[str] | None,
    method: Method | None,
    jobs: int | None,
    progress: Progress,
) -> Generator[T, None, None]:
    """What `shape` makes of each film's tables. It runs in the workers, and this process only collects."""
    folders, settings = movie_folders(content), read_settings(content)
    if not site.is_dir():
        raise InputError("there is no such folder. Run `sitegen build`, or name the site with --site.", site)
    store = Store.of(SiteFolder(site), miner_of(settings, method).fingerprint(), map(slug_of, folders))
    folders = folders if slugs is None else chosen_folders(folders, slugs)
    size = sum(path.stat().st_size for folder in folders for path in review_files(folder))
    with closing(local_pool(jobs, most=min(len(folders), size // _BYTES_WORTH_A_WORKER))) as pool:
        calls = ((shape, folder, site, store, settings) for folder in folders)
        for done, tables in enumerate(in_order(pool, _film_tables, calls), 1):
            progress(done, len(folders))
            yield tables


def _film_tables(
    shape: Callable[[Tables], T], folder: Path, site: Path, store: Store, settings: Settings
) -> T:
    movie = read_movie(folder)
    results = store.results(movie)
    if unmined(movie, results):
        problem = (
            f"has reviews that {site} lacks, or holds from another model or --method. Run `sitegen build`."
        )
        raise InputError(problem, folder)
    return shape(tabulate(movie, by_id(movie, results), settings))
