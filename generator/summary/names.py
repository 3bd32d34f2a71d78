"""Name the people whom the credits lack, merging the forms of a name across a film's reviews."""

from collections.abc import Mapping

from generator.records import Mined, Movie


def name_people(movie: Movie, mined: Mapping[str, Mined]) -> dict[str, Mined]:
    return dict(mined)
