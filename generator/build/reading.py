"""Films with what is mined from their reviews, for those who want the results and not a site."""

from collections.abc import Collection, Iterator
from contextlib import closing
from pathlib import Path

from generator.build.project import miner_of
from generator.build.stored import Store
from generator.build.workers.batches import Progress, Results, by_id, mine_movies, unmined
from generator.build.workers.choosing import mining_pool
from generator.content.fields import Warn, ignore, quoted, suggestion
from generator.content.movies import movie_folders, read_movie, slug_of
from generator.content.settings import read_settings
from generator.errors import InputError
from generator.publishing.folder import SiteFolder
from generator.records import Mined, Movie
from generator.vocabulary import Method


def mined_movies(
    content: Path,
    site: Path | None,
    *,
    slugs: Collection[str] | None = None,
    method: Method | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress = lambda done, total: None,
    warn: Warn = ignore,
) -> Iterator[tuple[Movie, dict[str, Mined]]]:
    """Each film with its results by review id. All are checked before the first is given.

    What `site` holds is reused, and the rest is mined. Nothing is written.
    """
    folders = movie_folders(content)
    miner = miner_of(read_settings(content), method)
    store = Store.of(SiteFolder(site), miner.fingerprint(), map(slug_of, folders)) if site else None

    done = total = characters = 0

    def known(folder: Path, warn: Warn = ignore) -> tuple[Movie, Results]:
        movie = read_movie(folder, warn)
        return movie, store.results(movie) if store else {}

    def on_batch(movie: Movie, results: Results) -> None:
        nonlocal done
        done += len(results)
        progress(done, total)

    folders = chosen_folders(folders, slugs) if slugs else folders
    for folder in folders:
        texts = unmined(*known(folder, warn))
        total, characters = total + len(texts), characters + sum(map(len, texts))
    with closing(mining_pool(miner, characters, jobs, scheduler)) as pool:
        for movie, results in mine_movies(map(known, folders), miner, pool, on_batch):
            yield movie, by_id(movie, results)


def chosen_folders(folders: list[Path], slugs: Collection[str]) -> list[Path]:
    by_slug = {slug_of(folder): folder for folder in folders}
    wanted = {slug_of(Path(slug)) for slug in slugs}
    for slug in sorted(wanted - by_slug.keys()):
        raise InputError(f"holds no film {quoted(slug)}. {suggestion(slug, by_slug)}", folders[0].parent)
    return [folder for slug, folder in by_slug.items() if slug in wanted]
