"""From one film's results to its folder on the site."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from generator.build.memo import Published
from generator.build.project import Project
from generator.build.report import MovieNotes
from generator.build.workers.batches import Results, by_id, unmined
from generator.build.writing import write_files
from generator.content.movies import MOVIE_FILE, read_movie
from generator.errors import InputError
from generator.hashing import digest_unordered
from generator.publishing.datafile import DATA_FILE, JOURNAL_FILE, data_file, journal_lines, reusable_results
from generator.publishing.folder import SiteFolder
from generator.publishing.movie_pages import movie_pages
from generator.publishing.ownership import MOVIES
from generator.publishing.shown import what_is_shown
from generator.records import Mined, Movie
from generator.rulings import Correction
from generator.summary.card import make_card
from generator.summary.corrections import why_unmatched
from generator.summary.counting import count
from generator.summary.movie import summarise
from generator.summary.ratings import find_contradictions


@dataclass(frozen=True, slots=True)
class FilmTask:
    """A film whose folder on the site may be out of date."""

    folder: Path
    source_key: str
    warnings: tuple[str, ...]
    repeated: int
    """Rows that were merged into an earlier one on reading."""
    files: tuple[str, ...]
    """What its folder holds now."""
    characters: int
    unmined_reviews: int
    unmined_texts: int
    """Copies of a text are mined once."""
    unmined_characters: int


@dataclass(frozen=True, slots=True)
class Outcome:
    slug: str
    published: Published
    written: tuple[str, ...]
    stale: tuple[str, ...]


def stored_results(project: Project, site: SiteFolder, movie: Movie) -> Results:
    data, journal = (site.read(f"{MOVIES}/{movie.slug}/{name}") or b"" for name in (DATA_FILE, JOURNAL_FILE))
    return reusable_results(movie, project.fingerprint, data, journal)


def keep_results(project: Project, site: SiteFolder, movie: Movie, results: Results) -> None:
    """So that an interrupted build goes on from here, even within one film."""
    site.append(
        f"{MOVIES}/{movie.slug}/{JOURNAL_FILE}", journal_lines(movie.film, project.fingerprint, results)
    )


def republish(project: Project, site: SiteFolder, job: FilmTask) -> Outcome:
    """`publish` for a film whose reviews are all mined. A worker can do this by itself."""
    movie = read_movie(job.folder)
    results = stored_results(project, site, movie)
    if unmined(movie, results):
        raise InputError("changed while the site was being built. Build again.", job.folder)
    return publish(project, site, job, movie, results)


def publish(project: Project, site: SiteFolder, job: FilmTask, movie: Movie, results: Results) -> Outcome:
    rendering = Rendering(project, movie, by_id(movie, results))
    written = write_files(site, rendering.files())
    site.remove([f"{MOVIES}/{movie.slug}/{JOURNAL_FILE}"])
    counted = rendering.counted
    notes = MovieNotes(
        reviews=len(movie.reviews),
        duplicates=len(counted.duplicates) + job.repeated,
        not_english=len(counted.not_english),
        hidden=len(counted.hidden),
        warnings=(*job.warnings, *(_unmatched(job.folder, movie, each) for each in counted.unmatched)),
        contradictions=find_contradictions(counted).to_json(),
        size=written.size,
    )
    # A film that was edited in the meantime must not be remembered under its earlier key.
    key = job.source_key if project.source_key(job.folder) == job.source_key else ""
    card = make_card(rendering.summary).to_json()
    published = Published(key, digest_unordered(written.digests.values()), card, written.unmarked, notes)
    stale = tuple(path for path in job.files if path not in written.digests)
    return Outcome(movie.slug, published, written.changed, stale)


class Rendering:
    """A film, counted and summarised."""

    def __init__(self, project: Project, movie: Movie, mined: dict[str, Mined]) -> None:
        self._project, self._movie, self._mined = project, movie, mined
        self.counted = count(movie, mined, project.settings.reasons)
        self.summary = summarise(movie, self.counted, project.settings)

    def files(self) -> Iterator[tuple[str, str | bytes]]:
        """The data file comes first: it holds what took longest."""
        project, movie = self._project, self._movie
        shown = what_is_shown(movie, self.counted, self.summary, project.settings)
        yield f"{MOVIES}/{movie.slug}/{DATA_FILE}", data_file(movie, project.fingerprint, self._mined, *shown)
        yield from movie_pages(project.theme, self.summary)


def _unmatched(folder: Path, movie: Movie, correction: Correction) -> str:
    return str(InputError(why_unmatched(movie, correction), folder / MOVIE_FILE, correction.line))
