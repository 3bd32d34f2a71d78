"""Name the people whom the credits lack, merging the forms of a name across a film's reviews."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from generator.people.directory import Directory, clear_leader
from generator.people.occupations import holder_of_job
from generator.records import Mined, Movie, Pair
from generator.vocabulary import CLASS_OF_ROLE, FeatureClass, Role

_REVIEWS_FOR_A_DIRECTOR = 2


def name_people(movie: Movie, mined: Mapping[str, Mined]) -> dict[str, Mined]:
    """Set `person` wherever a pair's `mention` can be told to be one person."""
    texts = {review.id: review.full_text for review in movie.reviews if review.id in mined}

    def counted_pairs() -> Iterator[tuple[str, Pair]]:
        return ((key, pair) for key in texts for pair in mined[key].pairs if not pair.set_aside)

    def sentence(key: str, pair: Pair) -> str:
        return texts[key][slice(*mined[key].sentences[pair.sentence])]

    # Producers whom the credits lack are mostly studios, and a second director is another film's.
    closed = {
        FeatureClass.PRODUCERS,
        *(FeatureClass.DIRECTION for person in movie.film.people if person.role == Role.DIRECTOR),
    }
    mentions = [
        (key, p, p.mention) for key, p in counted_pairs() if p.mention and p.feature_class not in closed
    ]
    if not mentions:
        return dict(mined)
    characters = [
        (sentence(key, pair)[slice(*pair.feature)], texts[key])
        for key, pair in counted_pairs()
        if pair.feature and pair.feature_class == FeatureClass.CHARACTERS
    ]
    directory = Directory(movie.film, texts.values())
    names = {
        (key, pair): directory.look_up(texts[key][slice(*span)], texts[key]) for key, pair, span in mentions
    }
    as_person = Counter(names.values())
    as_character = Counter(directory.look_up(*each) for each in characters if each[0][:1].isupper())
    names = {place: name for place, name in names.items() if name and as_person[name] > as_character[name]}
    reviews = Counter(name for _, name in {(key, name) for (key, _), name in names.items()})
    # Where the credits list a job, a name that one review adds to them is mostly another film's.
    listed = {CLASS_OF_ROLE[person.role] for person in movie.film.people}
    names = {
        (key, pair): name
        for (key, pair), name in names.items()
        if reviews[name] > 1 or pair.feature_class not in listed
    }
    director = _the_director(names)

    def named(key: str, pair: Pair) -> Pair:
        name = names.get((key, pair))
        if director and pair.feature_class == FeatureClass.DIRECTION and not pair.mention:
            name = holder_of_job(pair, sentence(key, pair), [director])
        return replace(pair, person=name) if name else pair

    return {**mined} | {
        key: replace(mined[key], pairs=tuple(named(key, pair) for pair in mined[key].pairs)) for key in texts
    }


def _the_director(names: Mapping[tuple[str, Pair], str | None]) -> str | None:
    """Without credits, the one whom far more reviews judge as the director than anyone else."""
    reviews = defaultdict(set)
    for (key, pair), name in names.items():
        if name and pair.feature_class == FeatureClass.DIRECTION:
            reviews[name].add(key)
    leader = clear_leader(Counter({name: len(keys) for name, keys in reviews.items()}))
    return leader if leader and len(reviews[leader]) >= _REVIEWS_FOR_A_DIRECTOR else None
