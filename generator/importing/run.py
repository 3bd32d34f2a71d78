"""The whole import: read the exports, match their films, merge, and move the result into place."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path

from generator.content.fields import quoted
from generator.content.settings import read_settings
from generator.content.textfile import entries
from generator.errors import InputError
from generator.importing.drafts import Spool
from generator.importing.films import facts, imdb
from generator.importing.films.catalogue import Catalogue
from generator.importing.films.groups import flag_keys
from generator.importing.films.matching import Matcher
from generator.importing.films.movie_file import read_entry
from generator.importing.formats.files import Progress
from generator.importing.formats.finding import Finder
from generator.importing.merge.staging import EditedMeanwhile, locked, staging, state_of
from generator.importing.options import Options
from generator.importing.reading import Exports
from generator.importing.report import Report
from generator.importing.writing import FilmWriter

ShowingProgress = Callable[[str, str], AbstractContextManager[Progress]]
Announce = Callable[[Report], None]


def run_import(
    paths: Sequence[Path], content: Path, options: Options, showing: ShowingProgress, announce: Announce
) -> Report:
    """`announce` is called when the exports are read, before anything is written."""
    if content.is_file():
        raise InputError("is a file. Name a folder with --content.", content)
    with locked(content):
        with suppress(EditedMeanwhile):  # Then start again, from what was saved.
            return _import(paths, content, options, showing, announce)
        return _import(paths, content, options, showing, lambda _: None)


def _import(
    paths: Sequence[Path], content: Path, options: Options, showing: ShowingProgress, announce: Announce
) -> Report:
    settings, report, movies = read_settings(content), Report(), content / "movies"
    options = replace(options, authors=options.authors or settings.authors)
    listed = entries(movies) if movies.is_dir() else []
    states = {folder.name: state_of(folder) for folder in listed}
    catalogue = Catalogue((read_entry(folder) for folder in listed if folder.is_dir()), states)
    with closing(Spool()) as spool, ExitStack() as cleanup:
        matcher = Matcher(catalogue, options, spool, movies)
        with showing("Reading", "MB") as progress:
            finder = Finder(options, cleanup, report.notes.append, progress)
            exports = Exports(paths, finder, catalogue, spool)
            report.tables = exports.reports
            matcher.place(exports.batches)
            _complete(exports, catalogue, options, report)
        matcher.settle_nameless()
        catalogue.assign_slugs()
        report.kept_apart = [(one.title, other.name.label) for one, other in matcher.kept_apart()]
        announce(report)
        stage = None if options.dry_run else cleanup.enter_context(staging(content))
        with showing("Merging", "films") as progress:
            FilmWriter(movies, spool, stage, report).write_all(catalogue, progress)
        if stage:
            stage.commit(states)
    report.nameless = sorted(entry.id_of("imdb") for entry in catalogue.entries if not entry.title)
    report.starts_republishing &= settings.excerpts is None
    return report


def _complete(exports: Exports, catalogue: Catalogue, options: Options, report: Report) -> None:
    """Names go before credits, which need the ids that names bring."""
    facts.apply_flags(options, catalogue)
    if imdb.TITLES in exports.dumps:
        imdb.apply_titles(exports.dumps[imdb.TITLES], catalogue, report)
    facts.apply_tables(exports.facts, catalogue, options, report)
    if exports.dumps.keys() - {imdb.TITLES}:
        imdb.apply_credits(exports.dumps, catalogue, report)
    if not exports.facts and not exports.dumps:
        used = {key for batch in exports.batches for group in batch for key in flag_keys(group.name)}
        for key in sorted(options.movies.keys() - used):
            report.notes.append(f"--movie names {quoted(key)}, which these files do not have.")
