"""What `sitegen mine` lists: a film's pairs, reasons or verdicts, as rows."""

import json
from collections.abc import Iterator, Mapping

from generator.records import Mined, Movie, side_of
from generator.summary.counting import Counted

Row = dict[str, object]


def pair_rows(movie: Movie, film: Counted) -> Iterator[Row]:
    """The pairs that the site counts, in order of review id and then in reading order."""
    for counted in film.reviews:
        for pair in counted.mined.pairs:
            yield {
                "movie": movie.slug,
                "review": counted.review.id,
                "sentence": counted.sentence(pair.sentence),
                "class": pair.feature_class,
                "polarity": pair.polarity,
                "feature": pair.feature,
                "opinion": pair.opinion,
                "person": pair.person,
                "probability": pair.probability,
            }


def reason_rows(movie: Movie, film: Counted) -> Iterator[Row]:
    """The reasons that the site counts, in the same order."""
    for counted in film.reviews:
        for given in counted.mined.reasons:
            yield {
                "movie": movie.slug,
                "review": counted.review.id,
                "sentence": counted.sentence(given.sentence),
                "reason": given.reason,
                "probability": given.probability,
            }


def review_rows(movie: Movie, film: Counted, mined: Mapping[str, Mined]) -> Iterator[Row]:
    """Every review, also one that the site leaves out."""
    counted = {each.review.id for each in film.reviews}
    for review in movie.reviews:
        result, text = mined[review.id], review.full_text
        yield {
            "movie": movie.slug,
            "review": review.id,
            "verdict": side_of(result.verdict),
            "extract": [text[slice(*result.sentences[index])] for index in result.extract],
            "probability": result.verdict,
            "counted": review.id in counted,
        }


def json_line(row: Row) -> str:
    """Pure ASCII, so that it survives any console, pipe and reader."""
    return json.dumps(row) + "\n"
