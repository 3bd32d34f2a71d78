"""Which of Wikidata's films is ours. A wrong cast is worse than none, so a doubt is left to the user."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from generator.fetching.films import Candidate
from generator.importing.titles import rough_key
from generator.records import Movie, Person
from generator.text.words import fold
from generator.vocabulary import Role

_WORD = re.compile(r"\w+")
_YEARS_OF_A_DELAYED_RELEASE = 5
_YEARS_TO_OPEN_EVERYWHERE = 2
"""A later release is a revival, and its year is no longer the film's."""


@dataclass(frozen=True, slots=True)
class Doubt:
    movie: Movie
    why: str
    candidates: tuple[Candidate, ...]
    """The likeliest first."""


def match_by_id(movie: Movie, candidates: Sequence[Candidate]) -> Candidate | Doubt:
    """`candidates` have the film's IMDb id."""
    first, *others = candidates
    if others:
        return _doubt(movie, "several items have its IMDb id", candidates)
    is_titled_otherwise = is_titled(movie) and rough_key(movie.film.title) not in first.title_keys
    if _is_of_another_time(movie, first) and (
        is_titled_otherwise or _years_apart(movie, first) > _YEARS_OF_A_DELAYED_RELEASE
    ):
        return _doubt(movie, "its IMDb id seems to be another film's", candidates)
    return first


def match_by_title(
    movie: Movie, candidates: Sequence[Candidate], review_texts: Callable[[], Iterable[str]]
) -> Candidate | Doubt:
    """`candidates` have the film's title. The year, the credits or the reviews must agree as well."""
    possible = [candidate for candidate in candidates if not _is_of_another_time(movie, candidate)]
    if not possible:
        return _doubt(movie, "no film of this title is from its year", candidates)
    credited = [candidate for candidate in possible if _shares_credits(movie, candidate)]
    best, *others = credited or possible
    if others:
        return _doubt(movie, "several films have this title", candidates)
    if movie.imdb_id and best.imdb_ids:
        return _doubt(movie, "the film of this title has another IMDb id", candidates)
    ours, theirs = _directors(movie.film.people), _directors(best.found.people)
    if ours and theirs and ours.isdisjoint(theirs):
        return _doubt(movie, "the film of this title has another director", candidates)
    if credited:
        return best
    if rough_key(movie.film.title) not in best.title_keys:
        return _doubt(movie, "its title is a translation or a variant of this one's", candidates)
    if movie.year in best.years or _is_named_in(review_texts(), best):
        return best
    return _doubt(movie, "only the title agrees", candidates)


def is_titled(movie: Movie) -> bool:
    """An import titles a film by its IMDb id when it knows no better."""
    return movie.film.title != movie.imdb_id


def _doubt(movie: Movie, why: str, candidates: Sequence[Candidate]) -> Doubt:
    return Doubt(movie, why, tuple(sorted(candidates, key=lambda candidate: _years_apart(movie, candidate))))


def _years_apart(movie: Movie, candidate: Candidate) -> int:
    return abs(movie.year - candidate.found.year) if movie.year and candidate.found.year else 0


def _is_of_another_time(movie: Movie, candidate: Candidate) -> bool:
    """Sources differ by a year, as one counts a festival and another does not."""
    return _years_apart(movie, candidate) > (
        _YEARS_TO_OPEN_EVERYWHERE if movie.year in candidate.years else 1
    )


def _shares_credits(movie: Movie, candidate: Candidate) -> bool:
    """A director, or two of the cast: a remake often keeps the writers, and gives one old star a cameo."""
    ours, theirs = movie.film.people, candidate.found.people
    actors = _names(ours, Role.ACTOR) & _names(theirs, Role.ACTOR)
    return bool(_directors(ours) & _directors(theirs)) or len(actors) >= 2


def _is_named_in(texts: Iterable[str], candidate: Candidate) -> bool:
    """Whether the reviews give the full name of its director, or of one of its cast."""
    leading = (person for person in candidate.found.people if person.role in (Role.DIRECTOR, Role.ACTOR))
    names = [_words(person.name) for person in leading if " " in person.name]
    return any(name in text for text in map(_words, texts) for name in names)


def _words(text: str) -> str:
    return f" {' '.join(map(fold, _WORD.findall(text)))} "


def _directors(people: Iterable[Person]) -> set[str]:
    return _names(people, Role.DIRECTOR)


def _names(people: Iterable[Person], role: Role) -> set[str]:
    held = (person for person in people if person.role is role)
    return {fold(name) for person in held for name in (person.name, *person.aliases)} - {""}
