"""What it takes for a name outside the credits to be a person."""

from dataclasses import dataclass, field

from generator.people.cast import cast_of
from generator.people.directory import Directory, Entry
from generator.people.known_names import is_first_name, is_surname
from generator.people.name_forms import name_words
from generator.people.review_names import holders
from generator.records import Film
from generator.text.words import is_ordinary
from generator.vocabulary import FeatureClass

_REVIEWS_FOR_AN_ODD_NAME = 3
_REVIEWS_PER_JUDGEMENT = 300  # among this many, someone always praises another film's star
_LEAST_JOB_SHARE = 0.1  # of the reviews that judge a name, for a job to be more than a misreading
_PLAYED_SHARE = 0.2  # of a name's uses, for it to be a character's
_LEAST_JUDGED_SHARE = 0.1  # of the reviews that write a name; characters are told of, and seldom judged


@dataclass(slots=True)
class Record:
    """How a film's reviews judge a name."""

    jobs: dict[FeatureClass, set[str]] = field(default_factory=dict)
    """The reviews that judge it in each job."""
    as_character: set[str] = field(default_factory=set)


def proven_jobs(
    entry: Entry, record: Record, film: Film, directory: Directory, reviews: int
) -> set[FeatureClass]:
    """The jobs in which the name may be published. There are `reviews` of the film."""
    judging = set().union(*record.jobs.values())
    if (
        not _could_be_a_person(entry, film)
        or directory.plays_on(entry)
        or entry.uses_as_character > _PLAYED_SHARE * entry.uses
        or len(judging) <= len(record.as_character)
        or len(judging) < _LEAST_JUDGED_SHARE * len(entry.reviews)
        or len(judging) < _reviews_needed(entry)
    ):
        return set()
    least = max(1 + reviews // _REVIEWS_PER_JUDGEMENT, _LEAST_JOB_SHARE * len(judging))
    return {job for job, keys in record.jobs.items() if len(keys) >= least + _needs_one_more(job, film)}


def _needs_one_more(job: FeatureClass, film: Film) -> bool:
    """A name added to a credited job is often another film's, and "the writing of Orlo" a character's."""
    return job == FeatureClass.WRITERS or bool(holders(film.people, job))


def _reviews_needed(entry: Entry) -> int:
    """How many must judge it. One is believed only with a real first name and a real surname."""
    *given, surname = entry.words
    if not given or (is_ordinary(surname) and not is_surname(surname)):
        return _REVIEWS_FOR_AN_ODD_NAME
    return 1 if any(map(is_first_name, given)) and is_surname(surname) else 2


def _could_be_a_person(entry: Entry, film: Film) -> bool:
    """Not "P. Whatever", "Jewish Godfather", a credited character, or a credited surname misremembered."""
    *given, surname = entry.words
    title, real_first_name = name_words(film.title), any(map(is_first_name, given))
    if not given:
        could_be_a_surname = is_surname(surname) or (len(surname) > 3 and not is_first_name(surname))
        return could_be_a_surname and not (film.people or is_ordinary(surname) or surname in title)
    if surname in title and (given[-1] in title or not real_first_name):
        return False
    if is_ordinary(surname) and not (real_first_name or is_surname(surname)):
        return False
    whole = (0, len(entry.name))
    return all(name_words(person.name)[-1] != surname for person in film.people) and all(
        mention.span != whole for mention in cast_of(film).find(entry.name, whole, doubtful=True)
    )
