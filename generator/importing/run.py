"""The whole import: read the exports, match their films, merge, and move the result into place."""

import copy
import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout

from generator.content.fields import quoted
from generator.content.settings import read_settings
from generator.content.textfile import entries
from generator.errors import InputError
from generator.importing import facts, imdb_dumps, naming
from generator.importing.catalogue import Catalogue, Entry
from generator.importing.drafts import Spool, short_hash
from generator.importing.exports import Exports, read_exports
from generator.importing.files import Progress
from generator.importing.movie_file import read_entry
from generator.importing.options import Options
from generator.importing.report import Report
from generator.importing.shelf import Shelf
from generator.importing.sources import Finder
from generator.importing.staging import staging
from generator.importing.writing import write_film

ShowingProgress = Callable[[str, str], AbstractContextManager[Progress]]


def run_import(paths: Sequence[Path], content: Path, options: Options, showing: ShowingProgress) -> Report:
    """Nothing in `content` changes before the last step."""
    if content.is_file():
        raise InputError("is a file. Name a folder with --content.", content)
    settings, report, movies = read_settings(content), Report(), content / "movies"
    options = replace(options, authors=options.authors or settings.authors)
    with _locked(content), closing(Spool()) as spool, ExitStack() as cleanup:
        listed = entries(movies) if movies.is_dir() else []
        before = {folder.name: read_entry(folder) for folder in listed if folder.is_dir()}
        catalogue = Catalogue(map(copy.deepcopy, before.values()), (path.name for path in listed))

        def shares_reviews(entry: Entry, places: Sequence[int]) -> bool:
            return not entry.is_new and Shelf(spool, movies / entry.slug).shares(places)

        with showing("Reading", "MB") as progress:
            exports = read_exports(
                paths, Finder(options, cleanup, report.notes.append, progress), catalogue, spool
            )
            report.tables = [batch.report for batch in exports.batches]
            placed = naming.place_groups(exports.batches, catalogue, options, shares_reviews)
            _complete(exports, catalogue, options, report)
        naming.settle_nameless(placed, catalogue)
        catalogue.assign_slugs()

        stage = None if options.dry_run else cleanup.enter_context(staging(content))
        with showing("Merging", "films") as progress:
            for done, entry in enumerate(sorted(catalogue.entries, key=lambda entry: entry.slug), 1):
                write_film(entry, before, movies, spool, stage, report)
                progress(done, len(catalogue.entries))
        if stage:
            stage.commit()
    report.nameless = sorted(entry.id_of("imdb") for entry in catalogue.entries if not entry.title)
    report.starts_republishing &= settings.excerpts is None
    return report


def _complete(exports: Exports, catalogue: Catalogue, options: Options, report: Report) -> None:
    """Names go before credits, which need the ids that names bring."""
    facts.apply_flags(options, catalogue)
    if imdb_dumps.TITLES in exports.dumps:
        imdb_dumps.apply_titles(exports.dumps[imdb_dumps.TITLES], catalogue, report)
    facts.apply_tables(exports.facts, catalogue, options, report)
    if exports.dumps.keys() - {imdb_dumps.TITLES}:
        imdb_dumps.apply_credits(exports.dumps, catalogue, report)
    if not exports.facts and not exports.dumps:
        for key in sorted(naming.unused_flags(exports.batches, options)):
            report.notes.append(f"--movie names {quoted(key)}, which these files do not have.")


@contextmanager
def _locked(content: Path) -> Iterator[None]:
    """Two imports at once would each overwrite what the other added."""
    name = f"sitegen-import-{short_hash(os.fsencode(content.resolve()))}.lock"
    try:
        lock = FileLock(Path(tempfile.gettempdir()) / name).acquire(blocking=False)
    except Timeout:
        raise InputError("another import is writing to it. Try again when that has ended.", content) from None
    with lock:
        yield
