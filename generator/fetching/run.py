"""The whole job: choose the films, look them up a few at a time, and save each batch as it is done."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from generator.content.fields import ignore, suggestion
from generator.content.movies import describe_movie, movie_folders, slug_of
from generator.content.reviews import read_reviews
from generator.content.starter import is_starter
from generator.errors import InputError
from generator.fetching.films import MOST_IMDB_IDS, Candidate, Films
from generator.fetching.matching import Doubt, is_titled, match_by_id, match_by_title
from generator.importing.complete import Found, complete_films
from generator.importing.titles import read_title
from generator.records import Movie


@dataclass(slots=True)
class Report:
    """What has been done so far. It stays true when the job is cut short."""

    matched: list[tuple[Movie, Candidate]] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    """Names of folders."""
    doubts: list[Doubt] = field(default_factory=list)
    unknown: list[Movie] = field(default_factory=list)


class Fetch:
    def __init__(self, content: Path, named: Mapping[str, str], again: bool, dry_run: bool) -> None:
        """`named` maps the folders to look up, if not all, to "" or to the id that the user gives them."""
        self._content, self._dry_run = content, dry_run
        self._folders = {slug_of(folder): folder for folder in movie_folders(content)}
        self.movies = list(map(_as_sought, self._named(named) if named else self._lacking(again)))
        self.report = Report()

    def run(self, films: Films, progress: Callable[[int, int], None]) -> None:
        for start in range(0, len(self.movies), MOST_IMDB_IDS):
            batch = self.movies[start : start + MOST_IMDB_IDS]
            outcomes = self._look_up(batch, films)
            self._save(
                [(movie, it) for movie in batch if isinstance(it := outcomes.get(movie.slug), Candidate)]
            )
            self.report.doubts += [outcome for outcome in outcomes.values() if isinstance(outcome, Doubt)]
            self.report.unknown += [movie for movie in batch if movie.slug not in outcomes]
            progress(start + len(batch), len(self.movies))

    def settle(self, doubt: Doubt, chosen: Candidate) -> None:
        self._save([(doubt.movie, chosen)])
        self.report.doubts.remove(doubt)

    def _named(self, named: Mapping[str, str]) -> Iterator[Movie]:
        for slug, given in named.items():
            if slug not in self._folders:
                problem = f'has no folder "{slug}". {suggestion(slug, self._folders)}'
                raise InputError(problem, self._content / "movies")
            movie, fields = describe_movie(self._folders[slug])
            if given and movie.wikidata not in ("", given):
                problem = (
                    f"the film is {movie.wikidata} already. Remove that, and the other film's people, first."
                )
                raise fields.error(problem, "wikidata")
            yield replace(movie, wikidata=given or movie.wikidata)

    def _lacking(self, again: bool) -> Iterator[Movie]:
        for folder in self._folders.values():
            movie, _ = describe_movie(folder)
            # An id that was typed by hand has not brought its people yet.
            is_done = movie.wikidata and any(person.wikidata for person in movie.film.people)
            if movie.on_wikidata and not is_starter(folder) and (again or not is_done):
                yield movie

    def _look_up(self, movies: Sequence[Movie], films: Films) -> dict[str, Candidate | Doubt]:
        """By Wikidata's id, or else by IMDb's, or else by title."""
        ids = {movie.slug: movie.wikidata for movie in movies if movie.wikidata}
        others = [movie for movie in movies if movie.slug not in ids]
        hits = films.with_imdb_ids([movie.imdb_id for movie in others if movie.imdb_id])
        read = films.read([*ids.values(), *hits])
        outcomes: dict[str, Candidate | Doubt] = {slug: read[it] for slug, it in ids.items() if it in read}
        for movie in others:
            if candidates := [
                read[hit] for hit in hits if hit in read and movie.imdb_id in read[hit].imdb_ids
            ]:
                outcomes[movie.slug] = match_by_id(movie, candidates)

        others = [movie for movie in others if movie.slug not in outcomes and is_titled(movie)]
        titled = films.with_titles(movie.film.title for movie in others)
        read = films.read(hit for found in titled.values() for hit in found)
        for movie in others:
            if candidates := [read[hit] for hit in titled[movie.film.title] if hit in read]:
                outcomes[movie.slug] = match_by_title(movie, candidates, partial(self._review_texts, movie))
        return outcomes

    def _review_texts(self, movie: Movie) -> list[str]:
        return [review.full_text for review in read_reviews(self._folders[movie.slug], ignore)]

    def _save(self, matched: Sequence[tuple[Movie, Candidate]]) -> None:
        if found := {self._folders[movie.slug].name: _news(movie, candidate) for movie, candidate in matched}:
            self.report.changed += complete_films(self._content, found, self._dry_run)
            self.report.matched += matched


def _as_sought(movie: Movie) -> Movie:
    """A title may have been typed as "Jaws (1975)", or as "Godfather, The"."""
    name = read_title(movie.film.title)
    return replace(movie, film=replace(movie.film, title=name.title), year=movie.year or name.year)


def _news(movie: Movie, candidate: Candidate) -> Found:
    """A year that stands in the title would otherwise be shown twice."""
    return replace(candidate.found, year=None) if movie.year else candidate.found
