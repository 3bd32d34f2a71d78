"""Unlabelled reviews to train on, less those that are kept for measuring."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from generator.content.movies import movie_folders, read_movie
from generator.research.labels import Labelled, read_labels
from generator.text.words import fold

_KEY_LENGTH = 60


def read_corpus(contents: Iterable[Path], held_out: Iterable[Path] = ()) -> list[Labelled]:
    """The reviews of content folders, less those in any held-out file of labels or content folder."""
    endings = {
        _ending(review.text)
        for path in held_out
        for review in (_reviews(path) if path.is_dir() else read_labels(path))
    }
    return [review for path in contents for review in _reviews(path) if _ending(review.text) not in endings]


def _reviews(content: Path) -> Iterator[Labelled]:
    for movie in map(read_movie, movie_folders(content)):
        for review in movie.reviews:
            yield Labelled(review.id, movie.slug, movie.film, review.full_text, review.rating, (), ())


def _ending(text: str) -> str:
    """Copies of a review differ in their headline and spacing, but end alike."""
    return fold(text[-3 * _KEY_LENGTH :])[-_KEY_LENGTH:]
