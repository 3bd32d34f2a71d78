"""Mine and tabulate one film's reviews in memory, with neither content folder nor site."""

from collections.abc import Mapping
from contextlib import closing

from generator.build.workers.batches import Progress, Results, by_id, mine_movies, unmined
from generator.build.workers.choosing import mining_pool
from generator.content.settings import Settings
from generator.exporting.rows import ReviewRow
from generator.exporting.tables import Analysis
from generator.exporting.tabulate import tabulate
from generator.mining.miner import Miner
from generator.records import Film, Movie, Review
from generator.text.slugs import slugify


def analyse_film(
    film: Film, reviews: Mapping[str, Review | None], miner: Miner, jobs: int | None, progress: Progress
) -> Analysis:
    """`reviews` is by id, with None for an empty one. Rows keep its order."""
    kept = sorted(filter(None, reviews.values()), key=lambda review: review.id)
    movie = Movie(slugify(film.title or "untitled"), film, tuple(kept))
    texts, done = unmined(movie, {}), 0

    def on_batch(movie: Movie, results: Results) -> None:
        nonlocal done
        done += len(results)
        progress(done, len(texts))

    with closing(mining_pool(miner, sum(map(len, texts)), jobs)) as pool:
        ((_, results),) = mine_movies([(movie, {})], miner, pool, on_batch)
    tables = tabulate(movie, by_id(movie, results), Settings(authors=True), has_pages=False)

    shown = {row.review: row for row in tables.reviews}
    places = {key: place for place, key in enumerate(reviews)}
    return Analysis(
        films=tables.films,
        reviews=[shown.get(key) or _left_out(movie, key, review) for key, review in reviews.items()],
        evidence=sorted(tables.evidence, key=lambda row: places[row.review]),
        reasons=sorted(tables.reasons, key=lambda row: places[row.review]),
        topics=tables.topics,
    )


def _left_out(movie: Movie, key: str, review: Review | None) -> ReviewRow:
    if review is None:
        return ReviewRow(movie.slug, key, "empty")
    return ReviewRow(movie.slug, key, "duplicate", headline=review.headline, text=review.text)
