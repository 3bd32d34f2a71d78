"""Name the people whom the credits lack, where a film's reviews together prove them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from generator.people.candidates import Lead
from generator.people.clues import SURE_ENOUGH, chance, plain_clues
from generator.people.directory import Directory, Entry, directory_of
from generator.people.known_names import agree, pronoun_of_name, pronoun_of_words
from generator.people.name_forms import name_words
from generator.people.occupations import names_a_job
from generator.people.proof import Record, proven_jobs
from generator.people.review_names import holders
from generator.records import Mined, Movie, Pair
from generator.vocabulary import FeatureClass

_LEAD = 3
_REVIEWS_FOR_A_DIRECTOR = 2

Key = TypeVar("Key")


@dataclass(frozen=True, slots=True)
class _Judgement:
    """A pair that counts, with its words."""

    review: str
    pair: Pair
    sentence: str
    name: str
    """As the review writes it. Empty where it names nobody outside the credits."""

    @property
    def feature(self) -> str:
        return self.sentence[slice(*self.pair.feature or (0, 0))]

    @property
    def shows_the_job(self) -> bool:
        """After "his brother Jon", "his direction" is no sign that Jon directs. Only his name would be."""
        by_name = set(name_words(self.name)) & set(name_words(self.feature))
        return bool(by_name) or self.pair.feature_class == FeatureClass.ACTING

    def fits(self, name: str) -> bool:
        """Whether "she" can be this person, which a surname alone did not show."""
        return agree(pronoun_of_words(self.feature), pronoun_of_name(name))


def name_people(movie: Movie, mined: Mapping[str, Mined]) -> dict[str, Mined]:
    """Set `person` wherever a pair's `mention` is shown to be one real person."""
    texts = {review.id: review.full_text for review in movie.reviews if review.id in mined}
    judgements = [each for key, text in texts.items() for each in _judgements(key, text, mined[key])]
    # Producers whom the credits lack are mostly studios, and a second director is another film's.
    closed = {FeatureClass.PRODUCERS}
    if holders(movie.film.people, FeatureClass.DIRECTION):
        closed.add(FeatureClass.DIRECTION)
    naming = [each for each in judgements if each.name and each.pair.feature_class not in closed]
    if not naming:
        return dict(mined)

    directory = directory_of(tuple(texts.items()))
    meant = _entries_meant(naming, directory)
    records = _records(meant, judgements, directory)
    proven = {e: proven_jobs(e, record, movie.film, directory, len(texts)) for e, record in records.items()}
    names = {
        each: entry.name for each, entry in meant.items() if each.pair.feature_class in proven.get(entry, ())
    }
    if director := _the_director(names):
        names = {
            e: n for e, n in names.items() if n == director or e.pair.feature_class != FeatureClass.DIRECTION
        }
        names |= {each: director for each in judgements if _means_the_director(each)}

    found = {(each.review, each.pair): name for each, name in names.items() if each.fits(name)}

    def named(review: str, pair: Pair) -> Pair:
        return replace(pair, person=name) if (name := found.get((review, pair))) else pair

    return {
        key: replace(one, pairs=tuple(named(key, pair) for pair in one.pairs)) for key, one in mined.items()
    }


def _judgements(key: str, text: str, mined: Mined) -> Iterator[_Judgement]:
    for pair in mined.pairs:
        if not pair.set_aside:
            sentence = text[slice(*mined.sentences[pair.sentence])]
            yield _Judgement(key, pair, sentence, text[slice(*pair.mention or (0, 0))])


def _entries_meant(naming: list[_Judgement], directory: Directory) -> dict[_Judgement, Entry]:
    """Namesakes are told apart by the job that they are judged in where their names are not in doubt."""
    options = {each: directory.entries_for(each.name) for each in naming}
    jobs: defaultdict[Entry, Counter[FeatureClass]] = defaultdict(Counter)
    for each, entries in options.items():
        if len(entries) == 1 and each.shows_the_job:
            jobs[entries[0]][each.pair.feature_class] += 1
    meant = {}
    for each, entries in options.items():
        job = each.pair.feature_class
        # Anyone who is not known for another job may be an actor, but a film has a director or two.
        if job == FeatureClass.ACTING:
            holding = [entry for entry in entries if job in jobs[entry] or not jobs[entry]]
        else:
            most = max((jobs[entry][job] for entry in entries), default=0)
            holding = [entry for entry in entries if _LEAD * jobs[entry][job] > most]
        in_review = [entry for entry in holding or entries if each.review in entry.reviews]
        if entry := _clear_leader(Counter({e: len(e.reviews) for e in in_review or holding or entries})):
            meant[each] = entry
    return meant


def _records(
    meant: Mapping[_Judgement, Entry], judgements: list[_Judgement], directory: Directory
) -> dict[Entry, Record]:
    records: defaultdict[Entry, Record] = defaultdict(Record)
    for each, entry in meant.items():
        if each.shows_the_job:
            records[entry].jobs.setdefault(each.pair.feature_class, set()).add(each.review)
    for each in judgements:
        if each.pair.feature_class == FeatureClass.CHARACTERS and each.feature[:1].isupper():
            for entry in records.keys() & directory.entries_for(each.feature):
                records[entry].as_character.add(each.review)
    return records


def _the_director(names: Mapping[_Judgement, str]) -> str | None:
    """Without credits, the one whom far more reviews judge as the director than anyone else."""
    judged = {(e.review, name) for e, name in names.items() if e.pair.feature_class == FeatureClass.DIRECTION}
    reviews = Counter(name for _, name in judged)
    leader = _clear_leader(reviews)
    return leader if leader and reviews[leader] >= _REVIEWS_FOR_A_DIRECTOR else None


def _means_the_director(each: _Judgement) -> bool:
    return (
        each.pair.feature_class == FeatureClass.DIRECTION
        and not (each.name or each.pair.person)
        and names_a_job(each.pair, each.sentence)
        and chance(plain_clues(each.pair.probability, Lead.JOB)) >= SURE_ENOUGH
    )


def _clear_leader(counts: Counter[Key]) -> Key | None:
    """The commonest, if it is several times as common as the next."""
    (leader, first), (_, second), *_ = [*counts.most_common(2), (None, 0), (None, 0)]
    return leader if first >= _LEAD * second else None
