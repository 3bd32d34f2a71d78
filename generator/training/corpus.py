"""Unlabelled reviews to train on, less those that are kept for measuring."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from generator.content.movies import read_movie
from generator.errors import InputError
from generator.labels import Labelled
from generator.mining.words import fold

_KEY_LENGTH = 60


def read_corpus(contents: Iterable[Path], held_out: Iterable[str] = ()) -> Iterator[Labelled]:
    """The reviews of content folders, without labels. One that ends like a held-out text is left out."""
    endings = set(map(_ending, held_out))
    for content in contents:
        folders = sorted(path.parent for path in content.glob("movies/*/movie.md"))
        if not folders:
            raise InputError("holds no films. Name a content folder.", content)
        for movie in map(read_movie, folders):
            for review in movie.reviews:
                if _ending(text := review.full_text) not in endings:
                    yield Labelled(review.id, movie.slug, movie.film, text, review.rating, (), ())


def _ending(text: str) -> str:
    """Copies of a review differ in their headline and spacing, but end alike."""
    return fold(text[-3 * _KEY_LENGTH :])[-_KEY_LENGTH:]
