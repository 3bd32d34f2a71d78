"""A table's reviews by film, under the names that --movie gives them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.errors import InputError
from generator.importing.films.catalogue import Catalogue
from generator.importing.options import Options
from generator.importing.report import TableReport
from generator.importing.titles import FilmName, rough_key


@dataclass(frozen=True, slots=True)
class Batch:
    """A table of reviews."""

    groups: dict[FilmName, Sequence[int]]
    """Places in the spool, by what the rows call their film."""
    report: TableReport
    cut_name: FilmName | None
    """That of the last row, if the file ends in it without a line end."""


@dataclass(frozen=True, slots=True)
class Group:
    name: FilmName
    places: Sequence[int]
    batch: Batch
    exported: FilmName | None
    """What the rows call it, where the user has said otherwise."""


def named_groups(batches: Sequence[Batch], options: Options, catalogue: Catalogue) -> Iterator[Group]:
    def lacks_title(name: FilmName) -> bool:
        known = catalogue.with_id(name.ids)
        return not (name.title or flagged(name, options) or (known and known.title))

    # Among several files, a plain --movie is for those that cannot name their film.
    needy = [batch for batch in batches if any(map(lacks_title, batch.groups))]
    for batch in batches:
        is_open = lacks_title if needy else lambda name: not flagged(name, options)
        served = set(filter(is_open, batch.groups)) if options.movie else set()
        if len(labels := {name.label for name in served}) > 1:
            problem = "holds several films, and --movie does not say which it names. Write it like"
            raise InputError(f'{problem} --movie "{max(labels)}=Title (Year)".', batch.report.path)
        for name, places in batch.groups.items():
            given = options.movie if name in served else flagged(name, options)
            yield Group(renamed(name, given) if given else name, places, batch, name if given else None)
        if served and options.movie:
            batch.report.understood["film"] = f"{options.movie.label}, from --movie"
        elif len(batch.groups) == 1:
            batch.report.understood.setdefault("film", next(iter(batch.groups)).label)


def flagged(name: FilmName, options: Options) -> FilmName | None:
    return next((options.movies[key] for key in flag_keys(name) if key in options.movies), None)


def flag_keys(name: FilmName) -> list[str]:
    """What --movie may call it."""
    ids = [form for known in name.ids for form in (known.value, known.value.lstrip("0"))]
    return [key.casefold() for key in (*ids, name.number, name.label, name.title) if key]


def renamed(name: FilmName, given: FilmName) -> FilmName:
    year = name.year if rough_key(given.title) == rough_key(name.title) else None
    return FilmName(given.title, given.year or year, name.ids, people=name.people)
