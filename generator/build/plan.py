"""Check the content and the output folder, and find what has to be done before any of it is."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import orjson

from generator.build.memo import Memo, Published
from generator.build.movie import FilmTask, Rendering
from generator.build.project import Project
from generator.build.stored import Store
from generator.build.workers.batches import Results, unmined
from generator.content.movies import read_movie, slug_of
from generator.content.reviews import RepeatedReview
from generator.content.textfile import folded
from generator.errors import InputError
from generator.hashing import digest
from generator.publishing.datafile import DATA_FILE
from generator.publishing.folder import SiteFolder
from generator.publishing.ownership import MOVIES, NO_JEKYLL, Ownership, is_in_own_folder
from generator.publishing.site_pages import site_pages
from generator.publishing.theme import try_out
from generator.records import Mined, Movie


@dataclass(frozen=True, slots=True)
class Plan:
    unchanged: dict[str, Published]
    jobs: dict[str, FilmTask]
    """Both by slug."""
    orphans: tuple[str, ...]
    """The files of films that have left the content."""
    shared_files: tuple[str, ...] | None
    """What the site holds outside movies/, or None if that is up to date."""


def make_plan(project: Project, folders: list[Path], store: Store, memo: Memo, fresh: bool) -> Plan:
    site = store.site
    ownership = Ownership(site)
    on_site = set(ownership.movie_folders())
    unchanged, jobs = {}, {}
    warned = {slug for slug, movie in memo.movies.items() if movie.notes.warnings}
    keys = {folder: project.source_key(folder, exact=slug_of(folder) in warned) for folder in folders}
    remembered = {movie.source_key for movie in memo.movies.values()}
    # Edited films come first, so that an error in one is told at once.
    for folder in sorted(folders, key=lambda folder: keys[folder] in remembered):
        slug, key = slug_of(folder), keys[folder]
        files = ownership.files(f"{MOVIES}/{slug}") if f"{MOVIES}/{slug}" in on_site else []
        last = memo.movies.get(slug)
        if last and last.source_key == key and last.site_digest == site.digest(files):
            unchanged[slug] = last
        else:
            jobs[slug] = _job(project, store, ownership, folder, files, fresh)
        on_site.discard(f"{MOVIES}/{slug}")

    orphans = [path for folder in sorted(on_site) for path in ownership.files(folder)]
    # Beside a page of ours, a data file that is past recognition is still ours.
    damaged = [f"{each}/{DATA_FILE}" for each in on_site if ownership.is_marked(f"{each}/index.html")]
    ownership.refuse_foreign(orphans, lambda: damaged)

    shared = ownership.shared_files()
    last_shared = (memo.shared.key, memo.shared.site_digest)
    if not jobs and not orphans and last_shared == (shared_key(project, unchanged), site.digest(shared)):
        return Plan(unchanged, jobs, (), None)
    try_out(project.theme)
    wanted = [path for path, _ in site_pages(project.theme, []) if path != NO_JEKYLL]
    wanted += project.linked.files
    ownership.refuse_foreign([path for path in shared if is_in_own_folder(path)], lambda: wanted)
    ownership.refuse_in_the_way(wanted)
    return Plan(unchanged, jobs, tuple(orphans), tuple(shared))


def shared_key(project: Project, movies: dict[str, Published]) -> str:
    films = [(slug, movies[slug].card, movies[slug].unmarked) for slug in sorted(movies)]
    return digest(project.shared_key, orjson.dumps(films, default=list))


def follow_renamed(site: SiteFolder, folders: list[Path]) -> None:
    """On macOS and Windows, movies/Jaws is also movies/jaws: removing the old would remove the new."""
    wanted = {folded(path): path for path in (f"{MOVIES}/{slug_of(folder)}" for folder in folders)}
    ownership = Ownership(site)
    present = set(ownership.movie_folders())
    for old in sorted(present):
        if (new := wanted.get(folded(old), old)) not in present and site.holds(f"{old}/{DATA_FILE}"):
            ownership.refuse_foreign(ownership.files(old), list)
            site.rename(old, new)
            present.add(new)


def _job(
    project: Project, store: Store, ownership: Ownership, folder: Path, files: list[str], fresh: bool
) -> FilmTask:
    """The film is read here to check it, and again later: kept, all films would be in memory at once."""
    key = project.source_key(folder)
    warnings: list[InputError] = []
    movie = read_movie(folder, warnings.append)
    stored = store.results(movie)
    ownership.refuse_foreign(files, partial(_wanted_paths, project, movie, stored))
    known = {} if fresh else stored
    texts = unmined(movie, known)
    return FilmTask(
        folder=folder,
        title=movie.film.title,
        source_key=key,
        warnings=tuple(str(each) for each in warnings if not isinstance(each, RepeatedReview)),
        repeated=sum(isinstance(each, RepeatedReview) for each in warnings),
        files=tuple(files),
        characters=sum(len(review.text) for review in movie.reviews),
        unmined_reviews=sum(review.mined_text not in known for review in movie.reviews if review.text),
        unmined_texts=len(texts),
        unmined_characters=sum(map(len, texts)),
    )


def _wanted_paths(project: Project, movie: Movie, stored: Results) -> set[str]:
    mined = {review.id: stored.get(review.mined_text, Mined()) for review in movie.reviews}
    return {path for path, _ in Rendering(project, movie, mined).files()}
