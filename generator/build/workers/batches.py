"""Mine film after film in small batches, so that every worker is busy whatever the films' sizes."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from generator.build.workers.pool import CHARACTERS_A_BATCH, Pool, Task
from generator.mining.miner import Miner
from generator.publishing.datafile import rounded
from generator.records import OWN_TEXT_FOLLOWS, Film, Mined, Movie

Results = dict[str, Mined]
"""By `Review.mined_text`."""
Progress = Callable[[int, int], None]
"""Is told how much is done, and of how much."""

# Reading ahead stops here, so that memory follows the largest film and not the corpus.
_MOST_CHARACTERS_AHEAD = 10_000_000


@dataclass(frozen=True)
class _Batch:
    movie: Movie
    results: Results
    texts: Sequence[str]
    task: Task[list[Mined]] | None
    last: bool


def unmined(movie: Movie, known: Results) -> list[str]:
    """The distinct texts that have no result yet."""
    return [
        text
        for text in dict.fromkeys(review.mined_text for review in movie.reviews)
        if text and text not in known
    ]


def by_id(movie: Movie, results: Results) -> dict[str, Mined]:
    return {review.id: results[review.mined_text] if review.text else Mined() for review in movie.reviews}


def mine_movies(
    movies: Iterable[tuple[Movie, Results]],
    miner: Miner,
    pool: Pool,
    on_batch: Callable[[Movie, Results], None],
) -> Iterator[tuple[Movie, Results]]:
    """Complete each film's results, and give the films back in the order in which they came."""
    waiting: deque[_Batch] = deque()
    sizes: deque[int] = deque()

    def collect() -> Iterator[tuple[Movie, Results]]:
        batch = waiting.popleft()
        if batch.task:
            mined = dict(zip(batch.texts, batch.task.result(), strict=True))
            batch.results.update(mined)
            on_batch(batch.movie, mined)
        if batch.last:
            sizes.popleft()
            yield batch.movie, batch.results

    for movie, known in movies:
        sizes.append(sum(len(review.text) for review in movie.reviews))
        results, batches = dict(known), _split(unmined(movie, known))
        for texts in batches:
            task = pool.submit(mine_batch, miner, movie.film, texts) if texts else None
            waiting.append(_Batch(movie, results, texts, task, last=texts is batches[-1]))
            while waiting and (len(waiting) >= pool.backlog or _is_ready(waiting[0])):
                yield from collect()
        while sum(sizes) - max(sizes, default=0) > _MOST_CHARACTERS_AHEAD:
            yield from collect()
    while waiting:
        yield from collect()


def mine_batch(miner: Miner, film: Film, texts: Sequence[str]) -> list[Mined]:
    """What a worker runs."""
    from generator.mining.review import mine_review

    def mine(text: str) -> Mined:
        full, quotes_others, own = text.partition(OWN_TEXT_FOLLOWS)
        mined = mine_review(miner, film, full)
        # Counting can drop a quotation's pairs, but cannot take it out of the verdict.
        return replace(mined, verdict=mine_review(miner, film, own).verdict) if quotes_others else mined

    return [rounded(mine(text)) for text in texts]


def _is_ready(batch: _Batch) -> bool:
    return batch.task is None or batch.task.done()


def _split(texts: list[str]) -> list[list[str]]:
    """At least one batch, so that a film with nothing to mine keeps its place in the queue."""
    batches: list[list[str]] = [[]]
    size = 0
    for text in texts:
        if size >= CHARACTERS_A_BATCH:
            batches.append([])
            size = 0
        batches[-1].append(text)
        size += len(text)
    return batches
