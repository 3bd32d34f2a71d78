"""From one film's results to its folder on the site."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from generator.build.memo import Published
from generator.build.project import Project
from generator.build.report import MovieNotes
from generator.build.stored import Store
from generator.build.workers.batches import Results, by_id, unmined
from generator.build.writing import stage_files
from generator.content.movies import MOVIE_FILE, read_movie
from generator.content.strays import unused_pictures
from generator.errors import InputError
from generator.hashing import digest_unordered
from generator.publishing.datafile import DATA_FILE, data_file
from generator.publishing.folder import SiteFolder
from generator.publishing.movie_pages import movie_pages
from generator.publishing.ownership import MOVIES
from generator.publishing.shown import what_is_shown
from generator.publishing.staging import Staging
from generator.records import Mined, Movie
from generator.summary.card import make_card
from generator.summary.counting import count
from generator.summary.movie import summarise
from generator.summary.ratings import find_contradictions


@dataclass(frozen=True, slots=True)
class FilmTask:
    """A film whose folder on the site may be out of date."""

    folder: Path
    title: str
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
    changed: tuple[str, ...]
    stale: tuple[str, ...]


def republish(project: Project, store: Store, job: FilmTask) -> Outcome:
    """`publish` for a film whose reviews are all mined. A worker can do this by itself."""
    movie = read_movie(job.folder)
    results = store.results(movie)
    if unmined(movie, results):
        raise InputError("changed while the site was being built. Build again.", job.folder)
    return publish(project, store.site, job, movie, results)


def publish(project: Project, site: SiteFolder, job: FilmTask, movie: Movie, results: Results) -> Outcome:
    """Stage the film's files. Nothing that a reader sees changes yet."""
    rendering = Rendering(project, movie, by_id(movie, results))
    staged = stage_files(Staging(site), rendering.files())
    counted = rendering.counted
    notes = MovieNotes(
        reviews=len(movie.reviews),
        duplicates=len(counted.duplicates) + job.repeated,
        not_english=len(counted.not_english),
        hidden=len(counted.hidden),
        warnings=(*job.warnings, *map(str, rendering.warnings(job.folder))),
        contradictions=find_contradictions(counted).to_json(),
        size=staged.size,
        lacks_credits=movie.on_wikidata and not movie.film.people,
        without_text=sum(not review.text for review in movie.reviews),
    )
    key = project.source_key(job.folder, exact=bool(notes.warnings))
    # A film that was edited in the meantime must not be remembered as it is now.
    key = key if project.source_key(job.folder) == job.source_key else ""
    card = make_card(rendering.summary).to_json()
    published = Published(key, digest_unordered(staged.digests.values()), card, staged.unmarked, notes)
    stale = tuple(path for path in job.files if path not in staged.digests)
    return Outcome(movie.slug, published, staged.changed, stale)


class Rendering:
    """A film, counted and summarised."""

    def __init__(self, project: Project, movie: Movie, mined: dict[str, Mined]) -> None:
        self._project, self._movie, self._mined = project, movie, mined
        self._linked = project.linked_by_film(movie.slug, movie.introduction)
        self.counted = count(movie, mined, project.settings.reasons)
        self.summary = summarise(movie, self.counted, project.settings)

    def files(self) -> Iterator[tuple[str, str | bytes]]:
        """The data file comes first: it holds what took longest."""
        project, movie = self._project, self._movie
        shown = what_is_shown(movie, self.counted, self.summary, project.settings)
        yield f"{MOVIES}/{movie.slug}/{DATA_FILE}", data_file(movie, project.fingerprint, self._mined, *shown)
        yield from self._linked.contents()
        yield from movie_pages(project.theme, self.summary)

    def warnings(self, folder: Path) -> Iterator[InputError]:
        for correction, cause in self.counted.unmatched.items():
            yield InputError(cause, folder / MOVIE_FILE, correction.line)
        yield from self._linked.warnings
        yield from unused_pictures(folder, [self._movie.poster, *self._linked.files.values()])
