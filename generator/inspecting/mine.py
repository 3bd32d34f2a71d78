"""What `sitegen mine` lists: a content folder's pairs or verdicts, mined afresh and without a site."""

import json
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from generator.build.project import miner_of
from generator.build.workers.batches import Results, by_id, mine_movies, unmined
from generator.build.workers.choosing import mining_pool
from generator.content.fields import Warn
from generator.content.movies import movie_folders, read_movie
from generator.content.settings import read_settings
from generator.records import Mined, Movie, side_of
from generator.summary.counting import count
from generator.vocabulary import Method

Row = dict[str, object]


def mine_content(
    content: Path,
    method: Method | None,
    jobs: int | None,
    scheduler: str | None,
    progress: Callable[[int, int], None],
    warn: Warn,
) -> Iterator[tuple[Movie, dict[str, Mined]]]:
    """Each film with its results by review id. All content is checked before the first is mined."""
    folders = movie_folders(content)
    miner = miner_of(read_settings(content), method)
    done = total = characters = 0
    for folder in folders:
        texts = unmined(read_movie(folder, warn), {})
        total, characters = total + len(texts), characters + sum(map(len, texts))

    def on_batch(movie: Movie, results: Results) -> None:
        nonlocal done
        done += len(results)
        progress(done, total)

    with closing(mining_pool(miner, characters, jobs, scheduler)) as pool:
        for movie, results in mine_movies(
            ((read_movie(each), {}) for each in folders), miner, pool, on_batch
        ):
            yield movie, by_id(movie, results)


def pair_rows(movie: Movie, mined: dict[str, Mined]) -> Iterator[Row]:
    """The pairs that the site counts, in order of review id and then in reading order."""
    for counted in count(movie, mined).reviews:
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


def review_rows(movie: Movie, mined: dict[str, Mined]) -> Iterator[Row]:
    """Every review, also one that the site leaves out."""
    counted = {each.review.id for each in count(movie, mined).reviews}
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
