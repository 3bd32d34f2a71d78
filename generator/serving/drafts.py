"""Films as their content now stands, held in memory, so that a correction shows before the next build."""

import threading
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path

from generator.build.movie import Rendering
from generator.build.project import Project, read_project
from generator.build.stored import Store
from generator.build.workers.batches import by_id, unmined
from generator.content.movies import describe_movie, slug_of
from generator.content.reviews import read_reviews, review_files
from generator.content.textfile import entries
from generator.errors import InputError
from generator.hashing import digest, digest_file
from generator.publishing import urls
from generator.publishing.folder import SiteFolder
from generator.publishing.movie_pages import movie_pages
from generator.publishing.ownership import MOVIES
from generator.records import Movie, Review
from generator.summary.counting import CountedReview

_MOST_KEPT = 4
_SECONDS_FOR_A_RELOAD = 0.4


def _movie_in(folder: Path) -> Movie:
    files = tuple((path, digest_file(path)) for path in review_files(folder))
    return replace(describe_movie(folder)[0], reviews=_reviews_in(folder, files))


@lru_cache(maxsize=1)
def _reviews_in(folder: Path, files: object) -> tuple[Review, ...]:
    """A correction changes only movie.md, so the reviews are read again only when their `files` change."""
    return read_reviews(folder)


class Draft:
    """One film, counted and summarised from what the site has mined."""

    def __init__(self, project: Project, site: SiteFolder, folder: Path, version: str) -> None:
        self.folder, self.version, self.movie = folder, version, _movie_in(folder)
        self.reasons, self._theme = project.settings.reasons, project.theme
        results = Store(site, project.fingerprint, {}).results(self.movie)
        if unmined(self.movie, results):
            raise InputError("This film's reviews are not all mined yet. Try again when the build is done.")
        rendering = Rendering(project, self.movie, by_id(self.movie, results))
        self.counted, self.summary = rendering.counted, rendering.summary
        self._pages: dict[str, bytes | None] = {}

    def review_id(self, file: str) -> str:
        """Of the review whose page is `file`, from the film's folder."""
        if file not in self._ids:
            raise InputError("This review has left the content.")
        return self._ids[file]

    def review(self, file: str) -> CountedReview:
        if (key := self.review_id(file)) not in self._counted:
            raise InputError("This review is not counted, so its sentences cannot be corrected.")
        return self._counted[key]

    def page(self, path: str) -> bytes | None:
        if path not in self._pages:
            data = dict(movie_pages(self._theme, self.summary, only=path)).get(path)
            self._pages[path] = data.encode() if isinstance(data, str) else data
        return self._pages[path]

    @cached_property
    def _ids(self) -> dict[str, str]:
        return {urls.review_file(review.id): review.id for review in self.movie.reviews}

    @cached_property
    def _counted(self) -> dict[str, CountedReview]:
        return {each.review.id: each for each in self.counted.reviews}


class Drafts:
    def __init__(self, content: Path, site: Path) -> None:
        self._content, self._site = content, SiteFolder(site, read_only=True)
        self._project: Project | None = None
        self._recent: dict[str, Draft] = {}
        self._ahead: dict[str, Draft] = {}
        """Those corrected since the last build began."""
        self._corrected_at = 0.0
        self.lock = threading.RLock()

    def get(self, slug: str) -> Draft:
        with self.lock:
            folder = next((each for each in entries(self._content / MOVIES) if slug_of(each) == slug), None)
            if folder is None:
                raise InputError("This film has left the content.")
            self._project = project = self._project or read_project(self._content, None)
            version, draft = digest(project.key, project.source_key(folder)), self._recent.pop(slug, None)
            if draft is None or draft.version != version:
                draft = Draft(project, self._site, folder, version)
            self._recent = dict([*self._recent.items(), (slug, draft)][-_MOST_KEPT:])
            return draft

    def show(self, slug: str) -> None:
        """Serve this film from memory, until a build has caught up with it."""
        with self.lock:
            self._ahead[slug] = self.get(slug)
            self._corrected_at = time.monotonic()

    def ahead(self, path: str) -> Draft | None:
        """The draft that outdates the site's copy of this page."""
        top, _, rest = path.partition("/")
        return self._ahead.get(rest.partition("/")[0]) if top == MOVIES else None

    @contextmanager
    def building(self, changed: Collection[Path]) -> Iterator[None]:
        """Surrounds a build. `changed` lies within the content, and is empty if anything may have."""
        # A build would take the processor from the page that is about to show a click's result.
        while True:
            with self.lock:
                if (pause := self._corrected_at + _SECONDS_FOR_A_RELOAD - time.monotonic()) <= 0:
                    if not changed or any(path.parts[:1] != (MOVIES,) for path in changed):
                        self._project = None
                    covered = dict(self._ahead)
                    break
            time.sleep(pause)
        yield
        with self.lock:
            self._ahead = {slug: each for slug, each in self._ahead.items() if each is not covered.get(slug)}
