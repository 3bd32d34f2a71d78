"""Mine labelled reviews as a build would, so that their scores are those of the site."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from generator.mining.miner import Miner
from generator.mining.review import mine_review
from generator.records import Film, Mined, Movie, Review
from generator.research.labels import Labelled
from generator.summary.counting import count


def mine_labelled(
    miner: Miner,
    reviews: Sequence[Labelled],
    credits: bool = True,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> dict[str, Mined]:
    """All that is mined from each review, by its id, before anything is left out."""
    mined = {}
    for done, review in enumerate(reviews, 1):
        mined[review.id] = mine_review(miner, _film(review, credits), review.text)
        progress(done, len(reviews))
    return mined


def counted_pairs(
    reviews: Sequence[Labelled], mined: Mapping[str, Mined], credits: bool = True
) -> dict[str, Mined]:
    """What `sitegen mine` would print of them: no copies, nothing set aside, and people named."""
    films = defaultdict(list)
    for review in reviews:
        films[review.slug].append(review)
    movies = (
        Movie(slug, _film(group[0], credits), tuple(Review(review.id, review.text) for review in group))
        for slug, group in films.items()
    )
    return {each.review.id: each.mined for movie in movies for each in count(movie, mined).reviews}


def _film(review: Labelled, credits: bool) -> Film:
    return review.film if credits else replace(review.film, people=())
